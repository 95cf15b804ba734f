from dataclasses import replace

import pytest

from bot.tables import Person, Presence, Seat
from bot.tables.model.errors import Outdated
from bot.tables.model.terms import Terms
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
    STRANGER,
    away,
    dealt,
    gone,
    lobby_of,
    person,
    refused,
    seat,
    under_way,
    with_game,
)

A_TURN = [(0, "draw stock", True), (0, "discard", True)]


def test_a_move_is_made_on_a_copy_and_kept_for_saving_in_notation():
    before = dealt(ANN, BO)
    table = play.move(play.move(before, NOW, BO, "Flip 2 and 1"), NOW, ANN, "flip 3 4")
    assert table.unsaved == (MoveRow(1, 1, "flip 1 2", True), MoveRow(2, 0, "flip 3 4", True))
    assert (table.move_count, table.have_played, table.touched_at) == (2, {0, 1}, NOW)
    assert (before.game.to_act, table.game.to_act) == ((0, 1), (0,))


@pytest.mark.parametrize(
    ("table", "words"),
    [
        (lobby_of(ANN, BO), "haven't been dealt"),
        (under_way(ANN, BO, pause=60), "^The game is paused"),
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
    table = replace(under_way(seat(ANN, missed=missed), BO), moment=5, fresh_from=(4, 5))
    assert play.move(table, NOW, ANN, "draw stock", 4).move_count == 6
    with pytest.raises(Outdated, match=words):
        play.move(table, NOW, ANN, "draw stock", 3)


def test_a_move_typed_within_a_second_of_ones_own_time_out_is_outdated():
    table = under_way(seat(ANN, missed=1), BO, timed_out_at=NOW)
    with pytest.raises(Outdated, match="time ran out first"):
        play.move(table, NOW + 0.9, ANN, "draw stock")
    assert play.move(table, NOW + 1, ANN, "draw stock").move_count == 1
    assert play.move(table.with_seat(0, missed=0), NOW, ANN, "draw stock").move_count == 1


@pytest.mark.parametrize(
    "first", [seat(ANN, missed=1), away(ANN, missed=3, left_turn=1), seat(ANN, called=True)]
)
def test_a_move_brings_its_person_back_and_clears_their_misses(first):
    assert play.move(under_way(first, BO), NOW, ANN, "draw stock").seats[0] == seat(ANN)


def test_a_move_outdates_the_buttons_of_its_seat_and_of_those_whose_turn_it_begins():
    assert play.apply_moves(
        dealt(ANN, BO, CY), [(1, "flip 1 2", True)]
    ).deal.buttons_valid_from == (0, 1, 0)
    assert play.apply_moves(under_way(ANN, BO, CY), A_TURN).deal.buttons_valid_from == (2, 2, 0)


def test_a_move_made_for_a_person_is_not_their_own():
    table = play.apply_moves(dealt(ANN, BO), [(0, "flip 1 2", False), (1, "flip 1 2", True)])
    assert (table.have_played, table.latest_moves) == ({1}, ((0, False), (1, True)))


def test_who_made_the_latest_72_moves_is_remembered():
    turns = [(turn % 2, move, True) for turn in range(37) for move in ("draw stock", "discard")]
    table = under_way(ANN, BO, latest_moves=((0, False),) * 72)
    assert play.apply_moves(table, A_TURN).latest_moves == ((0, False),) * 70 + ((0, True),) * 2
    latest = play.apply_moves(table, turns).latest_moves
    assert latest == tuple((index, True) for index, _, _ in turns[2:])


def test_the_turn_in_which_each_seat_goes_out_is_noted():
    table = replace(dealt(ANN, BO, CY, DEE, game="palace"), dealt=position("4", "5", PLAIN, PLAIN))
    moves = [(0, "play 4", True), (1, "play 5", True), (2, "play K", True)]
    assert play.apply_moves(table, moves).exit_turns == (1, 2)


def test_a_time_out_makes_the_whole_turn_of_everyone_who_is_to_move_and_no_more():
    table = play.time_out(dealt(ANN, BO), NOW)
    assert (table.latest_moves, table.timed_out_at) == (((0, False), (1, False)), NOW)
    assert table.seats == (seat(ANN, missed=1, timeouts=1), seat(BO, missed=1, timeouts=1))
    table = play.time_out(table, NOW)
    assert (table.move_count, table.game.to_act) == (4, (1,))


def test_a_time_out_in_the_opening_leaves_the_first_turn_to_its_person():
    table = play.time_out(play.move(dealt(ANN, BO), NOW, BO, "flip 1 2"), NOW)
    assert (table.move_count, table.game.to_act) == (2, (0,))


@pytest.mark.parametrize(
    ("missed", "after"),
    [(1, seat(ANN, missed=2, timeouts=6)), (2, away(ANN, missed=3, timeouts=6, left_turn=2))],
)
def test_the_third_missed_turn_in_a_row_marks_a_person_away(missed, after):
    table = under_way(seat(ANN, missed=missed, timeouts=5), BO)
    assert play.time_out(table, NOW).seats == (after, seat(BO))


def test_alone_a_time_out_pauses_the_game_unless_a_contest_waits_for_it():
    table = play.time_out(under_way(ANN, "easy"), NOW)
    assert (table.seats[0], table.move_count) == (away(ANN, left_turn=2), 0)
    table = play.time_out(under_way(ANN, "easy", event=PLAYED_THROUGH), NOW)
    assert (table.seats[0].presence, table.move_count) == (Presence.PRESENT, 2)


@pytest.mark.parametrize(
    ("terms", "seed"), [(None, "5:8:1"), (CONTEST, "5:8:1"), (Terms(7, "same"), "same:8:1")]
)
def test_a_computers_seed_is_made_of_the_table_or_contest_the_move_and_the_seat(terms, seed):
    assert play.computer_seed(dealt(ANN, "easy", event=terms, moment=8), 1) == seed


@pytest.mark.parametrize("second", [away(BO, left_turn=1), seat(BO, called=True)])
def test_someone_away_or_called_comes_back(second):
    table = under_way(ANN, second)
    back = replace(table, seats=(seat(ANN), seat(BO)), touched_at=NOW)
    assert play.come_back(table, NOW, BO) == back


@pytest.mark.parametrize(
    "table", [under_way(away(ANN), BO), under_way(ANN, gone(BO)), lobby_of(ANN, away(BO))]
)
def test_for_anyone_else_coming_back_changes_nothing(table):
    assert play.come_back(table, NOW, BO) is table


def test_a_touch_is_noted_only_for_a_player_who_has_taken_no_part_in_the_game():
    assert play.touch(dealt(ANN, BO), NOW, BO).seats == (seat(ANN), seat(BO, touched=True))
    for table in (lobby_of(ANN, BO), under_way(ANN, BO), dealt(ANN, CY)):
        assert play.touch(table, NOW, BO) is table


def test_a_seat_follows_its_persons_name_and_a_table_its_hosts_language():
    table = dealt(ANN, BO)
    renamed = play.rename(table, NOW, Person(BO, "Bob", "bob"))
    assert renamed.seats == (seat(ANN), Seat("Bob", BO, username="bob"))
    assert play.rename(table, NOW, person(STRANGER)) is table
    assert play.change_language(table, NOW, "de") == replace(table, language="de")


def test_leaving_a_game_is_taking_part_in_it_and_leaving_a_lobby_frees_the_seat():
    assert play.leave(under_way(ANN, BO), NOW, BO).seats[1] == gone(BO, left_turn=2, touched=True)
    assert play.leave(lobby_of(ANN, BO), NOW, BO) == lobby_of(ANN)


def test_a_hint_marks_the_game_unless_the_game_has_moved_on():
    table = replace(dealt("easy", ANN), fresh_from=(9, 4))
    assert play.take_hint(table, NOW, ANN, 4) == replace(table, hinted=True, touched_at=NOW)
    with pytest.raises(Outdated, match="moved on"):
        play.take_hint(table, NOW, ANN, 3)


@pytest.mark.parametrize(
    ("table", "words"),
    [
        (under_way(ANN, "easy", pause=60), "paused"),
        (under_way(ANN, "easy", event=CONTEST), "no hints"),
        (under_way(ANN, gone(BO)), "against computers alone"),
        (under_way("easy", ANN), "isn't your turn"),
    ],
)
def test_a_hint_is_refused(table, words):
    with refused(words):
        play.take_hint(table, NOW, ANN, 0)
