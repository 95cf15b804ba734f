"""Cards, packs and the shuffle."""

from collections.abc import Sequence
from enum import IntEnum, StrEnum
from hashlib import sha256
from typing import NamedTuple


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
        return _LETTERS.get(self) or str(int(self))

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    @property
    def spoken(self) -> str:
        """The rank as it stands in a sentence: "a 7", "an 8", "a king"."""
        word = self.name.lower() if self in _LETTERS else str(self)
        return f"an {word}" if self in (Rank.EIGHT, Rank.ACE) else f"a {word}"


_LETTERS = {Rank.JACK: "J", Rank.QUEEN: "Q", Rank.KING: "K", Rank.ACE: "A", Rank.JOKER: "Joker"}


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
    """A game's shuffle `number`, with the top card first.

    Stored games are restored by dealing them again, so this order can never change.
    """
    keys = [sha256(f"{seed}:{number}:{i}".encode()).digest() for i in range(len(cards))]
    return [cards[i] for i in sorted(range(len(cards)), key=keys.__getitem__)]
