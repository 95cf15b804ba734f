from dataclasses import replace

import pytest

from bot.tables import (
    Stakes,
    Standing,
)
from bot.tables.model.stage import Pause, Recall
from bot.tables.steps import play
from data.queries.table_rows import MoveRow
from tests.bot.games.palace.positions import PLAIN, position
from tests.bot.tables.steps.builders import (
    ANN,
    BO,
    CONTEST,
    CY,
    DEE,
    NOW,
    PLAYED_THROUGH,
    away,
    dealt,
    gone,
    lobby_of,
    refused,
    seat,
    taking_part,
    under_way,
    with_deal,
    with_game,
)

A_TURN = [(0, "draw stock", True), (0, "discard", True)]


def test_a_move_is_made_on_a_copy_is_kept_in_notation_and_is_taking_part():
    before = dealt(ANN, BO)
    table = play.move(play.move(before, NOW, BO, "Flip 2 and 1"), NOW, ANN, "flip 3 4")
    assert table.moves == (MoveRow(1, "flip 1 2", True), MoveRow(0, "flip 3 4", True))
    assert (table.seats, table.touched_at) == ((taking_part(ANN), taking_part(BO)), NOW)
    assert (before.game.to_act, table.game.to_act) == ((0, 1), (0,))


@pytest.mark.parametrize(
    ("table", "words"),
    [
        (lobby_of(ANN, BO), "haven't been dealt"),
        (under_way(ANN, BO, hold=Pause(60)), "^The game is paused"),
        (under_way(gone(ANN), BO), "^You left"),
        (under_way(BO, ANN), "^It isn't your turn. The table shows"),
        (under_way(BO, seat(ANN, missed=1)), "^The computer made your last turn.* It isn't your"),
        (with_game(under_way(BO, ANN), out=(1,)), "^You have gone out"),
        (play.move(dealt(ANN, BO), NOW, ANN, "flip 1 2"), "^You have made your opening"),
        (play.move(dealt(ANN, BO, game="palace"), NOW, ANN, "ready"), "^You have made your open"),
        (under_way(ANN, BO), "[Dd]raw"),
    ],
)
def test_a_move_is_refused(table, words):
    with refused(words):
        play.move(table, NOW, ANN, "discard")


@pytest.mark.parametrize(("missed", "words"), [(0, "out of date"), (1, "time ran out first")])
def test_a_button_made_before_the_seats_latest_change_is_outdated(missed, words):
    table = with_deal(under_way(seat(ANN, missed=missed), BO), buttons_valid_from=(4, 5))
    assert play.move(table, NOW, ANN, "draw stock", 4).move_count == 1
    with refused(words):
        play.move(table, NOW, ANN, "draw stock", 3)


def test_a_move_typed_within_a_second_of_ones_own_time_out_is_outdated():
    table = under_way(seat(ANN, missed=1), BO).with_stage(typed_moves_from=NOW + 1)
    with refused("time ran out first"):
        play.move(table, NOW + 0.9, ANN, "draw stock")
    assert play.move(table, NOW + 1, ANN, "draw stock").move_count == 1
    assert play.move(table.with_seat(0, missed=0), NOW, ANN, "draw stock").move_count == 1


@pytest.mark.parametrize(
    ("first", "hold"),
    [(seat(ANN, missed=1), None), (away(ANN, missed=3, left_turn=1), None), (ANN, Recall({0}))],
)
def test_a_move_brings_its_person_back_and_clears_their_misses(first, hold):
    table = play.move(under_way(first, BO, hold=hold), NOW, ANN, "draw stock")
    assert (table.seats[0], table.stage.hold) == (taking_part(ANN), None)


def test_a_move_outdates_the_buttons_of_its_seat_and_of_those_whose_turn_it_begins():
    opened = play.apply_moves(dealt(ANN, BO, CY), [(1, "flip 1 2", True)])
    assert opened.deal.buttons_valid_from == (0, 1, 0)
    assert play.apply_moves(under_way(ANN, BO, CY), A_TURN).deal.buttons_valid_from == (2, 2, 0)


def test_a_move_made_for_a_person_is_not_their_own():
    table = play.apply_moves(dealt(ANN, BO), [(0, "flip 1 2", False), (1, "flip 1 2", True)])
    assert (table.has_moved(0), table.has_moved(1)) == (False, True)


