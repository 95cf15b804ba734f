"""What a game adds to its people's careers, with no database."""

from dataclasses import replace

import pytest

from bot.results.careers import Career, Scores, Tally
from bot.results.outcome import Caveat
from bot.results.ratings import Rating, rated_against
from tests.bot.results.builders import untouched, with_finisher
from tests.support.outcomes import ANN, BO, CY, outcome

WON, LOST = Tally(games=1, wins=1, streak=1, best_streak=1), Tally(games=1)


def excused(game, index):
    return with_finisher(game, index, excused=True)


def careers_after(game, rate=True, **how):
    careers = [Career() for _ in game.people]
    game.add_to(careers, rate=rate, **how)
    return careers


def test_among_people_computers_take_no_place_and_leavers_are_last():
    assert outcome("hard", ANN, BO, "easy", CY, left=[ANN]).places_among_people() == [3, 1, 2]


@pytest.mark.parametrize(
    ("game", "caveats", "rivals"),
    [
        (outcome(ANN, "easy", BO), [None, None], [{1}, {0}]),
        (untouched(outcome(ANN, "easy"), 0), [None], [set()]),
        (outcome(ANN, BO, restored=True), [Caveat.RESTORED] * 2, [set(), set()]),
        (untouched(outcome(ANN, BO), 1), [Caveat.UNOPPOSED, Caveat.UNTOUCHED], [set(), set()]),
        (untouched(outcome(ANN, BO, CY), 1), [None, Caveat.UNTOUCHED, None], [{2}, set(), {0}]),
        (excused(outcome(ANN, BO, CY), 1), [None, Caveat.EXCUSED, None], [{2}, set(), {0, 1}]),
        (excused(outcome(ANN, BO, places=[1, 1]), 1), [None, Caveat.EXCUSED], [set(), set()]),
        (
            outcome(ANN, BO, left=[BO], only_against_leavers=True),
            [Caveat.STAYED, None],
            [set(), {0}],
        ),
    ],
)
def test_for_whom_and_against_whom_a_game_counts(game, caveats, rivals):
    assert ([game.caveat(each) for each in game.people], game.rivals()) == (caveats, rivals)


@pytest.mark.parametrize(
    ("game", "tallies"),
    [
        (outcome("hard", ANN, BO, CY), [WON, LOST, LOST]),
        (outcome(ANN, BO, CY, places=[1, 1, 3]), [WON, WON, LOST]),
        (outcome(ANN, BO, places=[1, 1]), [LOST, LOST]),
        (outcome(ANN, BO, left=[ANN]), [LOST, WON]),
        (outcome(ANN, BO, left=[ANN, BO]), [LOST, LOST]),
        (untouched(outcome(ANN, BO, CY), 0), [Tally(), WON, LOST]),
        (excused(outcome(ANN, BO, CY), 0), [Tally(), LOST, LOST]),
    ],
)
def test_a_win_is_staying_and_coming_first_of_those_who_took_part_ahead_of_someone(game, tallies):
    assert [career.social for career in careers_after(game)] == tallies


def test_a_game_is_rated_against_the_given_rivals_as_they_stood_before_it():
    game = outcome(ANN, BO, CY, scores=[[1], [2], [3]])
    first, second, third = careers_after(game, rivals=[{1}, {0}, set()])
    assert first.rating == rated_against(Rating(), 1, [(Rating(), 2)], forfeit=False)
    assert second.rating == rated_against(Rating(), 2, [(Rating(), 1)], forfeit=False)
    assert third == Career(social=Tally(scores={"6 cards": Scores(1, 3, 3, {1: 3})}))
    assert {career.rating for career in careers_after(game, rate=False)} == {Rating()}


@pytest.mark.parametrize(
    "game",
    [
        outcome(ANN, "easy", scores=[[1], [2]], restored=True),
        outcome(ANN, "easy", scores=[[1], [2]], hinted=True),
        untouched(outcome(ANN, BO, scores=[[1], [2]]), 1),
    ],
    ids=["restored", "won with a hint", "unopposed"],
)
def test_a_game_adds_nothing_at_all_if_it_is(game):
    assert careers_after(game) == [Career()] * len(game.people)


@pytest.mark.parametrize(
    ("how", "tally"),
    [
        ({}, WON),
        ({"places": [1, 1, 3]}, WON),
        ({"places": [1, 1, 1]}, LOST),
        *(
            ({"hinted": hinted, **loss}, LOST)
            for hinted in (False, True)
            for loss in ({"complete": False}, {"left": [ANN]}, {"places": [2, 1, 3]})
        ),
    ],
)
def test_alone_only_a_finished_game_is_won_and_it_counts_at_the_hardest_level(how, tally):
    game = outcome(ANN, "hard", "normal", **how)
    assert careers_after(game) == [Career(solo=tally, levels={"hard": tally})]


@pytest.mark.parametrize(
    ("how", "scores"),
    [
        ({}, {"6 cards": Scores(2, 9, 4, {2: 9})}),
        ({"complete": False}, {"6 cards": Scores(2, 9, 4)}),
        ({"hinted": True}, {}),
        ({"left": [ANN]}, {}),
        ({"scoring": None}, {}),
    ],
)
def test_holes_count_for_someone_who_played_them_without_a_hint(how, scores):
    (career,) = careers_after(outcome("easy", ANN, scores=[[0, 0], [4, 5]], **how))
    assert career.solo == replace(LOST, scores=scores)
