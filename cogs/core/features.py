"""Finding the cogs in a feature's folder."""

from importlib import import_module
from inspect import getmembers, isclass
from pkgutil import iter_modules

from cogs.core.cog import Cog
from cogs.core.discord_internals import declared_commands


def cogs_of(feature: str) -> list[type[Cog]]:
    """Return the cogs in `cogs/<feature>` that have a command or handle a tap."""
    package = import_module(f"cogs.{feature}")
    names = (each.name for each in iter_modules(package.__path__, f"{package.__name__}."))
    return [
        cog
        for name in names
        for _, cog in getmembers(import_module(name), isclass)
        if issubclass(cog, Cog) and cog.__module__ == name
        if declared_commands(cog) or cog.tap_handlers
    ]
