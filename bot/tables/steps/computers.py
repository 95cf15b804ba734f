"""The turns of seats that no person is playing."""

import asyncio
from dataclasses import dataclass
from functools import partial
from random import Random

from bot.computer import choose_move
from bot.computer.pool import ComputerPool
from bot.games import Move
from bot.tables.model.table import Status, Table
from bot.tables.steps import play


@dataclass(frozen=True, slots=True)
class PlannedMoves:
    """Moves chosen outside the table's lock. The table may have moved on since `moment`."""

    moment: int
    moves: list[tuple[int, Move]]


def to_move(table: Table) -> list[int]:
    """The seats for which a computer is to move now."""
    if table.status is not Status.PLAYING:
        return []
    if (table.is_paused or table.awaited_back) and not only_computers_left(table):
        return []
    if _shared_seed(table) and table.awaited:
        return []
    return [index for index in table.game.to_act if not table.seats[index].attended]


def _shared_seed(table: Table) -> str | None:
    """The seed of computers that must answer the same moves in the same way at every table.

    In an opening they wait for the person, and under load no weaker level stands in for them.
    """
    return table.event.computer_seed if table.event else None


def shared_move_seed(seed: str, moment: int, seat: int) -> str:
    return f"{seed}:{moment}:{seat}"


def only_computers_left(table: Table) -> bool:
    out = table.game.out
    return not any(seat.occupied and i not in out for i, seat in enumerate(table.seats))


def plays_for_one(table: Table) -> bool:
    """Whether just one person is watching, and is still in the game."""
    seats = [index for index, seat in enumerate(table.seats) if seat.attended]
    return len(seats) == 1 and seats[0] not in table.game.out


async def plan_moves(table: Table, computer_pool: ComputerPool) -> PlannedMoves:
    """Choose whole turns for the computers that are to move.

    One person alone gets all the turns before their next at once, to read at their own speed.
    """
    if only_computers_left(table):
        return await asyncio.to_thread(_play_out, table)
    if seed := _shared_seed(table):
        return await _plan_shared_moves(table, computer_pool, seed)
    game, whole_round = table.game.copy(), plays_for_one(table)
    moves: list[tuple[int, Move]] = []
    while whole_round or game.turn == table.game.turn:
        index = next((each for each in game.to_act if not table.seats[each].attended), None)
        if index is None:
            break
        level = table.seats[index].level or table.seats[index].took_over or play.STAND_IN
        seed = f"{play.computer_seed(table, index)}:{len(moves)}"
        moves.append((index, await computer_pool.choose(game.view(index), level, seed)))
        game.play(*moves[-1])
    return PlannedMoves(table.moment, moves)


async def _plan_shared_moves(table: Table, computer_pool: ComputerPool, seed: str) -> PlannedMoves:
    game = table.game.copy()
    moves: list[tuple[int, Move]] = []
    while game.to_act and not any(table.seats[each].attended for each in game.to_act):
        index = game.to_act[0]
        level = table.seats[index].level or play.STAND_IN
        rng = Random(shared_move_seed(seed, table.moment + len(moves), index))
        move = await computer_pool.run_reliably(partial(choose_move, game.view(index), level, rng))
        moves.append((index, move))
        game.play(index, move)
    return PlannedMoves(table.moment, moves)


def _play_out(table: Table) -> PlannedMoves:
    game, moves = table.game.copy(), []
    rng = Random(play.computer_seed(table, 0))
    while not game.over:
        index = game.to_act[0]
        moves.append((index, choose_move(game.view(index), play.STAND_IN, rng)))
        game.play(*moves[-1])
    return PlannedMoves(table.moment, moves)


def carry_out(table: Table, now: float, plan: PlannedMoves) -> Table:
    """Make the planned moves, unless their seats have moved or their people are back."""
    still_theirs = all(
        plan.moment >= table.fresh_from[index] and not table.seats[index].attended
        for index, _ in plan.moves
    )
    if not (plan.moves and still_theirs and to_move(table)):
        return table
    return play.apply_moves(table, [(index, move, False) for index, move in plan.moves])
