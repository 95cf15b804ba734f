"""Builds a language's `Vocabulary` from its catalogue.

Each message here is a comma-separated list of words, and a translation may list any number.
"""

import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TypeVar

from bot.games.cards import Rank
from bot.games.spelling import NOTATION, normalised
from bot.games.vocabulary import ENGLISH_WORDS, Vocabulary
from bot.games.words import Voice, Words, phrase_as

T = TypeVar("T")

_NAMES = {
    Rank.TWO: phrase_as("typed: all words for one card", "two, deuce"),
    Rank.THREE: phrase_as("typed: all words for one card", "three"),
    Rank.FOUR: phrase_as("typed: all words for one card", "four"),
    Rank.FIVE: phrase_as("typed: all words for one card", "five"),
    Rank.SIX: phrase_as("typed: all words for one card", "six"),
    Rank.SEVEN: phrase_as("typed: all words for one card", "seven"),
    Rank.EIGHT: phrase_as("typed: all words for one card", "eight"),
    Rank.NINE: phrase_as("typed: all words for one card", "nine"),
    Rank.TEN: phrase_as("typed: all words for one card", "ten"),
    Rank.JACK: phrase_as("typed: all words for one card", "jack"),
    Rank.QUEEN: phrase_as("typed: all words for one card", "queen"),
    Rank.KING: phrase_as("typed: all words for one card", "king"),
    Rank.ACE: phrase_as("typed: all words for one card", "ace"),
    Rank.JOKER: phrase_as("typed: all words for one card", "joker"),
}
_PLURALS = {
    Rank.TWO: phrase_as("typed: all words for several cards", "twos, deuces"),
    Rank.THREE: phrase_as("typed: all words for several cards", "threes"),
    Rank.FOUR: phrase_as("typed: all words for several cards", "fours"),
    Rank.FIVE: phrase_as("typed: all words for several cards", "fives"),
    Rank.SIX: phrase_as("typed: all words for several cards", "sixes"),
    Rank.SEVEN: phrase_as("typed: all words for several cards", "sevens"),
    Rank.EIGHT: phrase_as("typed: all words for several cards", "eights"),
    Rank.NINE: phrase_as("typed: all words for several cards", "nines"),
    Rank.TEN: phrase_as("typed: all words for several cards", "tens"),
    Rank.JACK: phrase_as("typed: all words for several cards", "jacks"),
    Rank.QUEEN: phrase_as("typed: all words for several cards", "queens"),
    Rank.KING: phrase_as("typed: all words for several cards", "kings"),
    Rank.ACE: phrase_as("typed: all words for several cards", "aces"),
    Rank.JOKER: phrase_as("typed: all words for several cards", "jokers"),
}
_COUNTS = {
    1: phrase_as("typed: all words for how many cards", "one"),
    2: phrase_as("typed: all words for how many cards", "two, pair of"),
    3: phrase_as("typed: all words for how many cards", "three"),
    4: phrase_as("typed: all words for how many cards", "four"),
    5: phrase_as("typed: all words for how many cards", "five"),
    6: phrase_as("typed: all words for how many cards", "six"),
    7: phrase_as("typed: all words for how many cards", "seven"),
    8: phrase_as("typed: all words for how many cards", "eight"),
}
_SUITS = phrase_as(
    "typed: all words for suits, before or after a rank",
    "spades, hearts, diamonds, clubs, of spades, of hearts, of diamonds, of clubs",
)
_LINKS = phrase_as("typed: all words between two cards", "and")
_PILES = {
    "stock": phrase_as("typed: all words for a pile", "stock, deck"),
    "discard": phrase_as("typed: all words for a pile", "discard, discard pile"),
}
_VERBS = {
    "flip": phrase_as("typed: all words for a kind of move", "flip"),
    "draw": phrase_as("typed: all words for a kind of move", "draw"),
    "replace": phrase_as("typed: all words for a kind of move", "replace"),
    "discard": phrase_as("typed: all words for a kind of move", "discard"),
    "knock": phrase_as("typed: all words for a kind of move", "knock"),
    "ready": phrase_as("typed: all words for a kind of move", "ready"),
    "swap": phrase_as("typed: all words for a kind of move", "swap"),
    "play": phrase_as("typed: all words for a kind of move", "play"),
    "pickup": phrase_as("typed: all words for a kind of move", "pickup"),
    "luck": phrase_as("typed: all words for a kind of move", "luck"),
    "blind": phrase_as("typed: all words for a kind of move", "blind"),
}

# Cyrillic and Greek letters whose capitals look like Latin ones.
_AS_LATIN = str.maketrans("авекмнорстхαβεκμνορτχ", "abekmhopctxabekmnoptx")


def vocabulary_of(voice: Voice) -> Vocabulary:
    """The words of English and of the voice's language together."""

    def meanings(lists: Mapping[T, Words]) -> dict[str, T]:
        return {word: meant for meant, words in lists.items() for word in _listed(voice, words)}

    own = Vocabulary(
        letters={normalised(voice.say(rank.symbol)): rank for rank in Rank},
        names=meanings(_NAMES),
        plurals=meanings(_PLURALS),
        counts=meanings(_COUNTS),
        suits=frozenset(_listed(voice, _SUITS)),
        links=frozenset(_listed(voice, _LINKS)),
        piles=meanings(_PILES),
        verbs=frozenset((word, verb) for verb in _VERBS for word in _listed(voice, _VERBS[verb])),
    )
    return ENGLISH_WORDS | replace(own, ambiguous=frozenset(_ambiguous_words(own)))


def _listed(voice: Voice, words: Words) -> set[str]:
    """The words of a translated list, each with and without its accents."""
    exact = {normalised(word) for word in voice.say(words).split(",")} - {""}
    return exact | {_without_accents(word) for word in exact}


def _without_accents(word: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))


def _ambiguous_words(own: Vocabulary) -> Iterable[str]:
    """English words that are, or look like, another rank here: T is a ten, but a Russian ace."""
    english = {**ENGLISH_WORDS.letters, **ENGLISH_WORDS.names, **NOTATION}
    for word, rank in {**own.letters, **own.names}.items():
        if english.get(latin := word.translate(_AS_LATIN), rank) is not rank:
            yield latin
