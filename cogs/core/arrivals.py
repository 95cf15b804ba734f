"""What any command or tap tells of its sender: that they are here, and what they are called."""

from contextlib import suppress
from typing import Any, Protocol

import discord

from bot.results.results import Results
from bot.tables import Person, Refusal, Table, Tables
from bot.tables.running.display_names import DisplayNames
from bot.tables.steps import play
from cogs.core.finding import tap_of
from cogs.core.messages.taps import Move, TableTap
from cogs.core.messages.voices import language_in

Interaction = discord.Interaction[Any]


class _Bot(Protocol):
    tables: Tables
    results: Results


class Arrivals:
    def __init__(self, bot: _Bot) -> None:
        self._bot = bot
        self._names = DisplayNames()

    async def before(self, interaction: Interaction, table: Table | None) -> None:
        """`table` is the one that the interaction is about."""
        user_id = interaction.user.id
        if table and play.is_away(table, user_id):
            await self._bot.tables.change(table.id, play.come_back, user_id)
        # A move must not wait for any of this, and is itself stored as a touch.
        if not isinstance(tap_of(interaction), Move):
            await self._note(interaction)

    async def after(self, interaction: Interaction) -> None:
        if isinstance(tap_of(interaction), Move):
            await self._note(interaction)

    async def _note(self, interaction: Interaction) -> None:
        tables, user = self._bot.tables, interaction.user
        if interaction.guild_id:
            named = Person(user.id, user.display_name, user.name)
            await self._names.seen(tables, self._bot.results, interaction.guild_id, named)
        table = tables.in_channel(interaction.channel_id or 0)
        if table and play.is_untouched(table, user.id) and _is_about(interaction, table):
            with suppress(Refusal):
                await tables.change(table.id, play.touch, user.id)
        language = language_in(interaction)
        if table and table.language != language and table.is_host(user.id) and not table.event:
            with suppress(Refusal):
                await tables.change(table.id, play.change_language, language)


def _is_about(interaction: Interaction, table: Table) -> bool:
    """Looking up a leaderboard beside a table is no touch of its game."""
    if interaction.command:
        return bool(getattr(getattr(interaction.command, "binding", None), "at_the_table", True))
    tap = tap_of(interaction)
    return isinstance(tap, TableTap) and tap.table == table.id