def test_the_turn_in_which_each_seat_goes_out_is_noted():
    table = with_deal(dealt(ANN, BO, CY, DEE, game="palace"), game=position("4", "5", PLAIN, PLAIN))
    moves = [(0, "play 4", True), (1, "play 5", True), (2, "play K", True)]
    assert play.apply_moves(table, moves).deal.exit_turns == (1, 2)


def test_a_time_out_makes_the_whole_turn_of_everyone_who_is_to_move_and_no_more():
    table = play.time_out(dealt(taking_part(ANN), taking_part(BO)))
    assert [(move.seat, move.own) for move in table.moves] == [(0, False), (1, False)]
    assert table.seats == tuple(taking_part(each, missed=1, timeouts=1) for each in (ANN, BO))
    table = play.time_out(table)
    assert (table.move_count, table.game.to_act) == (4, (1,))


def test_a_time_out_in_the_opening_leaves_the_first_turn_to_its_person():
    table = play.time_out(play.move(dealt(taking_part(ANN), BO), NOW, BO, "flip 1 2"))
    assert (table.move_count, table.game.to_act) == (2, (0,))


@pytest.mark.parametrize(
    ("missed", "first"),
    [
        (1, taking_part(ANN, missed=2, timeouts=6)),
        (2, away(ANN, missed=3, timeouts=6, left_turn=2)),
    ],
)
def test_the_third_missed_turn_in_a_row_marks_a_person_away(missed, first):
    table = under_way(seat(ANN, missed=missed, timeouts=5), BO)
    assert play.time_out(table).seats == (first, taking_part(BO))


def test_alone_a_time_out_pauses_the_game_unless_a_contest_waits_for_it():
    table = play.time_out(under_way(ANN, "easy"))
    assert (table.seats[0], table.move_count) == (away(ANN, left_turn=2), 0)
    table = play.time_out(under_way(ANN, "easy", terms=PLAYED_THROUGH))
    assert (table.seats[0].standing, table.move_count) == (Standing.IN, 2)


@pytest.mark.parametrize(("shared", "seed"), [(None, "5:8:1"), ("same", "same:8:1")])
def test_a_computers_seed_is_made_of_the_table_or_contest_the_move_and_the_seat(shared, seed):
    table = play.apply_moves(under_way(ANN, "easy", computer_seed=shared), A_TURN)
    assert play.computer_seed(table, 1, ahead=6) == seed


def test_a_table_follows_its_hosts_language():
    assert play.change_language(lobby_of(ANN), NOW, "de") == lobby_of(ANN, language="de")


def test_leaving_a_game_keeps_the_seat_ones_own_and_leaving_a_lobby_frees_it():
    assert play.leave(under_way(ANN, BO), NOW, BO).seats[1] == gone(BO, left_turn=2)
    assert play.leave(lobby_of(ANN, BO), NOW, BO) == lobby_of(ANN)


def test_a_hint_marks_the_game_unless_the_game_has_moved_on():
    table = with_deal(dealt("easy", ANN), buttons_valid_from=(9, 4))
    hinted = play.take_hint(table, NOW, ANN, 4)
    assert hinted == replace(table.with_terms(stakes=Stakes.HELPED), touched_at=NOW)
    with refused("moved on"):
        play.take_hint(table, NOW, ANN, 3)


@pytest.mark.parametrize("stakes", [Stakes.FRIENDLY, Stakes.RESTORED])
def test_a_hint_does_not_make_a_game_count(stakes):
    assert play.take_hint(dealt(ANN, "easy", stakes=stakes), NOW, ANN, 0).terms.stakes is stakes


@pytest.mark.parametrize(
    ("table", "words"),
    [
        (under_way(ANN, "easy", hold=Pause(60)), "paused"),
        (under_way(ANN, "easy", terms=CONTEST), "no hints"),
        (under_way(ANN, gone(BO)), "against computers alone"),
        (under_way("easy", ANN), "isn't your turn"),
    ],
)
def test_a_hint_is_refused(table, words):
    with refused(words):
        play.take_hint(table, NOW, ANN, 0)
