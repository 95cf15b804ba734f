"""The reasons that the coach gives for a move."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass

from bot.games.words import capitalised, laid_out, sentences


class Reason(ABC):
    """One claim about a move. The subclass says which claim, and its fields hold the figures.

    So a test can check the claim against the position without parsing any text.
    """

    @abstractmethod
    def words(self) -> str:
        """One whole sentence."""


@dataclass(frozen=True)
class Remark(Reason):
    """A claim without figures. Each is a constant, so its name says which claim it is."""

    sentence: str

    def words(self) -> str:
        return self.sentence


def in_sentences(reasons: Iterable[Reason]) -> str:
    return sentences(*(capitalised(reason.words()) for reason in reasons))


def advice(move: str, reasons: Iterable[Reason]) -> str:
    """The move, and then why. `move` is a whole sentence that lacks only its full stop."""
    return sentences(laid_out("{move}.", move=move), in_sentences(reasons))
