"""A position in which the learner makes one turn, which is right or wrong. Nothing is stored."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import lru_cache
from typing import Any, NamedTuple, Self

from bot.games import AnyGame, IllegalMove, new_game

LEARNER = 0
"""The learner's seat, in a game for two."""

_GAMES_KEPT = 256

Moves = tuple[str, ...]
"""Moves in their notation, in the order of play."""


def read_moves(script: str) -> Moves:
    """Split a list of moves such as "draw stock, replace 1"."""
    return tuple(move.strip() for move in script.split(",") if move)


@dataclass(frozen=True, slots=True)
class Position:
    """A deal, and the moves made since. In an opening, the learner's moves come last."""

    game_name: str
    seed: str
    options: Mapping[str, Any] = field(default_factory=dict, hash=False)
    moves: Moves = ()

    def after(self, *moves: str) -> Self:
        return replace(self, moves=(*self.moves, *moves))

    @property
    def game(self) -> AnyGame:
        """The game as it stands, or `IllegalMove`. It is shared, so play only on a copy of it."""
        return _replay(self)


@lru_cache(_GAMES_KEPT)
def _replay(position: Position) -> AnyGame:
    game = new_game(position.game_name, 2, position.seed, position.options)
    for move in position.moves:
        game.play(max(game.to_act, default=LEARNER), move)
    return game


class Verdict(Enum):
    UNFINISHED = auto()
    RIGHT = auto()
    WRONG = auto()


class Attempt(NamedTuple):
    """Where the learner's moves have led."""

    position: Position
    verdict: Verdict


@dataclass(frozen=True, slots=True)
class Exercise:
    position: Position
    answers: tuple[Moves, ...]
    """Each right way to play. An attempt is wrong from its first move that belongs to none."""

    def attempt(self, moves: Moves) -> Attempt:
        """Play the learner's moves. Raise `IllegalMove` if one is illegal or follows a verdict."""
        if moves and self._judge(moves[:-1]) is not Verdict.UNFINISHED:
            raise IllegalMove("The attempt was over before its last move.")
        position = self.position.after(*moves)
        _replay(position)
        return Attempt(position, self._judge(moves))

    def _judge(self, moves: Moves) -> Verdict:
        if moves in self.answers:
            return Verdict.RIGHT
        on_the_way = any(answer[: len(moves)] == moves for answer in self.answers)
        return Verdict.UNFINISHED if on_the_way else Verdict.WRONG
