"""How much the computers do at a time."""

import pytest

from bot.computer.pool import ComputerPool
from bot.tables import Refusal
from bot.tables.steps import computers, play
from tests.support.room import PEOPLE, Room


async def after_the_first_turn(database, people):
    room = Room(database)
    table = await room.deal("golf", people, 3)
    for person in people:
        table = await room.tables.change(table.id, play.move, person.id, "flip 1 2")
    table = await room.wait_for_the_clock(table)
    for move in ("draw stock", "discard"):
        table = await room.tables.change(table.id, play.move, people[0].id, move)
    return table


@pytest.mark.parametrize(("people", "seats"), [(1, {1, 2, 3}), (2, {1})])
async def test_one_person_gets_the_computers_whole_round_and_two_a_turn(database, people, seats):
    table = await after_the_first_turn(database, PEOPLE[:people])
    plan = await computers.plan_moves(table, ComputerPool(0))
    assert {seat for seat, _ in plan.moves} == seats


@pytest.mark.parametrize(("game", "move"), [("golf", "flip 1 2"), ("palace", "ready")])
async def test_a_second_opening_is_refused_as_such(database, game, move):
    room = Room(database)
    table = await room.deal(game, PEOPLE[:2], 0)
    await room.tables.change(table.id, play.move, 1, move)
    with pytest.raises(Refusal, match="made your opening"):
        await room.tables.change(table.id, play.move, 1, move)
