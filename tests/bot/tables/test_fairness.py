"""What a game counts for, against someone who would like it to count for something else."""

from dataclasses import replace
from random import Random

import pytest

from bot.computer import choose_move
from bot.games.record import TableResult, read_record, replay
from bot.results.ratings import Rating, rated_against
from bot.results.results import Results
from bot.tables import Ending, Pace, Person, Refusal, Status
from bot.tables.running.forgetting import forget
from bot.tables.steps import ending, lobby, placing, play
from tests.support.room import PEOPLE, Room

ANN, BO, CY = PEOPLE
MODERATOR = 99


@pytest.fixture
def room(database):
    room = Room(database)
    room.results = Results(database)
    return room


async def play_until(room, table, done):
    while table.is_open and not done(table.game):
        seat = table.awaited[0]
        move = str(choose_move(table.game.view(seat), "normal", Random(table.move_count)))
        table = await room.tables.change(table.id, play.move, table.seats[seat].user_id, move)
    return table


async def past_the_opening(room, game, people):
    return await play_until(room, await room.deal(game, people, 0), lambda game: game.under_way)


async def end(room, table, user_id):
    return await room.tables.change(table.id, ending.ask_to_end, user_id, user_id == MODERATOR)


def gains(table):
    return {change.user_id: change.after - change.before for change in table.result.changes}


async def career(room, person):
    return (await room.results.stats(1, person.id, person.id))[0].career


async def test_with_no_hole_finished_it_counts_only_against_those_who_left(room):
    table = await past_the_opening(room, "golf", PEOPLE)
    await room.tables.change(table.id, play.leave, CY.id)
    table = await end(room, table, MODERATOR)
    assert placing.places(table) == [1, 1, 3]
    assert list(gains(table)) == [CY.id] and gains(table)[CY.id] < 0
    assert await room.results.stats(1, ANN.id, ANN.id) == []
    record = read_record(await room.tables.store.game_record(table.id))
    assert record.table_result == TableResult((1, 1, 3), left=(2,)) and not replay(record).over


async def claim_from(room, number, loser, forgotten):
    room.time += 60
    table = await room.deal("golf", [ANN, loser], 0, channel_id=number)
    await room.tables.change(table.id, play.leave, loser.id)
    if forgotten == "during":
        await forget(room.tables, room.results, loser.id)
    table = await end(room, table, ANN.id)
    if forgotten == "after":
        await forget(room.tables, room.results, loser.id)
    return ANN.id in gains(table)


@pytest.mark.parametrize(
    "ways", [["never"], ["during"], ["after"], ["never", "during"], ["during", "never", "after"]]
)
async def test_being_forgotten_is_no_way_round_the_daily_cap(room, ways):
    rated = [await claim_from(room, 1 + n, BO, ways[n % len(ways)]) for n in range(6)]
    assert rated == [True] * 3 + [False] * 3
    assert (await career(room, ANN)).social.wins == 3
    room.time += 24 * 3600
    assert await claim_from(room, 7, BO, "never")


async def test_games_kept_open_while_their_loser_is_forgotten_share_the_cap(room):
    kept = [await room.deal("golf", [ANN, BO], 0, channel_id=number) for number in (11, 12)]
    await forget(room.tables, room.results, BO.id)
    assert [await claim_from(room, number, BO, "never") for number in (1, 2)] == [True, True]
    assert [ANN.id in gains(await end(room, table, ANN.id)) for table in kept] == [True, False]


async def test_someone_forgotten_uses_up_nothing_of_the_cap_against_an_old_hand(room):
    await claim_from(room, 1, CY, "never")
    for number in (2, 3, 4):
        await claim_from(room, number, BO, "during")
    assert await claim_from(room, 5, CY, "never")


async def test_a_change_of_company_is_no_way_round_the_daily_cap(room):
    for number in range(1, 6):
        extra = Person(10 + number, "Extra")
        table = await room.deal("golf", [ANN, BO, extra], 0, channel_id=number)
        for person in (BO, extra):
            await room.tables.change(table.id, play.leave, person.id)
        before = (await career(room, ANN)).rating if number > 1 else None
        table = await end(room, table, ANN.id)
    assert "3 games a day" in table.result.note
    newest = rated_against(before, 1, [(Rating(), 2)], forfeit=False)
    assert (await career(room, ANN)).rating == newest
    assert not await claim_from(room, 6, BO, "never")


@pytest.mark.parametrize(
    ("act", "loss"),
    [
        (lambda table, now: ending.give_way(table, now, BO.id), False),
        (lambda table, now: ending.ask_to_end(table, now, MODERATOR, True), False),
        (lambda table, now: ending.end(table, now, Ending.REMOVED), False),
        (lambda table, now: ending.give_way(table, now, ANN.id), True),
        (lambda table, now: ending.ask_to_end(table, now, ANN.id, True), True),
    ],
    ids=["another's lobby", "a moderator", "the channel goes", "their own lobby", "their own end"],
)
async def test_alone_only_your_own_act_is_a_loss(room, act, loss):
    table = await room.deal("palace", [ANN], 1)
    await room.tables.change(table.id, lambda table, now: replace(table, pace=Pace.SLOW))
    room.time += 16 * 60
    table = await room.tables.change(table.id, act)
    assert table.status is (Status.FINISHED if loss else Status.CLOSED)


async def paused(room):
    table = await past_the_opening(room, "golf", [ANN, BO])
    while not table.is_paused:
        table = await room.wait_for_the_clock(table)
    return table


async def test_a_paused_game_that_gives_way_is_nobodys_loss(room):
    table = await paused(room)
    room.time += 16 * 60
    assert (await room.tables.change(table.id, ending.give_way, CY.id)).status is Status.CLOSED


async def test_someone_called_back_in_time_has_lost_nothing(room):
    table = await room.tables.change((await paused(room)).id, play.come_back, ANN.id)
    assert [seat.user_id for seat in table.awaited_back] == [BO.id]
    assert table.wait.deadline == room.time + 60
    with pytest.raises(Refusal, match="called back"):
        await end(room, table, ANN.id)
    room.time += 59
    back = await room.tables.change(table.id, play.come_back, BO.id)
    assert (back.awaited_back, back.move_count, back.deadline) == (
        [],
        table.move_count,
        room.time + 60,
    )


@pytest.mark.parametrize(
    ("game", "options", "alone"),
    [("golf", {}, True), ("golf", {"cards": 4}, False), ("palace", {}, False)],
)
async def test_once_cards_are_seen_the_host_needs_consent(room, game, options, alone):
    table = await end(room, await room.deal(game, [ANN, BO], 0, **options), ANN.id)
    assert table.is_open != alone
    if table.is_open:
        assert (await end(room, table, BO.id)).status is Status.CLOSED


async def test_votes_are_counted_again_when_someone_leaves(room):
    table = await past_the_opening(room, "palace", [*PEOPLE, Person(4, "Dee")])
    for person in (ANN, BO):
        assert (await end(room, table, person.id)).is_open
    table = await room.tables.change(table.id, play.leave, CY.id)
    assert (table.ending, placing.places(table)) == (Ending.ENDED, [1, 1, 4, 1])


async def test_a_rematch_holds_no_seat_for_someone_forgotten(room):
    table = await end(room, await past_the_opening(room, "palace", PEOPLE), MODERATOR)
    await room.results.forget(BO.id)
    old = await room.stored(table)
    assert placing.places(old) == [1, 1, 1]
    assert [seat.user_id for seat in lobby.rematch(old, 0, ANN).seats] == [CY.id, ANN.id]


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
