"""A typed move may leave out its verb, or have it in the player's language."""

import pytest

from bot.games import AmbiguousMove, IllegalMove, new_game
from bot.games.typed_words import vocabulary_of
from bot.language.catalogues import voice_of
from tests.bot.games.golf import positions as golf
from tests.bot.games.palace import positions as palace
from tests.bot.games.text import play

POSITIONS = {
    "golf opening": lambda: new_game("golf", 2, "seed"),
    "to draw": lambda: golf.position(golf.PLAIN, golf.PLAIN),
    "drawn": lambda: play(golf.position(golf.PLAIN, golf.PLAIN), "draw stock"),
    "must flip": lambda: play(
        golf.position(golf.PLAIN, golf.PLAIN, forced_flip=True), "draw stock"
    ),
    "palace opening": lambda: palace.opening("4 7 7 | K 9 9 | 2 2 2", palace.PLAIN),
    "sevens": lambda: palace.position("2 7 7 8", palace.PLAIN),
    "face up": lambda: palace.position("| 9 | 2", palace.PLAIN, pile="K"),
    "face down": lambda: palace.position("| | 4 5 6", palace.PLAIN),
}


@pytest.mark.parametrize(
    ("position", "language", "typed", "meant"),
    [
        ("golf opening", "en", "1 4", "flip 1 4"),
        ("golf opening", "en", "14", "flip 1 4"),
        ("golf opening", "en", "Turn up 4 and 1", "flip 1 4"),
        ("to draw", "en", "deck", "draw stock"),
        ("to draw", "en", "draw pile", "draw discard"),
        ("to draw", "en", "discard pile", "draw discard"),
        ("drawn", "en", "#3", "replace 3"),
        ("drawn", "en", "swap 3", "replace 3"),
        ("must flip", "en", "discard 5", "discard flip 5"),
        ("must flip", "en", "1", "replace 1"),
        ("palace opening", "en", "4 k", "swap 4 K"),
        ("sevens", "en", "two sevens", "play 7 7"),
        ("sevens", "en", "2", "play 2"),
        ("face up", "en", "pick up nine", "pickup 9"),
        ("face down", "en", "2", "blind 2"),
        ("golf opening", "de", "aufdecken 1 und 4", "flip 1 4"),
        ("to draw", "de", "Ablage", "draw discard"),
        ("must flip", "de", "abwerfen aufdecken 5", "discard flip 5"),
        ("sevens", "de", "7 7 spielen", "play 7 7"),
        ("palace opening", "fr", "pret", "ready"),
        ("face down", "es", "a ciegas 3", "blind 3"),
        ("drawn", "pt_BR", "trocar 3", "replace 3"),
        ("palace opening", "pt_BR", "trocar 4 9", "swap 4 9"),
        ("sevens", "ru", "сыграть 8", "play 8"),
    ],
)
def test_the_position_says_what_is_meant(position, language, typed, meant):
    vocabulary = vocabulary_of(voice_of(language))
    assert str(POSITIONS[position]().meant_move(0, typed, vocabulary)) == meant


@pytest.mark.parametrize(
    ("position", "typed", "why"),
    [
        ("golf opening", "1 7", "There is no position 7."),
        ("drawn", "9", "There is no position 9."),
        ("drawn", "deck", "You have already drawn."),
        ("to draw", "dance", "Draw from `stock` or from `discard`. Golf's moves are"),
        ("to draw", "", "Golf's moves are"),
        ("sevens", "7 8", "The cards of one play share a rank"),
        ("sevens", "K", "You don't have a king in your hand."),
        ("face up", "9", "A 9 can't go on a king. You can pick up the pile with your 9."),
    ],
)
def test_a_move_without_a_verb_is_refused_with_its_reason(position, typed, why):
    game = POSITIONS[position]()
    with pytest.raises(IllegalMove) as refused:
        game.play(0, game.meant_move(0, typed))
    assert str(refused.value).startswith(why)


def test_a_position_that_fits_two_verbs_is_refused_with_both():
    with pytest.raises(AmbiguousMove, match="Type `replace 5` or `discard flip 5`"):
        POSITIONS["must flip"]().meant_move(0, "5")
