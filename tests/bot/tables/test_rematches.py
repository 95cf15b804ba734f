"""A game has one rematch, whatever becomes of it and wherever another is asked for."""

import asyncio

import pytest

from bot.results.results import Results
from bot.tables import Refusal
from bot.tables.steps import kicks, series, threads
from tests.support.room import MODERATOR, PEOPLE, Room, comparable

ANN, BO, CY = PEOPLE


@pytest.fixture
def room(database):
    return Room(database)


async def over(room):
    return await room.end(await room.begin("golf", PEOPLE), MODERATOR)


async def test_a_second_is_refused_even_after_the_first_has_closed_and_a_restart(room, database):
    old = await over(room)
    assert await room.tables.rematch_of(old) is None
    first = await room.tables.open(series.rematch(old, room.time, ANN))
    await room.end(first, ANN)
    room = Room(database)
    with pytest.raises(Refusal):
        await room.tables.open(series.rematch(old, room.time, BO))
    assert ((await room.tables.rematch_of(old)).id, len(room.tables)) == (first.id, 0)


async def test_of_several_asked_for_at_once_in_threads_of_their_own_one_opens(room):
    old = await over(room)
    lobbies = [threads.in_new_thread(series.rematch(old, room.time, each)) for each in PEOPLE]
    answers = await asyncio.gather(*map(room.tables.open, lobbies), return_exceptions=True)
    assert (sum(isinstance(each, Refusal) for each in answers), len(room.tables)) == (2, 1)


async def test_it_holds_no_seat_for_someone_forgotten(room, database):
    old = await over(room)
    await Results(database).forget(BO.id)
    assert [seat.who for seat in series.rematch(await room.stored(old), 0, ANN).seats] == [CY, ANN]


async def test_a_removal_is_stored_with_it_and_outlasts_being_forgotten(room, database):
    table = await room.begin("golf", PEOPLE)
    await room.tables.change(table.id, kicks.kick, MODERATOR, 1)
    table = await room.tables.open(series.rematch(await room.end(table, MODERATOR), room.time, ANN))
    await Results(database).forget(BO.id)
    stored = await room.stored(table)
    assert comparable(stored) == comparable(table)
    assert [stored.is_barred(each.id) for each in PEOPLE] == [False, True, False]
