"""The finishing places at a table that has ended."""

from bot.games.game import places_by
from bot.tables.model.seat import Standing
from bot.tables.model.stage import Ending
from bot.tables.model.table import Table


def has_standings(table: Table) -> bool:
    """Whether the game is far enough on to say who leads: in Golf, after a finished hole."""
    game = table.game
    return game.over or (bool(game.rounds) if table.options.scoring else game.under_way)


def totals(table: Table) -> list[int]:
    """By seat, the sum of the finished rounds."""
    rounds = table.game.rounds
    return [sum(scores[index] for scores in rounds) for index in range(len(table.seats))]


def _standings(table: Table) -> list[int]:
    """The places by the cards alone. An unfinished round is left out, as cards lie face down."""
    if not has_standings(table):
        return [1] * len(table.seats)
    if table.options.scoring and not table.game.over:
        return places_by(totals(table))
    return table.game.standings().places


def tells_apart(table: Table) -> bool:
    """Whether the game is over, or the cards so far put anyone ahead."""
    return table.game.over or len(set(_standings(table))) > 1


def was_stopped(table: Table) -> bool:
    return table.ending in (Ending.STOPPED, Ending.REMOVED)


def only_against_leavers(table: Table) -> bool:
    """Whether only those who left lose by this game, and those who stayed gain nothing."""
    if table.result:
        return table.result.only_against_leavers
    return was_stopped(table) or not (tells_apart(table) or table.ending is Ending.CLAIMED)


def has_result(table: Table) -> bool:
    """Whether the game has anything to say about any person."""
    return any(not only_against_leavers(table) or forfeits(table, i) for i in table.dealt_in)


def forfeits(table: Table, index: int) -> bool:
    """Whether this seat's person is last, whatever their cards: leaving is losing."""
    if table.result:
        return index in table.result.left
    seat = table.seats[index]
    if not seat.is_dealt_in or _went_out_first(table, index):
        return False
    is_away = seat.standing is Standing.AWAY or table.ending is Ending.IDLE
    return seat.standing is Standing.LEFT or (is_away and not was_stopped(table))


def _went_out_first(table: Table, index: int) -> bool:
    """Whether the seat went out while its person was still there, and not by the stand-in."""
    exit_turn = dict(zip(table.game.out, table.deal.exit_turns, strict=True)).get(index)
    left_turn = table.seats[index].left_turn
    return exit_turn is not None and (left_turn is None or exit_turn < left_turn)


def places(table: Table) -> list[int]:
    """The places at a finished table, by seat. Stored places are never worked out again."""
    if table.result:
        return list(table.result.places)
    standings = _standings(table)
    all_forfeit = all(forfeits(table, index) for index in table.dealt_in)

    def rank(index: int) -> tuple[int, int]:
        if forfeits(table, index):
            # If nobody stayed, the first to go must not earn a draw by it.
            return 3, -(table.seats[index].left_turn or 0) if all_forfeit else 0
        if index in table.game.out:
            return 0, standings[index]
        if table.ending is Ending.CLAIMED and table.seats[index].is_dealt_in:
            return 1, 0
        return 2, standings[index]

    return places_by([rank(index) for index in range(len(table.seats))])


def is_draw(table: Table) -> bool:
    """Whether first place is shared by all the people or, against computers alone, by all."""
    rivals = table.dealt_in if len(table.dealt_in) > 1 else range(len(table.seats))
    by_seat = places(table)
    return not only_against_leavers(table) and all(by_seat[index] == 1 for index in rivals)
