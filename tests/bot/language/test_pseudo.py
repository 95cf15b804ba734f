"""The pseudo-language's checkers find what they are for, and pass what is sound."""

import pytest

from bot.games import Card, Rank, Suit
from bot.games.words import both, joined, laid_out, ordinal, phrase, sentences
from bot.render.drawing.runs import LETTERING
from bot.render.text import bold, lines, shown, whose_turn
from tests.support.pseudo_language import LETTERS, Pseudo, spliced, untranslated

KING = Card(Rank.KING, Suit.SPADES)
OVER = phrase("The game is over.")
LABEL = phrase("No stock")


def turn_of(name):
    return whose_turn([0], [name])


def test_it_is_written_in_letters_that_the_picture_has():
    assert Pseudo().say(turn_of(Rank.KING.spoken)) == "«Íť íš ¡á ķíńğ¿'š ťúřń.»"
    assert all(LETTERING.match(chr(letter)) for letter in [*LETTERS.values(), *map(ord, "«»¡¿")])


@pytest.mark.parametrize(
    ("words", "english"),
    [
        (f"{OVER}!", ["The", "game", "is", "over"]),
        (phrase("Never extracted"), ["Never", "extracted"]),
        (turn_of("nobody"), ["nobody"]),
        (turn_of("Anne"), ["Anne"]),
        (turn_of(f"`{KING}`"), ["K"]),
        (lines(OVER, "`flip`"), ["flip"]),
        (lines("```", "Hole 1", "```"), ["Hole"]),
        (turn_of(both(["Ann", shown(KING), Rank.ACE, ordinal(2)])), []),
        (sentences(OVER, "<@1> <t:1:R> </golf start:1> `/palace play`"), []),
    ],
)
def test_english_that_escaped_is_found(words, english):
    assert untranslated(Pseudo().say(words), ["Ann"]) == english


@pytest.mark.parametrize(
    "words",
    [
        turn_of(LABEL),
        turn_of(both([OVER, "Ann"])),
        sentences(LABEL, OVER),
        sentences(bold("Ann"), LABEL),
        sentences(LABEL, Rank.KING.spoken),
        joined(", ", [LABEL, LABEL]),
        both([LABEL, LABEL]),
        laid_out("{label} 5", label=LABEL),
    ],
)
def test_a_splice_is_found(words):
    assert spliced(Pseudo().say(words))


@pytest.mark.parametrize(
    "words",
    [
        turn_of(both([Rank.KING.spoken, shown(KING), 7, "Ann"])),
        sentences(bold(OVER), OVER, LABEL),
        joined(" · ", [LABEL, "Ann", LABEL]),
        lines(LABEL, LABEL),
        laid_out("-# 💡 {label}", label=LABEL),
        laid_out("1. {label}. {label}", label=LABEL),
        laid_out("Ann ({label})", label=LABEL),
    ],
)
def test_whole_sentences_side_by_side_are_no_splice(words):
    assert not spliced(Pseudo().say(words))


def test_it_knows_what_it_has_not_said():
    voice = Pseudo()
    assert any(line.endswith(" No stock") for line in voice.unsaid("bot/render"))
    voice.say(LABEL)
    assert not any(line.endswith(" No stock") for line in voice.unsaid("bot/render"))
