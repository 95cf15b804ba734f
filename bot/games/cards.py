"""Cards, packs and the shuffle."""

from collections.abc import Sequence
from enum import IntEnum, StrEnum
from hashlib import sha256
from typing import NamedTuple

from bot.games.words import Words, term


class Rank(IntEnum):
    """A card's rank. Ranks compare with the ace high."""

    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14
    JOKER = 15

    def __str__(self) -> str:
        return _NOTATION[self]

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    @property
    def spoken(self) -> Words:
        """The rank as it stands in a sentence: "a 7", "an 8", "a king"."""
        return _NAMES[self].spoken

    @property
    def definite(self) -> Words:
        """The rank with the definite article: "the 7", "the king"."""
        return _NAMES[self].definite

    @property
    def yours(self) -> Words:
        """The rank as one of the reader's own cards: "your 7", "your king"."""
        return _NAMES[self].yours

    @property
    def plural(self) -> Words:
        """The rank in the plural: "7s", "kings"."""
        return _NAMES[self].plural

    @property
    def symbol(self) -> str:
        """What is printed on the card: "7", "K". Unlike the notation, `str`, it is translated."""
        return _LETTERS.get(self) or str(self)


class _Names(NamedTuple):
    spoken: Words
    definite: Words
    yours: Words
    plural: Words


_NAMES = {
    Rank.TWO: _Names(term("a 2"), term("the 2"), term("your 2"), term("2s")),
    Rank.THREE: _Names(term("a 3"), term("the 3"), term("your 3"), term("3s")),
    Rank.FOUR: _Names(term("a 4"), term("the 4"), term("your 4"), term("4s")),
    Rank.FIVE: _Names(term("a 5"), term("the 5"), term("your 5"), term("5s")),
    Rank.SIX: _Names(term("a 6"), term("the 6"), term("your 6"), term("6s")),
    Rank.SEVEN: _Names(term("a 7"), term("the 7"), term("your 7"), term("7s")),
    Rank.EIGHT: _Names(term("an 8"), term("the 8"), term("your 8"), term("8s")),
    Rank.NINE: _Names(term("a 9"), term("the 9"), term("your 9"), term("9s")),
    Rank.TEN: _Names(term("a 10"), term("the 10"), term("your 10"), term("10s")),
    Rank.JACK: _Names(term("a jack"), term("the jack"), term("your jack"), term("jacks")),
    Rank.QUEEN: _Names(term("a queen"), term("the queen"), term("your queen"), term("queens")),
    Rank.KING: _Names(term("a king"), term("the king"), term("your king"), term("kings")),
    Rank.ACE: _Names(term("an ace"), term("the ace"), term("your ace"), term("aces")),
    Rank.JOKER: _Names(term("a joker"), term("the joker"), term("your joker"), term("jokers")),
}
_LETTERS = {
    Rank.JACK: term("J"),
    Rank.QUEEN: term("Q"),
    Rank.KING: term("K"),
    Rank.ACE: term("A"),
    Rank.JOKER: term("Joker"),
}
_NOTATION = {rank: str(_LETTERS.get(rank, int(rank))) for rank in Rank}
_BY_NOTATION = {notation: rank for rank, notation in _NOTATION.items()}


def rank_named(notation: str) -> Rank:
    return _BY_NOTATION[notation]


class Suit(StrEnum):
    SPADES = "♠"
    HEARTS = "♥"
    DIAMONDS = "♦"
    CLUBS = "♣"


class Card(NamedTuple):
    """A playing card. A joker has no suit."""

    rank: Rank
    suit: Suit | None

    def __str__(self) -> str:
        return f"{self.rank}{self.suit or ''}"


JOKER = Card(Rank.JOKER, None)
RANKS: tuple[Rank, ...] = tuple(rank for rank in Rank if rank is not Rank.JOKER)
_PACK = tuple(Card(rank, suit) for suit in Suit for rank in (Rank.ACE, *RANKS[:-1]))


def packs(count: int, *, jokers: bool = False) -> tuple[Card, ...]:
    """`count` fresh packs, one after another."""
    return ((*_PACK, JOKER, JOKER) if jokers else _PACK) * count


def shuffled(cards: Sequence[Card], seed: str, number: int) -> list[Card]:
    """The cards in the order of a game's `number`th shuffle (from 0), top card first.

    Stored games are restored by dealing them again, so this order can never change.
    """
    keys = [sha256(f"{seed}:{number}:{i}".encode()).digest() for i in range(len(cards))]
    return [cards[i] for i in sorted(range(len(cards)), key=keys.__getitem__)]
