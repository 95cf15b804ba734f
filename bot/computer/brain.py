"""What a game gives the computer players and the coach."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from importlib import import_module
from random import Random
from typing import Any

from bot.games import Move, View
from bot.games.options import Option, Options

Player = Callable[[Any, Random], Move]
"""From the view of a seat that has a choice to make, to its move."""


@dataclass(frozen=True, slots=True)
class Mistake:
    """A decision that was clearly wrong, in players' words."""

    when: str
    played: str
    better: str
    cost: str
    why: str = field(default="", compare=False)
    """The reasons for the better move, in whole sentences."""
    view: View | None = field(default=None, compare=False, repr=False)
    """What the player knew when they chose."""
    knew: str = field(default="", compare=False)
    """The part of that which bears on the choice, and which the table's picture cannot show."""


@dataclass(frozen=True, slots=True)
class Brain:
    """A game's module in this package names one of these `BRAIN`. Only `normal` is needed."""

    normal: Player
    """Runs on the event loop and plays whole games for absent people, so it must be quick."""
    easy: Player | None = None
    hard: Player | None = None
    partners: Mapping[str, Player] = field(default_factory=dict)
    """Fixed opponents for the arena."""
    explain: Callable[[Any, Move], str] | None = None
    """The move and then why it is good, in whole sentences: about 130 characters at most."""
    mistakes: Callable[[Sequence[tuple[Any, Move]], Random], Iterable[Mistake]] | None = None
    """The clear mistakes among one seat's decisions, costliest first."""
    understands: Collection[str] | None = None
    """The names of the options that its players and its coach allow for. None is all of them."""
    grade: Callable[[Any, Move], float | None] | None = None
    """How good a move was, from 0 to 1 for the best. None where the seat had no real choice."""

    def strange_rules(self, view: Any) -> tuple[Option, ...]:
        """The options that it does not understand, and that are off their defaults in this game."""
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
