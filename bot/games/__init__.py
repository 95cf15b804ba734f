"""The rules of the games. Standard library only: no I/O, no clock and no global random state.

>>> game = new_game("golf", players=2, seed="any text", options={"cards": 8})
>>> game.to_act
(0,)
>>> game.play(0, "flip 1 5")
>>> [str(move) for move in game.legal_moves(0)]
['draw stock', 'draw discard']
"""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from typing import Any

from bot.games.cards import Card, Rank, Suit
from bot.games.errors import AmbiguousMove, IllegalMove, InvalidOptions, UnreadableMove
from bot.games.game import AnyGame, Game, Move, Result, View
from bot.games.options import Options
from bot.games.words import both, joined, phrase

__all__ = [
    "GAMES",
    "AmbiguousMove",
    "AnyGame",
    "Card",
    "Game",
    "IllegalMove",
    "InvalidOptions",
    "Move",
    "Options",
    "Rank",
    "Result",
    "Suit",
    "UnreadableMove",
    "View",
    "game_type",
    "new_game",
]

# A name here registers a game: each layer finds its part in the module of that name.
GAMES = ("golf", "palace")


@cache
def game_type(name: str, rules_version: int | None = None) -> type[AnyGame]:
    """The class that plays the game called `name`, by its newest rules or the version given."""
    if name not in GAMES:
        raise InvalidOptions(
            phrase(
                "There is no game {name}. The games are {games}.",
                name=f"{name!r:.40}",
                games=joined(", ", GAMES),
            )
        )
    module = import_module(f"{__name__}.{name}")
    newest: type[AnyGame] = module.GAME
    if rules_version is None:
        return newest
    kinds = {kind.rules_version: kind for kind in (*getattr(module, "EARLIER_RULES", ()), newest)}
    if rules_version not in kinds:
        raise InvalidOptions(
            phrase(
                "{game} has no rules version {version} in this release, only {versions}.",
                game=newest.title,
                version=f"{rules_version!r:.40}",
                versions=both(sorted(kinds)),
            )
        )
    found: type[AnyGame] = kinds[rules_version]
    return found


def new_game(
    name: str,
    players: int,
    seed: str,
    options: Mapping[str, Any] | None = None,
    rules_version: int | None = None,
) -> AnyGame:
    """Shuffle and deal. Raises `InvalidOptions` if the arguments describe no game."""
    kind = game_type(name, rules_version)
    return kind(players, seed, kind.options_type.read({} if options is None else options))
