"""Ratings over any places, ties and forfeits."""

from itertools import combinations
from random import Random
from statistics import fmean

import pytest

from bot.games.game import places_by
from bot.results.ratings import Rating, rated_against


def rated(ratings, places, forfeits):
    """Everybody's rating after a game."""
    everyone = list(zip(ratings, places, strict=True))
    return [
        rated_against(*everyone[index], everyone[:index] + everyone[index + 1 :], forfeit=forfeit)
        for index, forfeit in enumerate(forfeits)
    ]


def any_rating(rng):
    return Rating(rng.uniform(10, 40), rng.uniform(1, 8.3), rng.randrange(50))


def any_finish(rng):
    """Places as a table gives them, with leavers last, and who those are."""
    forfeits = [rng.random() < 0.2 for _ in range(rng.randint(2, 12))]
    return places_by([(left, 0 if left else rng.randrange(6)) for left in forfeits]), forfeits


def test_five_newcomers_with_a_shared_first_place():
    after = rated([Rating()] * 5, [1, 1, 3, 4, 5], [False] * 5)
    assert [each.shown - 1500 for each in after] == [90, 90, 29, -38, -171]


def test_of_rivals_who_share_a_place_the_stronger_is_taken_to_be_ahead():
    def after(strong_place, weak_place):
        rivals = [(Rating(mu=20), weak_place), (Rating(mu=30), strong_place)]
        return rated_against(Rating(), 3, rivals, forfeit=False)

    assert after(1, 1) == after(1, 2) != after(2, 1)


@pytest.mark.parametrize("seed", range(30))
def test_among_equals_a_better_place_gains_more_and_a_shared_one_gains_the_mean(seed):
    rng = Random(seed)
    places, forfeits = any_finish(rng)
    old, count = any_rating(rng), len(places)
    after = rated([old] * count, places, forfeits)
    untied = rated([old] * count, range(1, count + 1), [False] * count)
    for place, left, new in zip(places, forfeits, after, strict=True):
        mean = fmean(each.mu for each in untied[place - 1 :][: places.count(place)])
        assert new.mu == pytest.approx(min(mean, old.mu) if left else mean)
    for better, worse in combinations(sorted(range(count), key=places.__getitem__), 2):
        assert (after[better].mu > after[worse].mu) == (places[better] < places[worse])


@pytest.mark.parametrize("seed", range(30))
def test_among_any_ratings_seats_do_not_matter_and_no_leaver_gains(seed):
    rng = Random(seed)
    places, forfeits = any_finish(rng)
    before = [any_rating(rng) for _ in places]
    after = rated(before, places, forfeits)
    assert rated(before[::-1], places[::-1], forfeits[::-1]) == after[::-1]
    for old, new, place, left in zip(before, after, places, forfeits, strict=True):
        assert new.games == old.games + 1 and new.sigma > 0
        if left:
            assert new.mu <= old.mu
        elif place == 1 and places.count(1) == 1:
            assert new.mu > old.mu
        elif place == len(places):
            assert new.mu < old.mu
