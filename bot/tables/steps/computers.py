"""The turns of seats that no person is playing."""

import asyncio
from typing import NamedTuple

from bot.computer.pool import ComputerPool
from bot.games import Move
from bot.tables.model.stage import Status
from bot.tables.model.table import Table
from bot.tables.steps import play
from bot.tables.steps.seats import STAND_IN


class PlannedMoves(NamedTuple):
    """Moves chosen outside the table's lock. The table may have moved on since `move_count`."""

    move_count: int
    moves: list[tuple[int, Move]]


def to_move(table: Table) -> list[int]:
    """The seats for which a computer is to move now."""
    if table.status is not Status.PLAYING:
        return []
    if (table.is_paused or table.recalled) and not only_computers_left(table):
        return []
    return _unattended(table, table.game.to_act)


def _unattended(table: Table, to_act: tuple[int, ...]) -> list[int]:
    seats = [index for index in to_act if not table.seats[index].is_attended]
    # Computers that must play alike at every table wait in an opening, so that its order is fixed.
    return [] if table.terms.computer_seed and len(seats) < len(to_act) else seats


def only_computers_left(table: Table) -> bool:
    out = table.game.out
    return not any(seat.is_occupied and i not in out for i, seat in enumerate(table.seats))


def plays_for_one(table: Table) -> bool:
    """Whether just one person is watching, and is still in the game."""
    seats = [index for index, seat in enumerate(table.seats) if seat.is_attended]
    return len(seats) == 1 and seats[0] not in table.game.out


async def plan_moves(table: Table, computer_pool: ComputerPool) -> PlannedMoves:
    """Choose whole turns for the computers that are to move.

    One person alone gets all the turns before their next at once, to read at their own speed. With
    no person left to play, the game is played out.
    """
    game, at_once = table.game.copy(), plays_for_one(table) or only_computers_left(table)
    moves: list[tuple[int, Move]] = []
    while (at_once or game.turn == table.game.turn) and (due := _unattended(table, game.to_act)):
        index = due[0]
        level = table.seats[index].level or STAND_IN
        seed = play.computer_seed(table, index, ahead=len(moves))
        moves.append((index, await computer_pool.choose(game.view(index), level, seed)))
        game.play(*moves[-1])
        await asyncio.sleep(0)  # A game that is played out can take a thousand moves.
    return PlannedMoves(table.move_count, moves)


def carry_out(table: Table, now: float, plan: PlannedMoves) -> Table:
    """Make the planned moves, unless their seats have moved or their people are back."""
    still_theirs = all(
        plan.move_count >= table.deal.buttons_valid_from[index]
        and not table.seats[index].is_attended
        for index, _ in plan.moves
    )
    if not (plan.moves and still_theirs and to_move(table)):
        return table
    return play.apply_moves(table, [(index, move, False) for index, move in plan.moves])
