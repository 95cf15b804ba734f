"""Whatever happens at a table, in any order, it is never stuck and restores as it was."""

from contextlib import suppress
from random import Random

import pytest

from bot.games import GAMES
from bot.tables import Refusal, Status
from bot.tables.model.seat import Actor
from bot.tables.steps import ending, placing, play, seats
from tests.support.room import PEOPLE, Room, comparable


async def anything(room, table, rng):
    person, chance = rng.choice(PEOPLE), rng.random()
    with suppress(Refusal):
        if chance < 0.02:
            return await room.tables.change(table.id, play.leave, person.id)
        if chance < 0.03:
            return await room.tables.change(table.id, ending.ask_to_end, Actor(person.id))
        if chance < 0.1:
            return await room.tables.change(table.id, seats.take_part, person.id)
        if chance < 0.2:
            return await room.tables.change(table.id, seats.come_back, person.id)
        if chance < 0.6 and table.awaited:
            seat = rng.choice(table.awaited)
            move = str(rng.choice(table.game.legal_moves(seat)))
            return await room.tables.change(table.id, play.move, table.seats[seat].user_id, move)
        return await room.wait_for_the_clock(table)
    return table


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(4))
async def test_a_table_restores_as_it_was_and_always_comes_to_an_end(database, game, seed):
    room, rng = Room(database), Random(seed)
    table = await room.deal(game, PEOPLE[: 1 + seed % 3], 1)
    for _ in range(60):
        if table.is_open:
            table = await anything(room, table, rng)
            assert comparable(await room.stored(table)) == comparable(table)
    for _ in range(200):  # Now nobody does anything more.
        if table.is_open:
            later = await room.wait_for_the_clock(table)
            assert later.revision == table.revision + 1
            table = later
    assert not table.is_open
    assert (table.result is not None) == (table.status is Status.FINISHED)


async def test_when_everybody_leaves_the_first_to_go_still_loses(database):
    room = Room(database)
    table = await room.deal("golf", PEOPLE[:2], 0)
    await room.tables.change(table.id, seats.take_part, 2)
    table = await room.tables.change(table.id, play.leave, 1)
    for _ in range(3):
        table = await room.wait_for_the_clock(table)
    table = await room.tables.change(table.id, play.leave, 2)
    first, second = table.result.changes
    assert placing.places(table) == [2, 1]
    assert first.after < first.before and second.after <= second.before


async def test_of_two_processes_at_one_table_the_second_steps_from_what_the_first_stored(database):
    first, second = Room(database), Room(database)
    table = await first.deal("golf", PEOPLE[:2], 0)
    second.tables.put(table)
    await first.tables.change(table.id, play.move, 1, "flip 1 2", 0)
    with pytest.raises(Refusal, match="out of date"):
        await second.tables.change(table.id, play.move, 1, "flip 3 4", 0)
    assert (await second.tables.change(table.id, play.move, 2, "flip 3 4", 0)).move_count == 2
