"""What a game adds to its people's careers, with no database."""

from dataclasses import replace

import pytest

from bot.results.careers import Career, Scores, Tally
from bot.results.outcome import Caveat, CountsAs
from bot.results.ratings import Rating, rated_against
from tests.bot.results.builders import for_some, unrated_between
from tests.support.outcomes import ANN, BO, CY, outcome

WON, LOST = Tally(games=1, wins=1, streak=1, best_streak=1), Tally(games=1)


def careers_after(game, rate=True):
    careers = {each.seat: Career() for each in game.people}
    game.add_to(careers, rate=rate)
    return list(careers.values())


def test_among_people_computers_take_no_place_and_leavers_are_last():
    game = outcome("hard", ANN, BO, "easy", CY, left=[ANN])
    assert game.places_among_people() == {1: 3, 2: 1, 4: 2}


@pytest.mark.parametrize(
    ("game", "tallies"),
    [
        (outcome("hard", ANN, BO, CY), [WON, LOST, LOST]),
        (outcome(ANN, BO, CY, places=[1, 1, 3]), [WON, WON, LOST]),
        (outcome(ANN, BO, places=[1, 1]), [LOST, LOST]),
        (outcome(ANN, BO, left=[ANN]), [LOST, WON]),
        (outcome(ANN, BO, left=[ANN, BO]), [LOST, LOST]),
        (for_some(outcome(ANN, BO, left=[BO]), Caveat.STAYED, 0), [Tally(), LOST]),
        (unrated_between(outcome(ANN, BO, CY), 0, 1), [WON, LOST, LOST]),
    ],
)
def test_a_win_is_staying_and_coming_first_ahead_of_someone(game, tallies):
    assert [career.social for career in careers_after(game)] == tallies


def test_a_game_is_rated_against_its_rivals_as_they_stood_before_it():
    game = outcome(ANN, BO, CY, scores=[[1], [2], [3]])
    first, second, third = careers_after(unrated_between(unrated_between(game, 0, 2), 1, 2))
    assert first.rating == rated_against(Rating(), 1, [(Rating(), 2)], forfeit=False)
    assert second.rating == rated_against(Rating(), 2, [(Rating(), 1)], forfeit=False)
    assert third == Career()
    assert {career.rating for career in careers_after(game, rate=False)} == {Rating()}


@pytest.mark.parametrize(
    "game",
    [
        outcome(ANN, "easy", scores=[[1], [2]], counts_as=CountsAs.UNRATED),
        outcome(ANN, "easy", scores=[[1], [2]], counts_as=CountsAs.HINTED),
        outcome(ANN, BO, scores=[[1], [2]], counts_as=CountsAs.FRIENDLY),
        outcome("easy", ANN, left=[ANN], counts_as=CountsAs.FRIENDLY),
    ],
    ids=["unrated", "won with a hint", "friendly", "friendly and lost to a computer"],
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
            ({"counts_as": counts_as, **loss}, LOST)
            for counts_as in (CountsAs.SOLO, CountsAs.HINTED)
            for loss in ({"left": [ANN]}, {"places": [2, 1, 3]})
        ),
    ],
)
def test_alone_a_win_is_staying_and_coming_first_and_it_counts_at_the_hardest_level(how, tally):
    game = outcome(ANN, "hard", "normal", **how)
    assert careers_after(game) == [Career(solo=tally, levels={"hard": tally})]


@pytest.mark.parametrize(
    ("how", "scores"),
    [
        ({}, {"6 cards": Scores(2, 9, 4, {2: 9})}),
        ({"complete": False}, {"6 cards": Scores(2, 9, 4)}),
        ({"counts_as": CountsAs.HINTED}, {}),
        ({"left": [ANN]}, {}),
        ({"scoring": None}, {}),
    ],
)
def test_holes_count_for_someone_who_played_them_without_a_hint(how, scores):
    (career,) = careers_after(outcome("easy", ANN, scores=[[0, 0], [4, 5]], **how))
    assert career.solo == replace(LOST, scores=scores)
