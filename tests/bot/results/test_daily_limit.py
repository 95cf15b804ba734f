"""Three games a day against any one person are rated, counted as they are dealt."""

import asyncio
from itertools import count

import pytest

from bot.durations import DAY
from bot.tables import Person, Timing
from bot.tables.running.forgetting import forget
from bot.tables.steps import lobby, play
from data.queries.players import Rivalry
from tests.support.room import MODERATOR, PEOPLE, Room, gains
from tests.support.rows import everything

# Ids that are long enough to be looked for in a dump.
ANN, BO, CY = (Person(700_000_000_000_000_000 + each.id, each.name) for each in PEOPLE)
_channels = count(1)


@pytest.fixture
def room(database):
    return Room(database)


async def begin(room, *people, game="golf", **options):
    return await room.begin(game, people or (ANN, BO), channel_id=next(_channels), **options)


async def claim(room, table):
    """All but the first leave, and the first claims the win."""
    first, *others = (seat.person for seat in table.seats)
    for person in others:
        await room.leave(table, person)
    return await room.end(table, first)


async def is_rated(room, *people, **how):
    return bool(gains(await claim(room, await begin(room, *people, **how))))


async def reach_the_limit(room):
    assert [await is_rated(room) for _ in range(3)] == [True] * 3


async def test_the_fourth_game_counts_for_nothing_and_says_why(room, results):
    await reach_the_limit(room)
    before = await results.stats(1, ANN.id, BO.id)
    table = await room.play_until(await begin(room, BO, ANN, holes=1))
    assert table.result.verdict == "Not rated: only 3 games a day against any one person are."
    assert await results.stats(1, ANN.id, BO.id) == before


async def test_the_limit_is_for_one_pair_at_one_game(room):
    await reach_the_limit(room)
    assert await is_rated(room, ANN, CY) and await is_rated(room, game="palace")


async def test_a_third_player_is_rated_against_both_but_lifts_no_limit(room, results):
    await reach_the_limit(room)
    table = await begin(room, ANN, CY, BO)
    assert table.terms.unrated_pairs == ((0, 2),)
    table = await claim(room, table)
    assert table.result.verdict == "Rated, except between people who had reached the daily limit."
    assert set(gains(table)) == {ANN.id, BO.id, CY.id}
    met = [(await results.stats(1, ANN.id, each.id))[0].against_caller for each in (BO, CY)]
    assert met == [Rivalry(3, 0, 0), Rivalry(1, 0, 0)]


async def test_a_game_takes_up_a_day_from_its_deal_and_not_from_its_end(room):
    start, tables = room.time, [await begin(room) for _ in range(3)]
    room.time = start + DAY - 1
    assert all([gains(await claim(room, table)) for table in tables])
    capped = await begin(room)
    room.time += 1
    assert not gains(await claim(room, capped))
    await reach_the_limit(room)


async def test_of_games_dealt_at_the_same_moment_only_three_are_rated(room):
    lobbies = [await room.open("golf", ANN, channel_id=next(_channels)) for _ in range(5)]
    for table in lobbies:
        await room.tables.change(table.id, lobby.join, BO)
    deals = (room.tables.change(t.id, lobby.deal, ANN.id, "a salt", Timing()) for t in lobbies)
    unrated = sorted(table.terms.unrated_pairs for table in await asyncio.gather(*deals))
    assert unrated == [()] * 3 + [((0, 1),)] * 2


async def test_a_lobby_shows_the_limit_as_people_come_and_go_and_uses_none_of_it(room):
    table = await room.open("golf", ANN, channel_id=next(_channels))
    await room.tables.change(table.id, lobby.join, CY)
    assert (await room.tables.change(table.id, lobby.join, BO)).terms.unrated_pairs == ()
    await reach_the_limit(room)
    assert (await room.leave(table, CY)).terms.unrated_pairs == ((0, 1),)
    assert (await room.stored(table)).terms.unrated_pairs == ((0, 1),)
    assert (await room.leave(table, BO)).terms.unrated_pairs == ()


@pytest.mark.parametrize("when", ["during", "after"])
async def test_being_forgotten_is_no_way_round_it(room, database, results, when):
    rated = []
    for _ in range(4):
        table = await begin(room)
        await (forget(room.tables, results, BO.id) if when == "during" else room.leave(table, BO))
        rated.append(ANN.id in gains(await room.end(table, ANN)))
        await forget(room.tables, results, BO.id)
    assert rated == [True] * 3 + [False]
    assert str(BO.id) not in str(await everything(database))
    assert await is_rated(room, ANN, CY)


async def test_a_game_that_turns_out_unrated_gives_its_place_back(room):
    await room.end(await begin(room), MODERATOR)
    never_came = await room.deal("golf", [ANN, BO], 0, next(_channels))
    await room.tables.change(never_came.id, play.move, ANN.id, "flip 1 2")
    await room.leave(await room.wait_for_the_clock(never_came), ANN)
    await begin(room, friendly=True)
    await reach_the_limit(room)


async def test_a_game_that_counts_only_against_a_leaver_keeps_its_place(room):
    for _ in range(3):
        await room.leave(table := await begin(room), BO)
        assert list(gains(await room.end(table, MODERATOR))) == [BO.id]
    assert not await is_rated(room)


async def test_a_pair_is_deleted_a_day_after_its_deal(room, database, servers):
    await is_rated(room)
    kept = []
    for age in DAY - 1, DAY:
        await servers.purge(room.time + age)
        kept.append(len((await everything(database))["rated_pairs"]))
    assert kept == [1, 0]
