from dataclasses import replace

import pytest

from bot.results.outcome import Finisher, Outcome
from bot.results.storing import ResultSummary
from bot.tables import Ending
from bot.tables.steps import placing, play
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
    excused,
    finished,
    gone,
    latecomer,
    played_out,
    rules,
    scored,
    seat,
    under_way,
    with_game,
)

GAVE_WAY, CLAIMED = Ending.GAVE_WAY, Ending.CLAIMED


def forfeits(table):
    return [index for index in range(len(table.seats)) if placing.forfeits(table, index)]


def palace(*seats, out, exit_turns=()):
    table = under_way(*seats, game="palace", exit_turns=exit_turns)
    return finished(with_game(table, out=out))


@pytest.mark.parametrize(
    ("table", "seen"),
    [
        (dealt(ANN, BO), False),
        (play.apply_moves(dealt(ANN, "easy"), [(1, "flip 1 2", False)]), False),
        (play.move(dealt(ANN, BO), NOW, BO, "flip 1 2"), True),
        (replace(under_way(ANN, BO), have_played=frozenset()), True),
        (dealt(ANN, BO, options=rules(cards=4)), True),
        (dealt(ANN, BO, game="palace"), True),
    ],
)
def test_cards_are_seen_once_a_person_has_moved_or_the_deal_shows_them_some(table, seen):
    assert placing.cards_seen(table) == seen


def test_golf_has_standings_after_a_hole_and_palace_after_its_opening():
    assert placing.has_standings(scored(ANN, BO))
    assert placing.has_standings(under_way(ANN, BO, game="palace"))
    for table in (under_way(ANN, BO), dealt(ANN, BO, game="palace")):
        assert not placing.has_standings(table)
        assert placing.places(finished(table)) == [1, 1]


def test_golf_cut_short_is_placed_by_its_finished_holes_alone():
    table = under_way(ANN, BO, CY, DEE)
    for move in ("draw stock", "discard"):
        table = play.move(table, NOW, ANN, move)
    table = finished(with_game(table, rounds=((5, 1, 4, 0), (0, 2, -1, 9))))
    assert (placing.totals(table), placing.places(table)) == ([5, 3, 3, 9], [3, 1, 1, 4])
    assert table.game.standings().places != [3, 1, 1, 4]


@pytest.mark.parametrize(
    ("table", "places", "left"),
    [
        (played_out(ANN, "easy", BO), [1, 2, 3], []),
        (
            played_out(gone(ANN, left_turn=9), away(BO, left_turn=3), "easy", CY),
            [3, 3, 1, 2],
            [0, 1],
        ),
        (played_out(away(ANN, called=True), BO), [1, 2], []),
        (played_out(excused(ANN), BO), [1, 2], []),
        (played_out(gone(ANN, removed=True, timeouts=1), BO), [2, 1], [0]),
        (played_out(gone(latecomer(ANN)), BO, CY), [1, 2, 3], []),
        (finished(scored(away(ANN), away(BO), gone(CY)), GAVE_WAY), [1, 2, 3], [2]),
    ],
)
def test_those_who_left_by_their_own_doing_share_the_last_place(table, places, left):
    assert (placing.places(table), forfeits(table)) == (places, left)


def test_when_everybody_has_left_the_first_to_go_is_last():
    table = scored(gone(ANN, left_turn=1), gone(BO, left_turn=5), gone(CY), "easy")
    assert placing.places(finished(table)) == [3, 2, 4, 1]


def test_alone_breaking_off_is_resigning_unless_a_contest_stopped_the_game():
    assert placing.places(finished(scored(ANN, "easy"))) == [2, 1]
    assert placing.places(played_out(ANN, "easy")) == [1, 2]
    assert placing.places(finished(scored(ANN, "easy", event=PLAYED_THROUGH))) == [1, 2]


@pytest.mark.parametrize(
    ("first", "have_played", "terms", "left"),
    [
        (seat(ANN, missed=1), (), PLAYED_THROUGH, [0]),
        (seat(ANN, missed=1), (), CONTEST, []),
        (seat(ANN, missed=1), (0,), PLAYED_THROUGH, []),
        (seat(ANN, missed=1, touched=True), (), PLAYED_THROUGH, []),
        (seat(ANN), (), PLAYED_THROUGH, []),
    ],
)
def test_in_a_match_whoever_missed_a_turn_and_never_came_forfeits(first, have_played, terms, left):
    table = replace(played_out(first, BO, event=terms), have_played=frozenset(have_played))
    assert forfeits(table) == left


