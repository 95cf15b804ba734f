"""What is stored of a game as it ends, and the one line in which its result says so."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from bot.computer import choose_move
from bot.games.record import TableResult, read_record, replay
from bot.results.careers import ALL_TIME
from bot.results.leaderboards import LeaderboardChoice
from bot.results.recent import LAST_DAY, LAST_WEEK
from bot.tables import Seat, Stakes, Status
from bot.tables.model.stage import Lobby
from bot.tables.steps import ending, kicks, play
from data.queries.tables import mark_games_restored
from tests.support.outcomes import SEES_ALL
from tests.support.room import MODERATOR, PEOPLE, Room, gains
from tests.support.rows import everything

ANN, BO, CY = PEOPLE
MEASURES = "rating", "wins", "average", "solo"


@pytest.fixture
def room(database):
    return Room(database)


async def past_the_opening(room, game, people):
    return await room.play_until(await room.begin(game, people), lambda game: game.under_way)


async def verdict(room, table):
    """The verdict, which must be the same when the result is read again."""
    assert (await room.stored(table)).result == table.result
    return table.result.verdict


async def test_a_game_between_people_is_rated(room):
    table = await room.play_until(await room.begin("golf", [ANN, BO], 1, holes=1))
    assert await verdict(room, table) == "This game was rated."
    assert sorted(gains(table).values()) == [-105, 105]


async def test_a_stopped_game_counts_only_against_those_who_left(room, results):
    table = await past_the_opening(room, "golf", PEOPLE)
    await room.leave(table, CY)
    table = await room.end(table, MODERATOR)
    assert await verdict(room, table) == "It counts only against those who left."
    assert list(gains(table)) == [CY.id] and gains(table)[CY.id] < 0
    assert await results.stats(1, ANN.id, ANN.id) == []
    record = read_record(await room.tables.store.game_record(table.id))
    assert record.table_result == TableResult((1, 1, 3), left=(2,)) and not replay(record).over


@pytest.mark.parametrize("how", ["never came", "removed"])
async def test_a_game_is_nothing_to_either_of_two_if_one(room, results, how):
    table = await (room.begin if how == "removed" else room.deal)("golf", [ANN, BO], 0, holes=1)
    if how == "removed":
        table = await room.tables.change(table.id, kicks.kick, MODERATOR, 1)
    else:
        await room.tables.change(table.id, play.move, ANN.id, "flip 1 2")
        table = await room.wait_for_the_clock(table)
    table = await room.play_until(table)
    assert await verdict(room, table) == "Not rated: it takes two people who play."
    assert [await results.stats(1, each.id, each.id) for each in (ANN, BO)] == [[], []]
    assert (await results.history(1, SEES_ALL, BO.id)).games == ()


@pytest.mark.parametrize(
    ("hint", "line"),
    [
        (False, "It counts on the solo leaderboard, as a game against computers."),
        (True, "After a hint or a late-comer's help, only a loss counts."),
    ],
)
async def test_ending_a_game_against_computers_is_a_loss(room, results, hint, line):
    table = await room.deal("golf", [ANN], 1)
    if hint:
        await room.tables.change(table.id, play.take_hint, ANN.id, 0)
    assert await verdict(room, await room.end(table, ANN)) == line
    (stats,) = await results.stats(1, ANN.id, ANN.id)
    assert (stats.career.solo.games, stats.career.solo.wins) == (1, 0)


@pytest.mark.parametrize("how", ["a moderator", "its channel goes", "a new table"])
async def test_a_game_against_computers_is_stored_as_private_and_not_erased_by(room, how):
    table = await room.deal("golf", [ANN], 1)
    if how == "a new table":
        await room.tables.open(replace(table, id=2, seats=(Seat(BO),), stage=Lobby()))
    else:
        await room.tables.change(table.id, ending.stop, MODERATOR.id if "mod" in how else None)
    stored = await room.stored(table)
    assert (stored.status, stored.is_private) == (Status.PLAYING, True)
    assert stored.wait.deadline == room.time + room.tables.timing.private


@pytest.mark.parametrize("people", [[ANN], [ANN, BO]])
async def test_a_game_from_a_restored_backup_counts_for_nothing(room, database, results, people):
    table = await room.begin("golf", people, 1, holes=1)
    await database.write(mark_games_restored)
    room.tables.put(table := await room.stored(table))
    assert "A backup was restored" in await verdict(room, await room.play_until(table))
    assert await results.stats(1, ANN.id, ANN.id) == []


async def test_friendly_games_are_in_the_history_and_on_no_leaderboard(room, database, results):
    played = await room.play_until(await room.begin("golf", [ANN, BO], holes=1, friendly=True))
    alone = await room.play_until(await room.begin("golf", [ANN], 1, 2, holes=1, friendly=True))
    given_up = await room.leave(await room.begin("golf", [BO], 1, 3, friendly=True), BO)
    await room.leave(table := await room.begin("golf", [ANN, BO], 0, 4, friendly=True), ANN)
    lines = {await verdict(room, t) for t in (played, alone, given_up, await room.end(table, BO))}
    assert lines == {"A friendly game: it touches no leaderboard."}
    assert [game.kind for game in (await results.history(1, SEES_ALL)).games] == ["friendly"] * 4

    for season, by in product((1, ALL_TIME, LAST_DAY, LAST_WEEK), MEASURES):
        choice = LeaderboardChoice("golf", by=by, season=season)
        assert (await results.leaderboard(1, ANN.id, choice, room.time)).size == 0
    assert await results.stats(1, ANN.id, BO.id) == []
    dump = await everything(database)
    assert [
        name for name in ("careers", "rankings", "rivalries", "rated_pairs") if dump[name]
    ] == []


async def test_a_friendly_game_stays_friendly_in_a_restored_backup(room, database):
    table = await room.begin("golf", [ANN, BO], friendly=True)
    assert await database.write(mark_games_restored) == 0
    assert (await room.stored(table)).terms.stakes is Stakes.FRIENDLY


@pytest.mark.parametrize("before", [True, False], ids=["before going out", "after"])
async def test_leaving_palace_keeps_a_place_only_if_it_was_earned_first(room, before):
    table = await past_the_opening(room, "palace", PEOPLE)
    rehearsal, moves = table.game.copy(), []
    while not rehearsal.over:
        seat = rehearsal.to_act[0]
        move = choose_move(rehearsal.view(seat), "normal", Random(len(moves)))
        moves.append((seat, move, bool(rehearsal.out)))
        rehearsal.play(seat, move)
    first = rehearsal.out[0]
    for seat, move, someone_is_out in moves:
        if (before or someone_is_out) and table.seats[first].is_occupied:
            await room.tables.change(table.id, play.leave, PEOPLE[first].id)
        made = [(seat, move, table.seats[seat].is_attended)]
        table = await room.tables.change(table.id, lambda t, now, m: play.apply_moves(t, m), made)
    assert table.result.places[first] == (3 if before else 1)
    assert (gains(table)[PEOPLE[first].id] < 0) == before
