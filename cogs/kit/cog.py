"""The base of every cog."""

from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Any

from discord import app_commands
from discord.ext import commands

from bot.games import GAMES
from bot.games.words import either
from bot.tables import Person, Refusal, Table
from cogs.kit.bot import Interaction, TableBot
from cogs.kit.taps import Tap

HOW_TO_START = either(f"`/{name} start`" for name in GAMES)


class Cog(commands.Cog):
    def __init__(self, bot: TableBot) -> None:
        self.bot = bot

    def table_here(self, interaction: Interaction) -> Table:
        """The open table in the interaction's channel."""
        table = self.bot.tables.in_channel(interaction.channel_id or 0)
        if table is None:
            raise Refusal(f"There is no table in this channel. Open one with {HOW_TO_START}.")
        return table

    def table_tapped(self, interaction: Interaction, tap: Tap) -> Table:
        """The open table that a button belongs to."""
        table = self.bot.tables.get(tap.subject)
        if table is None or table.channel_id != interaction.channel_id:
            self.bot.courier.remove_if_stray(interaction.message)
            raise Refusal(f"That game is over. Open a new one with {HOW_TO_START}.")
        return table

    async def any_table_tapped(self, interaction: Interaction, tap: Tap) -> Table:
        """The table that a button belongs to, which may be over."""
        table = await self.bot.tables.find(tap.subject)
        if table.guild_id != interaction.guild_id:
            raise Refusal("That game belongs to another server.")
        return table


def command(
    description: str, *, name: str | None = None, anywhere: bool = False
) -> Callable[[Callable[..., Awaitable[None]]], app_commands.Command[Any, ..., None]]:
    """A cog's slash command, handled like every tap. `anywhere` allows direct messages."""

    def declare(method: Callable[..., Awaitable[None]]) -> app_commands.Command[Any, ..., None]:
        @wraps(method)
        async def handled(cog: Cog, interaction: Interaction, **options: Any) -> None:
            await cog.bot.handle(interaction, lambda: method(cog, interaction, **options), anywhere)

        return app_commands.Command(
            name=name or method.__name__, description=description, callback=handled
        )

    return declare


def person(interaction: Interaction) -> Person:
    return Person(interaction.user.id, interaction.user.display_name)