@pytest.mark.parametrize(
    ("first", "places"),
    [
        (gone(ANN, left_turn=8), [1, 2, 2]),
        (gone(ANN, left_turn=7), [3, 1, 1]),
        (away(ANN, left_turn=3), [1, 2, 2]),
        (gone(ANN), [1, 2, 2]),
    ],
    ids=["left after", "left in that turn", "only away", "forgotten"],
)
def test_a_place_earned_by_going_out_stands_unless_its_player_had_left_first(first, places):
    assert placing.places(palace(first, BO, CY, out=(0,), exit_turns=(7,))) == places


def test_so_it_does_at_a_table_stored_without_the_turns_in_which_seats_went_out():
    assert placing.places(palace(gone(ANN, left_turn=1), BO, CY, out=(0,))) == [1, 2, 2]


@pytest.mark.parametrize("ending", [CLAIMED, GAVE_WAY])
def test_the_last_person_left_comes_first_of_those_who_have_not_gone_out(ending):
    table = finished(scored(gone(BO), "easy", latecomer(CY), ANN), ending)
    assert placing.places(table) == [4, 2, 3, 1]
    table = replace(palace(gone(BO), "easy", "easy", "easy", ANN, out=(2, 1)), ending=ending)
    assert placing.places(table) == [5, 2, 1, 4, 3]


@pytest.mark.parametrize(
    ("table", "by_staying", "only_against_leavers"),
    [
        (finished(under_way(ANN, gone(BO)), CLAIMED), True, False),
        (finished(under_way(ANN, gone(BO)), GAVE_WAY), True, False),
        (finished(under_way(ANN, gone(BO))), False, True),
        (finished(scored(ANN, BO)), False, False),
        (finished(scored(ANN, excused(BO)), GAVE_WAY), False, False),
        (finished(scored(away(ANN), away(BO)), GAVE_WAY), False, True),
        (finished(under_way(ANN, "easy"), GAVE_WAY), False, False),
    ],
)
def test_what_a_game_cut_short_means_to_those_who_stayed(table, by_staying, only_against_leavers):
    assert placing.won_by_staying(table) == by_staying
    assert placing.only_against_leavers(table) == only_against_leavers


def test_places_and_forfeits_stand_once_they_are_stored():
    table = played_out(ANN, gone(BO), recorded=ResultSummary((), "", (2, 1), frozenset({0})))
    assert (placing.places(table), forfeits(table)) == ([2, 1], [0])
    table = replace(table, recorded=ResultSummary((), ""))
    assert (placing.places(table), forfeits(table)) == ([1, 2], [1])


@pytest.mark.parametrize(
    ("table", "is_draw"),
    [
        (played_out(ANN, BO, "easy", scores=(1, 1, 2)), True),
        (played_out(ANN, BO, "easy", scores=(1, 1, 0)), False),
        (played_out(ANN, BO), False),
        (played_out(ANN, "easy", scores=(1, 1)), True),
        (played_out(ANN, "easy"), False),
        (finished(under_way(ANN, BO)), False),
    ],
)
def test_a_draw_is_a_first_place_shared_by_all_the_people_or_alone_by_all(table, is_draw):
    assert placing.is_draw(table) == is_draw


def test_the_outcome_counts_a_latecomers_seat_as_its_computers():
    table = played_out(gone(ANN), excused(BO), latecomer(CY), "hard", hinted=True, restored=True)
    finishers = (
        Finisher(0, ANN, "Player 11", None, 4, True, (0,)),
        Finisher(1, BO, "Player 12", None, 1, False, (1,), touched=False, excused=True),
        Finisher(2, None, "Player 13", "easy", 2, False, (2,)),
        Finisher(3, None, "Computer hard", "hard", 3, False, (3,)),
    )
    assert placing.outcome(replace(table, have_played=frozenset({0, 2, 3}))) == Outcome(
        5, 1, "golf", "6 cards", NOW, hinted=True, complete=True, finishers=finishers, restored=True
    )
    cut_short = placing.outcome(finished(under_way(ANN, BO)))
    assert (cut_short.complete, cut_short.only_against_leavers) == (False, True)
