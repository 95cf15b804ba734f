from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest

from bot.computer import choose_move
from bot.computer.pool import ComputerPool
from bot.tables.model.stage import Pause, Recall
from bot.tables.steps import computers, play
from bot.tables.steps.computers import PlannedMoves
from data.queries.table_rows import MoveRow
from tests.bot.games.palace.positions import PLAIN, position
from tests.bot.tables.steps.builders import (
    ANN,
    BO,
    CONTEST,
    CY,
    NOW,
    away,
    dealt,
    finished,
    gone,
    latecomer,
    lobby_of,
    rules,
    under_way,
    with_deal,
    with_game,
)

STEADY = replace(CONTEST, computer_seed="same")


def four_moves_in(table):
    return with_deal(table, moves=(MoveRow(0, "discard", True),) * 4)


async def plan(table):
    return await computers.plan_moves(table, ComputerPool(0))


@pytest.mark.parametrize(
    ("table", "indexes"),
    [
        (dealt(ANN, "easy", away(BO), gone(CY)), [1, 2, 3]),
        (under_way(ANN, "easy"), []),
        (lobby_of(ANN, "easy"), []),
        (finished(dealt(ANN, "easy")), []),
        (dealt(ANN, "easy", hold=Pause(60)), []),
        (dealt(away(ANN), "easy"), []),
        (dealt(ANN, "easy", away(BO), hold=Recall({2})), []),
    ],
)
def test_computers_move_for_seats_that_nobody_attends_unless_the_game_waits(table, indexes):
    assert computers.to_move(table) == indexes


def test_a_game_does_not_wait_for_someone_who_has_gone_out():
    table = with_game(under_way("easy", away(ANN), gone(BO), game="palace"), out=(1,))
    assert computers.only_computers_left(table) and computers.to_move(table) == [0]


def test_computers_that_must_play_alike_at_every_table_never_race_a_person():
    assert computers.to_move(dealt(ANN, "easy", terms=STEADY)) == []
    assert computers.to_move(dealt(ANN, "easy", terms=CONTEST)) == [1]
    assert computers.to_move(under_way("easy", ANN, terms=STEADY)) == [0]


@pytest.mark.parametrize(
    ("table", "indexes"),
    [
        (under_way("easy", "easy", ANN, "easy"), {0, 1}),
        (under_way("easy", away(BO), ANN), {0, 1}),
        (under_way("easy", "easy", ANN, BO), {0}),
        (with_game(under_way("easy", away(BO), ANN), out=(2,)), {0}),
        (dealt("easy", ANN, "easy", BO), {0, 2}),
    ],
)
async def test_one_person_still_playing_gets_the_whole_round_and_others_one_turn(table, indexes):
    planned = await plan(four_moves_in(table))
    assert (planned.move_count, {index for index, _ in planned.moves}) == (4, indexes)


async def test_a_seat_is_played_at_the_level_that_it_was_dealt_and_with_a_public_seed():
    asked = []

    async def choose(view, level, seed):
        asked.append((level, seed))
        return view.legal_moves[0]

    table = four_moves_in(dealt(ANN, "hard", away(latecomer(BO)), away(CY)))
    await computers.plan_moves(table, SimpleNamespace(choose=choose))
    assert asked == [("hard", "5:4:1"), ("easy", "5:5:2"), ("normal", "5:6:3")]


async def test_computers_that_must_play_alike_are_seeded_by_the_contest_and_the_move():
    table = four_moves_in(under_way("easy", away(BO), "easy", ANN, terms=STEADY))
    game, expected = table.game.copy(), []
    while (index := game.to_act[0]) != 3:
        rng = Random(f"same:{4 + len(expected)}:{index}")
        expected.append((index, choose_move(game.view(index), ("easy", "normal")[index % 2], rng)))
        game.play(*expected[-1])
    assert await plan(table) == PlannedMoves(4, expected)


async def test_they_wait_for_a_persons_opening_even_when_asked_to_move():
    assert (await plan(dealt("easy", ANN, terms=STEADY))).moves == []


async def test_their_plan_ends_with_the_game():
    table = with_deal(dealt("easy", ANN, game="palace", terms=STEADY), game=position("4", PLAIN))
    assert [(index, str(move)) for index, move in (await plan(table)).moves] == [(0, "play 4")]


async def test_with_no_person_left_the_game_is_played_to_its_end_at_once():
    table = dealt(gone(ANN), "easy", options=rules(holes=1))
    assert computers.carry_out(table, NOW, await plan(table)).game.over


def test_planned_moves_are_made_as_the_computers_and_not_as_a_persons_own():
    planned = PlannedMoves(0, [(1, "flip 1 2"), (2, "flip 1 2")])
    table = computers.carry_out(dealt(ANN, "easy", away(BO)), NOW, planned)
    assert table.moves == (MoveRow(1, "flip 1 2", False), MoveRow(2, "flip 1 2", False))


def test_a_plan_outlasts_another_players_opening():
    table = play.move(dealt(ANN, "easy", BO), NOW, ANN, "flip 1 2")
    assert computers.carry_out(table, NOW, PlannedMoves(0, [(1, "flip 1 2")])).move_count == 2


@pytest.mark.parametrize(
    ("table", "indexes"),
    [
        (dealt(ANN, "easy", BO), [1, 2]),
        (with_deal(dealt(ANN, "easy", "easy"), buttons_valid_from=(0, 0, 1)), [1, 2]),
        (dealt(ANN, "easy", hold=Pause(60)), [1]),
        (dealt(ANN, "easy"), []),
    ],
    ids=["a person is back", "a seat has moved", "the game is paused", "it is empty"],
)
def test_a_plan_is_dropped_whole_when(table, indexes):
    planned = PlannedMoves(0, [(index, "flip 1 2") for index in indexes])
    assert computers.carry_out(table, NOW, planned) is table
