import pytest

from bot.results.storing import ResultSummary
from bot.tables import Ending
from bot.tables.steps import placing, play
from tests.bot.games.palace.positions import PLAIN, position
from tests.bot.tables.steps.builders import (
    ANN,
    BO,
    CY,
    DEE,
    FORGOTTEN,
    NOW,
    away,
    dealt,
    finished,
    gone,
    latecomer,
    played_out,
    scored,
    seat,
    under_way,
    with_deal,
    with_game,
)

CLAIMED, STOPPED = Ending.CLAIMED, Ending.STOPPED


def forfeits(table):
    return [index for index in range(len(table.seats)) if placing.forfeits(table, index)]


def palace(*players, out, how=Ending.ENDED):
    """Palace, in which the seats `out` went out in turn 7."""
    table = with_game(under_way(*players, game="palace"), out=out)
    return finished(with_deal(table, exit_turns=(7,) * len(out)), how)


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
        (played_out(gone(ANN, left_turn=9), away(BO, left_turn=3), CY), [2, 2, 1], [0, 1]),
        (played_out(gone(ANN), "easy", BO), [3, 1, 2], [0]),
        (played_out(FORGOTTEN, BO), [2, 1], [0]),
        (played_out(seat(ANN, missed=2), BO), [1, 2], []),
        (played_out(gone(latecomer(ANN)), BO, CY), [1, 2, 3], []),
        (finished(scored(ANN, "easy"), Ending.IDLE), [2, 1], [0]),
        (finished(scored(gone(ANN), away(BO), CY), STOPPED), [3, 1, 2], [0]),
        (finished(scored(gone(ANN), away(BO), CY), Ending.REMOVED), [3, 1, 2], [0]),
    ],
)
def test_those_who_left_share_the_last_place_as_do_those_away_unless_it_was_stopped(
    table, places, left
):
    assert (placing.places(table), forfeits(table)) == (places, left)


def test_when_everybody_has_left_the_first_to_go_is_last():
    table = scored(gone(ANN, left_turn=1), gone(BO, left_turn=5), gone(CY), "easy")
    assert placing.places(finished(table)) == [3, 2, 4, 1]


def test_palace_cut_short_is_placed_by_who_is_out_and_then_by_cards_left():
    game = position(PLAIN, "4", "", "4 5")
    table = with_deal(under_way(ANN, BO, CY, DEE, game="palace"), game=game, exit_turns=(1,))
    assert placing.places(finished(table)) == [4, 2, 1, 3]


@pytest.mark.parametrize(
    ("first", "places"),
    [
        (gone(ANN, left_turn=8), [1, 2, 2]),
        (gone(ANN, left_turn=7), [3, 1, 1]),
        (away(ANN, left_turn=3), [3, 1, 1]),
        (FORGOTTEN, [1, 2, 2]),
    ],
    ids=["left after", "left in that turn", "away since before", "forgotten"],
)
def test_a_place_earned_by_going_out_stands_unless_its_player_had_gone_first(first, places):
    assert placing.places(palace(first, BO, CY, out=(0,))) == places


def test_whoever_claims_comes_first_of_those_who_have_not_gone_out():
    table = finished(scored(gone(BO), "easy", latecomer(CY), ANN), CLAIMED)
    assert placing.places(table) == [4, 2, 3, 1]
    table = palace(gone(BO), "easy", "easy", gone(CY, left_turn=8), ANN, out=(3, 1), how=CLAIMED)
    assert placing.places(table) == [5, 2, 4, 1, 3]


@pytest.mark.parametrize(
    ("table", "only_against_leavers"),
    [
        (finished(under_way(ANN, gone(BO)), CLAIMED), False),
        (finished(under_way(ANN, gone(BO))), True),
        (finished(scored(ANN, gone(BO))), False),
        (finished(scored(ANN, gone(BO)), STOPPED), True),
        (finished(scored(ANN, gone(BO)), Ending.REMOVED), True),
    ],
)
def test_a_stop_or_an_end_with_no_standings_counts_only_against_leavers(
    table, only_against_leavers
):
    assert placing.only_against_leavers(table) == only_against_leavers


def test_a_result_stands_once_it_is_stored():
    stored = ResultSummary((), "", (2, 1), frozenset({0}), only_against_leavers=True)
    table = played_out(ANN, gone(BO)).with_stage(result=stored)
    assert (placing.places(table), forfeits(table)) == ([2, 1], [0])
    assert placing.only_against_leavers(table)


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
