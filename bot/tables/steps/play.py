"""The steps of a game in progress."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random

from bot.computer import choose_move
from bot.games import AnyGame, IllegalMove, Move
from bot.games.game import RECENT_EVENTS
from bot.games.vocabulary import ENGLISH_WORDS, Vocabulary
from bot.games.words import phrase, sentences
from bot.tables.model.errors import Outdated, Refusal
from bot.tables.model.seat import Person, Presence
from bot.tables.model.table import Status, Table
from bot.tables.steps import lobby, pauses
from data.queries.table_rows import MoveRow

MISSES_TO_AWAY = 3
STAND_IN = "normal"
_MOVES_REMEMBERED = 2 * RECENT_EVENTS
"""Enough moves to cover the recent events of a view, at two moves a turn."""

_TIME_RAN_OUT = phrase("Your time ran out first, so the computer made that turn for you.")
_MISSED_A_TURN = phrase("The computer made your last turn, as your time ran out.")


def move(
    table: Table,
    now: float,
    user_id: int,
    text: str,
    moment: int | None = None,
    vocabulary: Vocabulary = ENGLISH_WORDS,
) -> Table:
    """Make a person's own move. A button passes the `moment` for which it was shown."""
    index = table.seat_of(user_id)
    pauses.require_not_paused(table)
    game, missed = table.game, table.seats[index].missed
    if moment is None:
        outdated = bool(missed) and now - table.timed_out_at < table.timing.too_late
    else:
        outdated = moment < table.fresh_from[index]
    if outdated:
        raise Outdated(_TIME_RAN_OUT if missed else phrase("That button was out of date."))
    try:
        if index not in game.to_act:
            raise IllegalMove(_not_your_turn(game, index))
        table = apply_moves(table, [(index, game.meant_move(index, text, vocabulary), True)])
    except IllegalMove as illegal:
        raise Refusal(sentences(_MISSED_A_TURN if missed else None, illegal.words)) from None
    if missed or table.seats[index].called:
        table = come_back(table, now, user_id).with_seat(index, missed=0)
    return replace(table, touched_at=now)


def change_language(table: Table, now: float, language: str | None) -> Table:
    """Set the table's language, when it gets another host or its host changes language."""
    return replace(table, language=language)


def _not_your_turn(game: AnyGame, index: int) -> str:
    if game.is_opening:
        return phrase("You have made your opening. Play starts when the others have made theirs.")
    if index in game.out:
        return phrase("You have gone out, and your place is safe. The others are playing on.")
    return phrase("It isn't your turn. The table shows whose it is, and your panel will light up.")


def apply_moves(table: Table, moves: Iterable[tuple[int, Move | str, bool]]) -> Table:
    """Play moves, each given as its seat, the move, and whether the seat's person chose it."""
    game = table.game.copy()
    moment, fresh_from = table.moment, list(table.fresh_from)
    have_played, exit_turns, rows = table.have_played, table.exit_turns, []
    for seat, each, own in moves:
        turn = game.turn
        game.play(seat, each)
        moment += 1
        exit_turns += (turn,) * (len(game.out) - len(exit_turns))
        # Inside an opening, one player's move leaves the others' buttons as they are.
        for outdated in (seat,) if game.turn == turn else (seat, *game.to_act):
            fresh_from[outdated] = moment
        if own and seat not in have_played:
            have_played |= {seat}
        rows.append(MoveRow(moment, seat, str(each), own))
    latest = [(row.seat, row.own) for row in rows[-_MOVES_REMEMBERED:]]
    return replace(
        table,
        dealt=game,
        moment=moment,
        fresh_from=tuple(fresh_from),
        have_played=have_played,
        exit_turns=exit_turns,
        unsaved=(*table.unsaved, *rows),
        latest_moves=(*table.latest_moves, *latest)[-_MOVES_REMEMBERED:],
    )


def time_out(table: Table, now: float) -> Table:
    """Let the stand-in computer make the turn of each person whose time has run out."""
    turn = table.game.turn
    for index in table.awaited:
        if table.is_solo and not table.played_through:  # Nobody is kept waiting, so the game waits.
            return table.with_seat(index, presence=Presence.AWAY, left_turn=turn)
        while table.game.turn == turn and index in table.game.to_act:
            chosen = choose_move(
                table.game.view(index), STAND_IN, Random(computer_seed(table, index))
            )
            table = apply_moves(table, [(index, chosen, False)])
        missed = table.seats[index].missed + 1
        table = table.with_seat(index, missed=missed, timeouts=table.seats[index].timeouts + 1)
        if missed >= MISSES_TO_AWAY:
            table = table.with_seat(index, presence=Presence.AWAY, left_turn=turn)
    return replace(table, timed_out_at=now)


def computer_seed(table: Table, seat: int) -> str:
    """The seed for a computer's choice. It is made of public facts, so it betrays no card."""
    whose = table.event.computer_seed if table.event and table.event.computer_seed else table.id
    return f"{whose}:{table.moment}:{seat}"


def come_back(table: Table, now: float, user_id: int) -> Table:
    if not is_away(table, user_id):
        return table
    index = table.seat_of(user_id)
    back = table.with_seat(index, presence=Presence.PRESENT, left_turn=None, called=False)
    return replace(back, touched_at=now)


def touch(table: Table, now: float, user_id: int) -> Table:
    """Note that a person has used one of the game's buttons or commands, and so knows of it."""
    if not is_untouched(table, user_id):
        return table
    return table.with_seat(table.seat_of(user_id), touched=True)


def is_untouched(table: Table, user_id: int) -> bool:
    index = table.find_seat(user_id)
    return table.status is Status.PLAYING and index is not None and not table.has_touched(index)


def rename(table: Table, now: float, person: Person) -> Table:
    index = table.find_seat(person.id)
    if index is None:
        return table
    return table.with_seat(index, name=person.name, username=person.username)


def is_away(table: Table, user_id: int) -> bool:
    """Whether the person is marked away, or is being called back after a pause."""
    return table.status is Status.PLAYING and any(
        seat.user_id == user_id and (seat.presence is Presence.AWAY or seat.called)
        for seat in table.seats
    )


def leave(table: Table, now: float, user_id: int) -> Table:
    if table.status is Status.LOBBY:
        return lobby.leave(table, now, user_id)
    index = table.seat_of(user_id)
    return table.with_seat(index, presence=Presence.GONE, left_turn=table.game.turn, touched=True)


def require_hint_allowed(table: Table, user_id: int) -> int:
    """Return the person's seat, or refuse if they may not have a hint now."""
    index = table.seat_of(user_id)
    to_act = table.game.to_act
    pauses.require_not_paused(table)
    if table.event:
        raise Refusal(phrase("This game is part of a contest, so it has no hints."))
    if not table.is_solo:
        raise Refusal(
            phrase(
                "Hints are for games against computers alone. "
                "After this game, **Review** shows what you could have done better."
            )
        )
    if index not in to_act:
        raise Refusal(phrase("It isn't your turn, so there is nothing to decide yet."))
    return index


def take_hint(table: Table, now: float, user_id: int, moment: int) -> Table:
    if moment < table.fresh_from[require_hint_allowed(table, user_id)]:
        raise Outdated(phrase("The game moved on while I was thinking. Ask again."))
    return replace(table, hinted=True, touched_at=now)
