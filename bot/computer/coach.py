"""Advice for people: a hint during a game, and a review after it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random

from bot.computer import choose_move
from bot.computer.brain import Mistake, brain_for
from bot.games import Move, View

__all__ = ["Hint", "Mistake", "hint", "review"]

MISTAKES_SHOWN = 3


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    reason: str
    """One sentence that names the move."""


def hint(view: View, rng: Random) -> Hint:
    """The move that `hard` would make, and why."""
    move = choose_move(view, "hard", rng)
    explain = brain_for(view.game).explain
    return Hint(move, explain(view, move) if explain else f"The computer would choose `{move}`.")


def review(decisions: Sequence[tuple[View, Move]], rng: Random) -> list[Mistake]:
    """The costliest of one seat's moves, each given with the view that it was made from."""
    mistakes = brain_for(decisions[0][0].game).mistakes if decisions else None
    return list(islice(mistakes(decisions, rng), MISTAKES_SHOWN)) if mistakes else []
