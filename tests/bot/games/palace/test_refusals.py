import pytest

from tests.bot.games.palace.positions import PLAIN, opening, position
from tests.bot.games.text import refusal


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("play 4", "Play starts when everyone is ready."),
        ("swap A K", "You don't have an ace in your hand."),
        ("swap 4 8", "You don't have an 8 face up."),
        ("swap 4 4", "Swapping two cards of one rank changes nothing."),
    ],
)
def test_a_refusal_in_the_opening_says_why_and_what_would_work(move, cause):
    assert refusal(opening("4 5 5 | 4 K K | 9 9 9", PLAIN), move) == (
        f"{cause} You can swap 4 or 5 from your hand for 4 or K on the table, or say ready."
    )


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("play 6", "A 6 can't go on a 9."),
        ("play K", "You don't have a king in your hand."),
        ("play J J", "You have only 1 of that rank in your hand."),
        ("pickup", "You have a card that fits, so you must play."),
        ("luck", "You have a card that fits, so you must play."),
        ("blind 1", "Your face-down cards come last."),
        ("ready", "The opening is over."),
    ],
)
def test_a_refusal_in_play_says_why_and_what_would_work(move, cause):
    game = position("2 6 J | K | K", PLAIN, pile="9", stock="5")
    assert refusal(game, move) == f"{cause} You can play J or 2."


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("pickup", "One of your face-up cards must go with the pile."),
        ("pickup K", "You don't have a king face up."),
        ("play K", "You don't have a king face up."),
        ("luck", "The stock is empty."),
    ],
)
def test_a_refusal_on_face_up_cards_names_them_and_no_face_down_card(move, cause):
    game = position("| 4 6 | K", PLAIN, pile="9")
    assert refusal(game, move) == f"{cause} You can pick up the pile with your 4 or 6."


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("play K", "You have only face-down cards left."),
        ("blind 3", "You have no face-down card at position 3."),
    ],
)
def test_a_refusal_on_face_down_cards_names_their_positions(move, cause):
    answer = refusal(position("| | K 4", PLAIN, pile="9"), move)
    assert answer == f"{cause} You can turn over face-down card 1 or 2."


def test_a_player_with_nothing_that_fits_is_told_of_both_ways_out():
    assert refusal(position("4", PLAIN, pile="A", stock="5"), "play 4") == (
        "A 4 can't go on an ace. You can pick up the pile, or try your luck."
    )


def test_a_refusal_names_the_card_under_an_invisible_three():
    game = position("4 A", PLAIN, pile="K 3", invisible_threes=True)
    assert refusal(game, "play 4") == (
        "A 4 can't go on a king. Here 3s are invisible, so the card beneath counts. You can play A."
    )


def test_an_empty_pile_cannot_be_picked_up():
    assert refusal(position("4", PLAIN, free_pickup=True), "pickup") == (
        "The pile is empty, so anything fits. You can play 4."
    )
