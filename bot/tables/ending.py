"""How a table ends, and who is placed where."""

from dataclasses import replace

from bot.games.game import places_by
from bot.games.words import phrase, sentences
from bot.tables import lobby
from bot.tables.errors import Refusal
from bot.tables.records.results import Finisher, Outcome
from bot.tables.table import Ending, Presence, Status, Table
from bot.tables.timing import Pace


def end(table: Table, now: float, ending: Ending) -> Table:
    """End the table as it stands. A game counts once it is under way, or somebody has left it."""
    counts = table.status is Status.PLAYING and (
        table.game.under_way or any(seat.presence is Presence.GONE for seat in table.seats)
    )
    status = Status.FINISHED if counts else Status.CLOSED
    return replace(table, status=status, ending=ending, ended_at=now, deadline=None)


def ask_to_end(table: Table, now: float, user_id: int, moderator: bool) -> Table:
    """End the table if this person may do so alone, or else count their vote."""
    if table.status is Status.LOBBY:
        if not moderator:
            lobby.need_host(table, now, user_id, phrase("Only the host can close the lobby."))
        return end(table, now, Ending.ENDED)
    if [seat.user_id for seat in table.present] == [user_id] and not table.solo:
        return end(table, now, Ending.CLAIMED)
    if moderator or (table.is_host(user_id) and not table.game.under_way):
        return end(table, now, Ending.ENDED)
    if table.find_seat(user_id) is None:
        raise Refusal(
            phrase("Only its players or a moderator (Manage Messages) can end this game.")
        )
    table = table.with_seat(table.seat_of(user_id), votes_to_end=True)
    return end(table, now, Ending.ENDED) if votes_missing(table) <= 0 else table


def votes_missing(table: Table) -> int:
    """How many more of the people present must agree before the game ends."""
    present = table.present
    return len(present) // 2 + 1 - sum(seat.votes_to_end for seat in present)


def give_way(table: Table, now: float) -> Table:
    """End a table that is only holding its channel, to make room for a new lobby."""
    one_person = sum(seat.occupied for seat in table.seats) == 1
    holding = table.paused or (
        table.status is Status.PLAYING and one_person and table.pace is Pace.SLOW
    )
    wait = table.touched_at + table.timing.idle - now
    if holding and wait <= 0:
        return end(table, now, Ending.GAVE_WAY)
    if holding:
        remedy = phrase(
            "It gives way if it stays idle for {minutes} min more. "
            "Or start yours in another channel or a thread.",
            minutes=int(wait // 60) + 1,
        )
    elif table.status is Status.LOBBY:
        remedy = phrase("You can `/join` it, or start yours in another channel or a thread.")
    else:
        remedy = phrase(
            "`/table` shows it. Wait for it to end, or start yours in another channel or a thread."
        )
    taken = phrase("This channel already has a table of {game}.", game=table.kind.title)
    raise Refusal(sentences(taken, remedy))


def forfeits(table: Table, index: int) -> bool:
    """Whether this seat's person is placed last, whatever their cards."""
    seat, game = table.seats[index], table.game
    if not seat.is_person or index in game.out:
        return False
    # Alone, breaking off is resigning; it would otherwise be a way to keep only the good games.
    resigned = table.solo and not game.over and table.ending is not Ending.REMOVED
    return resigned or not seat.attended


def places(table: Table) -> list[int]:
    """The places at a finished table, by seat."""
    standings = table.game.standings().places
    people = [index for index, seat in enumerate(table.seats) if seat.is_person]
    all_forfeit = all(forfeits(table, index) for index in people)

    def rank(index: int) -> tuple[int, int]:
        seat = table.seats[index]
        if index in table.game.out:
            return 0, standings[index]
        if forfeits(table, index):
            # If nobody stayed, the first to go must not earn a draw by it.
            return 3, -(seat.left_turn or 0) if all_forfeit else 0
        if table.ending is Ending.CLAIMED and seat.is_person:
            return 1, 0
        return 2, standings[index]

    return places_by([rank(index) for index in range(len(table.seats))])


def outcome(table: Table) -> Outcome:
    assert table.ended_at is not None
    finishers = tuple(
        Finisher(
            seat=index,
            user_id=seat.user_id,
            name=seat.name,
            level=seat.level,
            place=place,
            forfeit=forfeits(table, index),
            scores=tuple(scores[index] for scores in table.game.rounds),
        )
        for index, (seat, place) in enumerate(zip(table.seats, places(table), strict=True))
    )
    return Outcome(
        table_id=table.id,
        guild_id=table.guild_id,
        game=table.game_name,
        scoring=table.options.scoring,
        ended_at=table.ended_at,
        hinted=table.hinted,
        complete=table.game.over,
        finishers=finishers,
    )
