"""Palace's moves and their notation."""

from dataclasses import dataclass

from bot.games.cards import Rank
from bot.games.errors import UnreadableMove
from bot.games.game import Move
from bot.games.spelling import read_position, read_rank, read_ranks
from bot.games.words import (
    phrase,
)


@dataclass(frozen=True, slots=True)
class Swap(Move):
    hand: Rank
    table: Rank

    def __str__(self) -> str:
        return f"swap {self.hand} {self.table}"


@dataclass(frozen=True, slots=True)
class Ready(Move):
    def __str__(self) -> str:
        return "ready"


@dataclass(frozen=True, slots=True)
class Play(Move):
    rank: Rank
    count: int = 1

    def __str__(self) -> str:
        return "play" + f" {self.rank}" * self.count


@dataclass(frozen=True, slots=True)
class PickUp(Move):
    card: Rank | None = None
    """The face-up card that goes into the hand with the pile."""

    def __str__(self) -> str:
        return "pickup" if self.card is None else f"pickup {self.card}"


@dataclass(frozen=True, slots=True)
class Luck(Move):
    def __str__(self) -> str:
        return "luck"


@dataclass(frozen=True, slots=True)
class Blind(Move):
    position: int

    def __str__(self) -> str:
        return f"blind {self.position}"


def read(verb: str, rest: str) -> Move:
    match verb, rest:
        case "play", _:
            ranks = read_ranks(rest)
            if len(set(ranks)) > 1:
                raise UnreadableMove(phrase("The cards of one play share a rank, such as `7 7`."))
            return Play(ranks[0], len(ranks))
        case "swap", _:
            ranks = read_ranks(rest)
            if len(ranks) != 2:
                raise UnreadableMove(
                    phrase("A swap names one card in your hand and one on the table.")
                )
            return Swap(*ranks)
        case "pickup", _:
            return PickUp(read_rank(rest) if rest else None)
        case "blind", _:
            return Blind(read_position(rest))
        case "luck", "":
            return Luck()
        case "ready", "":
            return Ready()
    raise UnreadableMove(phrase("Palace's moves are swap, ready, play, pickup, luck and blind."))
