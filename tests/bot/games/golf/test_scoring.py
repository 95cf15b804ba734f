import pytest

from bot.games.golf import GolfOptions, card_value, score
from tests.bot.games.text import cards


def scored(layout, **options):
    held = cards(layout.replace("/", " "))
    return score(held, GolfOptions(cards=len(held), **options))


def values(text, **options):
    return [card_value(card.rank, GolfOptions(**options)) for card in cards(text)]


def test_an_ace_is_one_a_two_minus_two_a_jack_or_queen_ten_and_a_king_nothing():
    assert values("A 2 J Q K") == [1, -2, 10, 10, 0]


def test_three_to_ten_count_their_number():
    assert values("3 4 5 6 7 8 9 10") == [3, 4, 5, 6, 7, 8, 9, 10]


def test_jokers_are_worth_minus_five_and_twos_then_count_two():
    assert values("Joker 2", jokers=True) == [-5, 2]


@pytest.mark.parametrize(
    ("layout", "points"),
    [
        ("K 5 7 / K 3 9", 24),
        ("2 5 5 / 2 5 5", 0),
        ("2 K K / A K K", -1),
        ("J A 3 / 4 2 5", 21),
        ("10 J A / Q J A", 20),
    ],
)
def test_a_column_whose_cards_are_all_of_one_rank_scores_nothing(layout, points):
    assert scored(layout) == points


def test_a_column_of_jokers_scores_nothing_too():
    assert scored("Joker K K / Joker K A", jokers=True) == 1


def test_a_row_does_not_cancel():
    assert scored("9 9 9 / K K K") == 27


def test_with_nine_cards_a_column_needs_all_three():
    assert scored("9 8 K / 9 8 K / 9 K K") == 16


@pytest.mark.parametrize(
    ("layout", "points"),
    [
        ("5 6 A / 5 6 3", 4),
        ("5 5 A / 5 5 3", -6),
        ("5 5 5 / 5 5 5", -10),
        ("5 5 5 5 / 5 5 5 5", -20),
        ("5 9 5 9 / 5 9 5 9", -20),
        ("5 K 5 / 5 A 5 / 5 K 5", -9),
    ],
)
def test_with_double_pair_two_or_three_columns_of_one_rank_score_minus_ten_and_four_minus_twenty(
    layout, points
):
    assert scored(layout, double_pair=True) == points


def test_with_four_cards_twos_count_two_and_columns_do_not_cancel():
    assert scored("2 9 / 2 9") == 22


def test_with_four_cards_double_pair_does_not_apply():
    assert scored("5 5 / 5 5", double_pair=True) == 20
