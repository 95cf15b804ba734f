import pytest

from bot.results.careers import Career, Scores, Tally
from bot.results.ratings import Rating


def test_scores_keep_the_best_hole_and_the_best_whole_round_of_each_length():
    scores = Scores()
    for holes, whole_round in (((4, 6), True), ((5, 7), True), ((4, 4), False), ((9,), True)):
        scores.add(holes, whole_round=whole_round)
    assert scores == Scores(holes=7, total=39, best_hole=4, best_rounds={2: 10, 1: 9})
    assert scores.average == 5.57
    scores.add((3, 5), whole_round=True)
    assert (scores.best_hole, scores.best_rounds[2]) == (3, 8)


@pytest.mark.parametrize(
    ("holes", "after"), [((0, 11), Scores(6, 31, 3)), ((0, 10), Scores(4, 20, 3))]
)
def test_forfeited_holes_count_only_if_they_make_the_average_worse(holes, after):
    scores = Scores(holes=4, total=20, best_hole=3)
    scores.add_forfeited(holes)
    assert scores == after


def test_a_loss_ends_a_streak_and_the_best_is_kept():
    tally = Tally()
    for won in (True, True, False, True):
        tally.add(won=won)
    assert tally == Tally(games=4, wins=3, streak=1, best_streak=2)


def test_the_usual_scoring_is_that_of_the_most_holes():
    assert Tally().usual_scoring is None
    assert Tally(scores={"a": Scores(1), "b": Scores(3), "c": Scores(2)}).usual_scoring == "b"


def test_a_win_over_a_computer_is_worth_three_of_the_level_below():
    levels = {"easy": Tally(wins=1), "normal": Tally(wins=10), "hard": Tally(wins=100)}
    assert Career(levels=levels).solo_points == 931


def test_a_career_is_ranked_only_by_what_it_has_played_and_an_average_from_27_holes():
    assert Career().standings() == {}
    social = Tally(games=3, wins=2, scores={"a": Scores(27, 100), "b": Scores(26, 100)})
    career = Career(Rating(mu=26, games=1), social, Tally(games=1), {"hard": Tally(wins=1)})
    assert career.standings() == {"average:a": -370, "rating": 1540, "wins": 2, "solo": 9}
