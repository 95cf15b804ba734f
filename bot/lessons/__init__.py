"""Short lessons, played by the real rules on arranged deals.

A game has a lesson if this folder has a module of its name, with a `LESSON`.
"""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from importlib.util import find_spec

from bot.games import GAMES
from bot.lessons.lesson import Lesson


@cache
def lessons() -> Mapping[str, Lesson]:
    """The lessons, by the name of their game."""
    modules = {name: f"{__name__}.{name}" for name in GAMES}
    return {name: import_module(path).LESSON for name, path in modules.items() if find_spec(path)}
