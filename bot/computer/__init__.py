"""Computer players: from a view to a move.

>>> import random
>>> from bot.games import new_game
>>> game = new_game("golf", players=2, seed="any text")
>>> game.play(0, choose_move(game.view(0), "hard", random.Random(1)))
"""

from contextlib import suppress
from random import Random

from bot.computer.brain import Strategy, brain_for
from bot.games import Move, View
from bot.games.words import either

LEVELS = ("easy", "normal", "hard")


def strategies_of(game: str) -> dict[str, Strategy]:
    """The levels and the sparring partners that can play `game`, by name."""
    brain = brain_for(game)
    return {
        "easy": brain.easy or brain.normal,
        "normal": brain.normal,
        "hard": brain.hard or brain.normal,
        "random": _random_move,
        **brain.partners,
    }


def choose_move(view: View, level: str, rng: Random) -> Move:
    """The move of a level, or of a sparring partner, for the seat whose view this is.

    The same view and the same state of `rng` always give the same move.
    """
    players = strategies_of(view.game)
    if level not in players:
        raise ValueError(f"There is no level {level!r:.40}. Choose {either(players)}.")
    if not view.legal_moves:
        raise ValueError("This seat has no move to make.")
    if len(view.legal_moves) == 1:
        return view.legal_moves[0]
    if brain_for(view.game).unknown_rules(view):
        return _first_legal_move([players[level], players["normal"]], view, rng)
    return players[level](view, rng)


def _first_legal_move(players: list[Strategy], view: View, rng: Random) -> Move:
    """The move of the first strategy that gives a legal one, or else a random move.

    An option that a strategy does not know may forbid its move, or deal a card that makes it raise.
    """
    for player in players:
        with suppress(LookupError, ValueError, ArithmeticError):
            if (move := player(view, rng)) in view.legal_moves:
                return move
    return _random_move(view, rng)


def _random_move(view: View, rng: Random) -> Move:
    return rng.choice(view.legal_moves)
