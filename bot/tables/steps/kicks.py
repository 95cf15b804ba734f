"""Removing someone from a game in progress."""

from bot.games.words import phrase
from bot.tables.model.errors import Refusal
from bot.tables.model.seat import Motion, Presence
from bot.tables.model.table import Table
from bot.tables.steps import ballots, lobby

TIMEOUTS_TO_KICK = 3
"""After this many time-outs in a game, a player can be voted out even if they moved last turn."""


def kick(table: Table, now: float, user_id: int, target: int, moderator: bool) -> Table:
    """Remove the player in seat `target` if a moderator asks, or else cast a vote for it."""
    if target >= len(table.seats) or not table.seats[target].occupied:
        raise Refusal(phrase("They aren't playing at this table."))
    if table.seats[target].user_id == user_id:
        raise Refusal(phrase("To get up yourself, use `/leave`."))
    if target in table.game.out:
        raise Refusal(phrase("They have gone out, so they hold nobody up."))
    if moderator:
        return _remove(table, target)
    if not table.is_seated(user_id):
        raise Refusal(
            phrase("Only its players or a moderator (Manage Messages) can remove someone.")
        )
    index = ballots.voter(table, user_id)
    if why_not := _why_safe(table, target):
        raise Refusal(why_not)
    return ballots.cast(table, index, Motion.KICK, target)


def _why_safe(table: Table, target: int) -> str:
    """The reason why no vote can remove this seat's person now, or "" if one can."""
    seat = table.seats[target]
    if table.is_paused or seat.called:
        return phrase("Nobody can be voted out during a pause, or while they are called back.")
    if seat.timeouts >= TIMEOUTS_TO_KICK:
        return ""
    if not seat.missed:
        return phrase(
            "A vote can remove only someone who let their last turn run out, or {habit} in all. "
            "A moderator (Manage Messages) can remove anyone.",
            habit=TIMEOUTS_TO_KICK,
        )
    # Otherwise one slip would let a losing opponent take the game.
    if seat.missed == 1 and len(_voters_on(table, target)) == 1:
        return phrase("Yours is the only vote, so it takes two missed turns in a row.")
    return ""


def _voters_on(table: Table, target: int) -> list[int]:
    return [index for index in table.voters if index != target]


def votes_missing(table: Table, target: int) -> int:
    cast = sum(ballot.about == target for ballot in ballots.cast_for(table, Motion.KICK))
    return len(_voters_on(table, target)) // 2 + 1 - cast


def accused(table: Table) -> list[int]:
    """The seats that somebody has voted to remove."""
    return sorted({ballot.about for ballot in ballots.cast_for(table, Motion.KICK)})


def tally_votes(table: Table) -> Table:
    """Remove whomever most of the others vote against, and drop votes that no longer apply."""
    for target in accused(table):
        playing = table.seats[target].occupied and target not in table.game.out
        if playing and not _why_safe(table, target):
            if votes_missing(table, target) > 0:
                continue
            table = _remove(table, target)
        others = [b for b in table.ballots if (b.motion, b.about) != (Motion.KICK, target)]
        table = ballots.drop_stale(ballots.keep_only(table, others))
    return table


def _remove(table: Table, index: int) -> Table:
    return lobby.bar(table, table.seats[index]).with_seat(
        index, presence=Presence.GONE, removed=True, called=False, left_turn=table.game.turn
    )
