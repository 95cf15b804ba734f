"""Advice for people: a hint during a game, and a review after it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random

from bot.computer import choose_move
from bot.computer.brain import Mistake, brain_for
from bot.games import Move, View
from bot.games.words import both, phrase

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
    brain = brain_for(view.game)
    if strange := brain.strange_rules(view):
        guess = phrase(
            "The computer would choose `{move}`. That is a guess, as it has not learnt {rules}.",
            move=str(move),
            rules=both(option.label for option in strange),
        )
        return Hint(move, guess)
    if brain.explain:
        return Hint(move, brain.explain(view, move))
    return Hint(move, phrase("The computer would choose `{move}`.", move=str(move)))


def review(decisions: Sequence[tuple[View, Move]], rng: Random) -> list[Mistake]:
    """The costliest of one seat's moves, each given with the view that it was made from."""
    if not decisions:
        return []
    view = decisions[0][0]
    brain = brain_for(view.game)
    if not brain.mistakes or brain.strange_rules(view):
        return []
    return list(islice(brain.mistakes(decisions, rng), MISTAKES_SHOWN))
