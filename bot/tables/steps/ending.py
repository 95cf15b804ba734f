"""How a table ends, and who may end it."""

from dataclasses import replace

from bot.games.words import phrase, sentences
from bot.tables.model.errors import Refusal
from bot.tables.model.table import Ending, Status, Table
from bot.tables.steps import ballots, placing
from bot.tables.steps.host import require_host
from bot.tables.steps.placing import forfeits
from bot.tables.steps.votes_to_end import cast, votes_missing


def end(table: Table, now: float, ending: Ending, by: int | None = None) -> Table:
    """End the table as it stands. `by` is the person who ended it, if a person did."""
    ended = replace(table, ending=ending, ended_at=now, deadline=None)
    counts = table.status is Status.PLAYING and _has_result(ended, by)
    return replace(ended, status=Status.FINISHED if counts else Status.CLOSED)


def _has_result(table: Table, by: int | None) -> bool:
    if table.dealt_alone and any(seat.excused for seat in table.seats):
        return False
    if table.game.over:
        return True
    if table.dealt_alone:
        own_doing = table.ending in (Ending.IDLE, Ending.DESERTED) or (
            by is not None and table.find_seat(by) is not None
        )
        return own_doing and placing.cards_seen(table)
    if placing.only_against_leavers(table):
        seats = range(len(table.seats))
        return any(forfeits(table, index) and table.has_touched(index) for index in seats)
    return True


def ask_to_end(table: Table, now: float, user_id: int, moderator: bool) -> Table:
    """End the table if this person may do so alone, or else count their vote."""
    if table.status is Status.LOBBY:
        if not moderator:
            require_host(table, now, user_id, phrase("Only the host can close the lobby."))
        return end(table, now, Ending.ENDED)
    index = table.find_seat(user_id)
    # A moderator who is playing could otherwise stop the game whenever it suited them.
    if moderator and (index is None or not table.seats[index].occupied):
        return end(table, now, Ending.ENDED, user_id)
    if index is None:
        raise Refusal(
            phrase("Only its players or a moderator (Manage Messages) can end this game.")
        )
    if table.played_through:
        raise Refusal(
            phrase("This game is part of a contest, and is played to its end. `/leave` gives up.")
        )
    table = cast(table, ballots.voter(table, user_id))
    if table.awaited_back:
        raise Refusal(
            phrase(
                "The game was paused, so whoever is away has been called back. "
                "They have until {when}, and you can end it then.",
                when=f"<t:{int(table.deadline or now)}:f>",
            )
        )
    if votes_missing(table) <= 0:
        return end_by_consent(table, now)
    if table.is_host(user_id) and not placing.cards_seen(table):
        return end(table, now, Ending.ENDED, user_id)
    return table


def end_by_consent(table: Table, now: float) -> Table:
    """End the game as most of those present ask. The only one present claims the win."""
    first, *others = (table.seats[index] for index in table.voters)
    claims = first.dealt_in and not (others or table.dealt_alone or placing.anyone_excused(table))
    return end(table, now, Ending.CLAIMED if claims else Ending.ENDED, first.user_id)


def give_way(table: Table, now: float, to: int | None = None) -> Table:
    """End an idle table to free its channel for the person `to`, or refuse if it is in use."""
    one_person = sum(seat.occupied for seat in table.seats) == 1
    # An agreed pause holds, or pausing would be a way out of a lost game.
    nobody_there = table.is_paused and (not table.pause or table.is_solo)
    slow_and_alone = table.status is Status.PLAYING and one_person and table.pace.is_slow
    holding = nobody_there or slow_and_alone
    wait = table.touched_at + table.timing.idle - now
    if holding and wait <= 0:
        return end(table, now, Ending.GAVE_WAY, to)
    if holding:
        remedy = phrase(
            "It gives way if it stays idle for {minutes} min more. "
            "Or start yours in another channel.",
            minutes=int(wait // 60) + 1,
        )
    elif table.status is Status.LOBBY:
        remedy = phrase("You can `/join` it, or start yours in another channel.")
    else:
        remedy = phrase("`/table` shows it. Wait for it to end, or start yours in another channel.")
    taken = phrase("This channel already has a table of {game}.", game=table.kind.title)
    raise Refusal(sentences(taken, remedy))
