"""The names of commands, options and choices, as messages of the catalogues."""

import re
from collections.abc import Iterator
from typing import Any

from discord import app_commands
from discord.ext import commands

from bot.games.words import Words

COMMAND, OPTION, CHOICE = "command", "option", "choice"
"""Their gettext contexts."""


def names_in(cog: type[commands.Cog]) -> Iterator[tuple[str, str]]:
    """The context and English of each name that a cog declares."""
    if cog.__cog_is_app_commands_group__ and cog.__cog_app_commands__:
        yield COMMAND, str(cog.__cog_group_name__)
    for command in cog.__cog_app_commands__:
        yield from _names_of(command)


def _names_of(
    command: app_commands.Command[Any, ..., Any] | app_commands.Group,
) -> Iterator[tuple[str, str]]:
    yield COMMAND, command.name
    if isinstance(command, app_commands.Group):
        for inner in command.commands:
            yield from _names_of(inner)
        return
    for option in command.parameters:
        yield OPTION, option.display_name
        for choice in option.choices:
            # A number needs no translation, and a single letter is a card's.
            if not isinstance(choice.name, Words) and re.search("[a-z]", choice.name):
                yield CHOICE, choice.name
