"""The interface through which a game provides its computer players and its coach."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from importlib import import_module
from random import Random
from typing import Any

from bot.games import Move, View
from bot.games.options import Option, Options

Strategy = Callable[[Any, Random], Move]
"""A function that chooses a move, given the view of a seat that has more than one."""


@dataclass(frozen=True, slots=True)
class Mistake:
    """A move that was clearly wrong, described for the player who made it."""

    when: str
    played: str
    better: str
    cost: str
    why: str = field(default="", compare=False)
    """The reasons for the better move, in whole sentences."""
    view: View | None = field(default=None, compare=False, repr=False)
    """What the player knew when they chose."""
    knew: str = field(default="", compare=False)
    """The cards in `view` that bore on the choice and that the table's picture cannot show."""


@dataclass(frozen=True, slots=True)
class Brain:
    """A game's strategies and coaching functions: the `BRAIN` of its module in this package.

    Only `normal` is required.
    """

    normal: Strategy
    """Runs on the event loop and plays whole games for absent people, so it must be quick."""
    easy: Strategy | None = None
    hard: Strategy | None = None
    partners: Mapping[str, Strategy] = field(default_factory=dict)
    """Fixed opponents for the arena."""
    explain: Callable[[Any, Move], str] | None = None
    """Describes a move and why it is good, in whole sentences: about 130 characters at most."""
    mistakes: Callable[[Sequence[tuple[Any, Move]], Random], Iterable[Mistake]] | None = None
    """Finds the clear mistakes among one seat's decisions, costliest first."""
    understands: Collection[str] | None = None
    """The names of the options that the strategies and the coach allow for. None means all."""
    grade: Callable[[Any, Move], float | None] | None = None
    """Grades a move from 0 (worst) to 1 (best), or gives None if there was no real choice."""

    def unknown_rules(self, view: Any) -> tuple[Option, ...]:
        """The options of this game that are off their defaults and are not in `understands`."""
        if self.understands is None:
            return ()
        return _changed(view.options, frozenset(self.understands))


@lru_cache(maxsize=256)
def _changed(options: Options, apart_from: frozenset[str]) -> tuple[Option, ...]:
    return tuple(
        option
        for option in options.declared()
        if option.name not in apart_from and getattr(options, option.name) != option.default
    )


@cache
def brain_for(game: str) -> Brain:
    brain: Brain = import_module(f"{__package__}.{game}").BRAIN
    return brain
