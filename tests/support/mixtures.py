"""Options drawn at random, for trying the players under rules that nobody thought of."""

from contextlib import suppress
from random import Random
from typing import Any

from bot.games import InvalidOptions, game_type


def random_options(game: str, rng: Random) -> dict[str, Any]:
    """Each option is left at its default half of the time, and whenever it would clash."""
    kind = game_type(game).options_type
    given: dict[str, Any] = {}
    for option in rng.sample(kind.declared(), len(kind.declared())):
        if rng.random() < 0.5:
            more = given | {option.name: rng.choice(option.choices or [not option.default])}
            with suppress(InvalidOptions):
                kind.read(more)
                given = more
    return given
