"""Pausing a game by agreement, and going on with it."""

from dataclasses import replace

from bot.durations import DAY, MINUTE
from bot.games.words import phrase
from bot.tables.model.errors import Refusal
from bot.tables.model.seat import Motion
from bot.tables.model.table import Status, Table
from bot.tables.steps import ballots

LONGEST = 7 * DAY
MOST_PAUSES = 10


def ask(table: Table, now: float, user_id: int, seconds: float | None = None) -> Table:
    """Vote for a pause. With no length, vote for the one that is proposed."""
    if table.status is Status.LOBBY:
        raise Refusal(phrase("The cards haven't been dealt yet, so there is nothing to pause."))
    index = ballots.voter(table, user_id)
    if table.event:
        raise Refusal(phrase("This game is part of a contest, so it can't be paused."))
    require_not_paused(table)
    if table.pauses >= MOST_PAUSES:
        raise Refusal(
            phrase("This game has had {most} pauses, which is the limit.", most=MOST_PAUSES)
        )
    seconds = seconds or proposed_length(table) or (3 * DAY if table.pace.is_slow else 15 * MINUTE)
    if not 0 < seconds <= LONGEST:
        raise Refusal(phrase("A pause can last a week at most."))
    return ballots.cast(table, index, Motion.PAUSE, int(seconds))


def ask_to_resume(table: Table, now: float, user_id: int, which: int) -> Table:
    """Vote to end pause number `which`. The number keeps an old button from ending a new one."""
    if not table.pause or which != table.pauses:
        raise Refusal(phrase("That pause is over already."))
    return ballots.cast(table, ballots.voter(table, user_id), Motion.RESUME)


def require_not_paused(table: Table) -> None:
    if table.pause:
        raise Refusal(
            phrase(
                "The game is paused until {when}, or until everyone has tapped **Play on**.",
                when=f"<t:{int(table.deadline or 0)}:f>",
            )
        )


def proposed_length(table: Table) -> int:
    """The longest pause that all who have voted for one agree to; 0 if nobody has."""
    return min((ballot.about for ballot in ballots.cast_for(table, Motion.PAUSE)), default=0)


def votes_missing(table: Table) -> int:
    """How many more votes it takes: a majority to pause, and everyone to end a pause early."""
    if table.pause:
        return len(table.voters) - len(ballots.cast_for(table, Motion.RESUME))
    return len(table.voters) // 2 + 1 - len(ballots.cast_for(table, Motion.PAUSE))


def tally_votes(table: Table) -> Table:
    if not table.ballots or votes_missing(table) > 0:
        return table
    if table.pause:
        return replace(_without_votes(table), pause=None)
    return replace(
        _without_votes(table), pause=float(proposed_length(table)), pauses=table.pauses + 1
    )


def run_out(table: Table) -> Table:
    """End a pause whose time is up. People may be elsewhere, so they are first called back."""
    for index, seat in enumerate(table.seats):
        table = table.with_seat(index, called=seat.attended and index not in table.game.out)
    return replace(_without_votes(table), pause=None)


def _without_votes(table: Table) -> Table:
    """Drop all votes. They lapse by turns, so they would otherwise outlast any pause."""
    seats = tuple(replace(seat, votes_to_end=False, voted_turn=None) for seat in table.seats)
    return replace(table, seats=seats, ballots=())
