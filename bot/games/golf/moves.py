"""Golf's moves and their notation. Positions count from 1 along the rows."""

from dataclasses import dataclass
from enum import StrEnum

from bot.games.errors import UnreadableMove
from bot.games.game import Move
from bot.games.spelling import read_position, read_positions
from bot.games.vocabulary import Vocabulary
from bot.games.words import phrase


class Source(StrEnum):
    STOCK = "stock"
    DISCARD = "discard"


@dataclass(frozen=True, slots=True)
class Flip(Move):
    positions: tuple[int, ...]

    def __str__(self) -> str:
        return " ".join(["flip", *map(str, self.positions)])


@dataclass(frozen=True, slots=True)
class Draw(Move):
    source: Source

    def __str__(self) -> str:
        return f"draw {self.source}"


@dataclass(frozen=True, slots=True)
class Replace(Move):
    position: int

    def __str__(self) -> str:
        return f"replace {self.position}"


@dataclass(frozen=True, slots=True)
class Discard(Move):
    flip: int | None = None

    def __str__(self) -> str:
        return "discard" if self.flip is None else f"discard flip {self.flip}"


@dataclass(frozen=True, slots=True)
class Knock(Move):
    def __str__(self) -> str:
        return "knock"


@dataclass(frozen=True, slots=True)
class Ready(Move):
    def __str__(self) -> str:
        return "ready"


_SOURCES = dict.fromkeys(("stock", "s", "deck", "stockpile"), Source.STOCK) | dict.fromkeys(
    ("discard", "d", "discards", "discard pile", "pile"), Source.DISCARD
)


def in_english(rest: str, vocabulary: Vocabulary) -> str:
    """Translate a move's arguments: a language's words for a pile, for "and" and for "flip"."""
    english = dict.fromkeys(vocabulary.links, "and")
    english |= dict.fromkeys(vocabulary.words_for("flip"), "flip")
    return vocabulary.piles.get(rest) or " ".join(english.get(word, word) for word in rest.split())


def read(verb: str, rest: str) -> Move:
    match verb, rest:
        case "flip", _:
            return Flip(tuple(read_positions(rest)))
        case "draw", _:
            if (source := _SOURCES.get(rest.removeprefix("from ").removeprefix("the "))) is None:
                raise UnreadableMove(phrase("Draw from `stock` or from `discard`."))
            return Draw(source)
        case "replace", _:
            return Replace(read_position(rest))
        case "discard", "":
            return Discard()
        case "discard", _:
            return Discard(read_position(rest.removeprefix("flip").strip()))
        case "knock", "":
            return Knock()
        case "ready", "":
            return Ready()
    raise UnreadableMove(phrase("Golf's moves are flip, draw, replace, discard, knock and ready."))
