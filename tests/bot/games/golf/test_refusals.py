import pytest

from bot.games import new_game
from tests.bot.games.golf.positions import PLAIN, position
from tests.bot.games.text import play, refusal

FLIP_TWO = "Flip two different cards from 1 to 6, such as 1 and 2."
LOOK = "Look at your cards 3 and 4, then say ready."
DRAW = "Draw from the stock or the discard pile."
REPLACE = "Replace a card from 1 to 6"


@pytest.mark.parametrize(
    ("cards", "move", "answer"),
    [
        (6, "draw stock", f"Your opening comes first. {FLIP_TWO}"),
        (6, "flip 1", f"That isn't an opening. {FLIP_TWO}"),
        (6, "flip 2 2", f"That isn't an opening. {FLIP_TWO}"),
        (6, "flip 1 7", f"There is no position 7. {FLIP_TWO}"),
        (6, "ready", f"Only four-card Golf has `ready`. {FLIP_TWO}"),
        (8, "flip 1 2", "That isn't an opening. Flip one column, such as 1 and 5."),
        (4, "flip 1 2", f"In four-card Golf the cards stay face down. {LOOK}"),
        (4, "knock", f"Your opening comes first. {LOOK}"),
    ],
)
def test_a_refusal_in_the_opening_says_why_and_what_would_work(cards, move, answer):
    assert refusal(new_game("golf", 2, "seed", {"cards": cards}), move) == answer


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("replace 1", "You haven't drawn a card yet."),
        ("discard", "You haven't drawn a card yet."),
        ("flip 5 6", "You have made your opening."),
        ("knock", "Knocking takes four-card Golf, or the rule Knock."),
    ],
)
def test_a_refusal_before_the_draw_says_why_and_what_would_work(move, cause):
    assert refusal(position(PLAIN, PLAIN), move) == f"{cause} {DRAW}"


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("draw stock", "You have already drawn."),
        ("replace 7", "There is no position 7."),
        ("replace 0", "There is no position 0."),
        ("discard flip 5", "At this table a discard turns nothing up."),
    ],
)
def test_a_refusal_after_the_draw_says_why_and_what_would_work(move, cause):
    game = play(position(PLAIN, PLAIN), "draw stock")
    assert refusal(game, move) == f"{cause} {REPLACE}, or discard."


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("discard", "Under the rule Forced flip, a discard also turns a card up."),
        ("discard flip 1", "Position 1 is already face up."),
        ("discard flip 9", "There is no position 9."),
    ],
)
def test_a_refusal_under_a_forced_flip_names_the_cards_that_can_be_flipped(move, cause):
    game = play(position(PLAIN, PLAIN, forced_flip=True), "draw stock")
    assert refusal(game, move) == f"{cause} {REPLACE}, or discard and flip 5 or 6."


def test_a_card_from_the_discard_pile_cannot_go_straight_back():
    assert refusal(play(position(PLAIN, PLAIN), "draw discard"), "discard") == (
        f"A card taken from the discard pile can't go straight back. {REPLACE}."
    )


def test_a_second_knock_is_refused():
    game = play(position(*["(3) (4) / (5) (6)"] * 2), "knock")
    assert refusal(game, "knock") == f"Somebody has already knocked. {DRAW}"


def test_a_move_out_of_turn_is_refused():
    assert refusal(position(PLAIN, PLAIN), "draw stock", seat=1) == "It isn't your turn."
