from itertools import permutations
from random import Random
from statistics import fmean

import pytest

from bot.computer import choose_move
from bot.computer.golf.odds import Odds
from bot.games import Rank
from bot.games.cards import packs
from bot.games.golf import score
from tests.bot.computer.playing import moments
from tests.bot.computer.positions import cards, golf

THEIRS = "9 8 ? / ? ? ?"


def move(level, view, seed=0):
    return str(choose_move(view, level, Random(seed)))


@pytest.mark.parametrize(
    ("mine", "drawn", "expected"),
    [
        ("Q 7 ? / ? ? ?", "7", "replace 5"),  # A pair comes first,
        ("Q 7 ? / ? ? ?", "6", "replace 1"),  # then saving four or more,
        ("7 6 ? / ? ? ?", "4", "replace 3"),  # then the first face-down card.
        ("7 6 ? / ? ? ?", "5", "discard"),
        ("A 2 ? / ? ? ?", "2", "replace 3"),  # Twos are not worth pairing.
        ("Q 6 ? / Q ? ?", "A", "replace 2"),  # A matched column is left alone.
    ],
)
def test_thumb_follows_its_rules_in_order(mine, drawn, expected):
    assert move("thumb", golf(mine, THEIRS, "J", drawn)) == expected


def test_thumb_takes_the_discard_only_if_it_has_a_place():
    assert move("thumb", golf("7 6 ? / ? ? ?", THEIRS, "7")) == "draw discard"
    assert move("thumb", golf("7 6 ? / ? ? ?", THEIRS, "5")) == "draw stock"


def test_lookahead_goes_out_whenever_that_lowers_its_own_score_but_hard_looks_at_the_others():
    behind = golf("Q J 5 / 9 8 ?", "K K ? / 2 ? ?", "Q", drawn="5")
    assert move("lookahead", behind) == "replace 6"
    assert move("hard", behind) != "replace 6"


def test_hard_goes_out_when_it_is_far_ahead():
    assert move("hard", golf("K A 2 / K A ?", "Q J ? / ? 9 ?", "8", drawn="5")) == "replace 6"


def test_hard_does_not_go_out_of_the_last_hole_into_a_lost_match():
    def last_hole(my_total):
        holes = ((my_total, 20), *[(0, 0)] * 7)
        return golf("K A 3 / K 4 ?", "3 5 ? / 4 A ?", "8", "5", hole=8, holes=holes)

    assert move("hard", last_hole(my_total=10)) == "replace 6"
    assert move("hard", last_hole(my_total=45)) != "replace 6"


def test_hard_knocks_on_a_low_score_and_not_on_a_high_one():
    assert move("hard", golf("K A / A 2", "? ? / ? ?", "9", options={"cards": 4})) == "knock"
    assert move("hard", golf("Q 9 / J 8", "? ? / ? ?", "9", options={"cards": 4})) != "knock"


def test_easy_never_breaks_a_pair_or_covers_a_low_card_with_a_queen():
    view = golf("9 K ? / 9 ? ?", THEIRS, "J", drawn="Q")
    assert not {move("easy", view, seed) for seed in range(200)} & {
        "replace 1",
        "replace 2",
        "replace 4",
    }


@pytest.mark.parametrize(
    ("mine", "theirs", "options"),
    [
        ("7 2 K / ? ? 4", "7 8 2 / 3 3 3", {}),
        ("7 ? K / 7 ? 4", "7 8 2 / 3 3 3", {"jokers": True}),
        ("7 7 K / 7 7 ?", "5 8 2 / 3 3 3", {"double_pair": True}),
        ("7 5 K / 7 ? 4 / ? 5 4", "A 8 2 / 3 3 3 / 9 9 9", {"cards": 9}),
        ("? ? / 2 2", "7 8 / 2 3", {"cards": 4}),
    ],
)
def test_the_expected_score_is_the_average_over_every_way_the_unseen_cards_can_lie(
    mine, theirs, options
):
    view = golf(mine, theirs, "Q 5", options=options)
    unseen = list(packs(1, jokers=view.options.jokers))
    for card in filter(None, cards(f"{mine} {theirs} Q 5")):
        unseen.remove(next(each for each in unseen if each.rank is card.rank))
    scores = []
    for hidden in map(list, permutations(unseen, mine.count("?"))):
        scores.append(score([card or hidden.pop() for card in cards(mine)], view.options))
    odds = Odds(view)
    assert odds.score(odds.layouts[0]) == pytest.approx(fmean(scores))


def test_a_stock_made_of_the_discards_is_known_card_for_card():
    table = ("golf", 4, {"cards": 9, "holes": 1})
    views = (game.view(seat) for game, seat, _ in moments(table, "long"))
    view = next(view for view in views if view.reshuffled)
    ranks = [card.rank for card in view.reshuffled]
    assert Odds(view).in_stock[2:] == [ranks.count(rank) for rank in Rank]


def choice(level, view):
    return str(choose_move(view, level, Random(0)))


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_two_is_taken_or_left_by_what_it_scores_here(level):
    for value, expected in [(-2, "draw discard"), (2, "draw stock")]:
        view = golf("A A A / K K K", "9 8 ? / ? ? ?", "2", options={"two_value": value}, ended_by=1)
        assert choice(level, view) == expected


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_high_card_is_kept_to_cancel_a_row_or_a_pair(level):
    nine = {"cards": 9, "lines": True}
    view = golf("Q Q 4 / 3 A ? / K ? ?", "9 8 7 / ? ? ? / ? ? ?", "5", drawn="Q", options=nine)
    assert choice(level, view) == "replace 3"
    four = {"cards": 4, "four_pairs": True}
    assert (
        choice(level, golf("Q A / 4 K", "? ? / ? ?", "5", drawn="Q", options=four)) == "replace 3"
    )


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_with_six_cards_a_player_knocks_when_far_ahead_and_not_when_behind(level):
    good, bad, knock = "K K A / K ? ?", "9 8 J / 7 ? ?", {"knock": True, "out_penalty": 10}
    assert choice(level, golf(good, bad, "Q", options=knock)) == "knock"
    assert choice(level, golf(bad, good, "Q", options=knock)) != "knock"
