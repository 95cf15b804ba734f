"""Advice for people: a hint during a game, and a review after it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random
from statistics import fmean

from bot.computer import choose_move
from bot.computer.brain import Mistake, brain_for
from bot.games import Move, View
from bot.games.words import both, phrase

__all__ = ["Hint", "Mistake", "Report", "hint", "report", "review"]

MISTAKES_SHOWN = 3
MISTAKES_REPORTED = 5


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    reason: str
    """The move and then why, in whole sentences."""


@dataclass(frozen=True, slots=True)
class Report:
    """The coach's review of one seat's game."""

    accuracy: float | None = None
    """The mean grade of its real choices, from 0 to 1. None if none could be graded."""
    choices: int | None = None
    """How many real choices it had. None if the coach grades no move of this game."""
    mistakes: tuple[Mistake, ...] = ()
    """The costliest first."""
    unknown_rules: tuple[str, ...] = ()
    """The labels of the rules in force that the coach has not learnt. If any, it judges nothing."""


def hint(view: View, rng: Random) -> Hint:
    """The move that `hard` would make, and why."""
    move = choose_move(view, "hard", rng)
    brain = brain_for(view.game)
    if strange := brain.unknown_rules(view):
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
    """The costliest mistakes in one seat's decisions. A decision is a view and the move made."""
    return list(report(decisions, rng).mistakes[:MISTAKES_SHOWN])


def report(decisions: Sequence[tuple[View, Move]], rng: Random) -> Report:
    """Review one seat's decisions. The accuracy does not depend on `rng`; the mistakes may."""
    if not decisions:
        return Report(choices=0)
    first_view = decisions[0][0]
    brain = brain_for(first_view.game)
    if strange := brain.unknown_rules(first_view):
        return Report(unknown_rules=tuple(option.label for option in strange))
    found = brain.mistakes(decisions, rng) if brain.mistakes else ()
    mistakes = tuple(islice(found, MISTAKES_REPORTED))
    if not brain.grade:
        return Report(mistakes=mistakes)
    graded = grades(decisions)
    return Report(fmean(graded) if graded else None, len(graded), mistakes)


def grades(decisions: Sequence[tuple[View, Move]]) -> list[float]:
    """How good the move was, from 0 to 1, at each real choice."""
    graded = []
    for view, move in decisions:
        grade = brain_for(view.game).grade
        if grade and (mark := grade(view, move)) is not None:
            graded.append(mark)
    return graded
