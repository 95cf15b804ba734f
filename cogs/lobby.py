"""Sitting down, getting up, the host's choices, the deal and the rematch."""

from dataclasses import replace

import discord

from bot.computer import LEVELS
from bot.tables import Refusal, Status, Table, lobby, play
from cogs.delivery.access import invite_link
from cogs.kit import rules_editor
from cogs.kit.bot import Interaction, TableBot
from cogs.kit.cog import Cog, command, person
from cogs.kit.reply import reply
from cogs.kit.taps import Tap, on_tap
from cogs.screens.controls import controls_of
from cogs.screens.lobby import edit_screen


def need_game_channel(interaction: Interaction, allowed: frozenset[int]) -> None:
    """Refuse a channel in which no game can start. A thread counts as its parent."""
    # An app can be added with its commands alone, and a table would then freeze with its tokens.
    if interaction.client.get_guild(interaction.guild_id or 0) is None:
        raise Refusal(
            "This server has my commands but not me, so I couldn't keep a table going. Someone "
            f"with Manage Server can [invite me](<{invite_link(interaction.application_id)}>)."
        )
    channel = interaction.channel
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    if allowed and not allowed & {interaction.channel_id, parent_id}:
        where = ", ".join(f"<#{channel_id}>" for channel_id in sorted(allowed))
        raise Refusal(f"On this server, games start only in {where}.")


class Lobby(Cog):
    @command("Sit down at this channel's table")
    async def join(self, interaction: Interaction) -> None:
        await self._join(interaction, self.table_here(interaction))

    @on_tap("join")
    async def join_tapped(self, interaction: Interaction, tap: Tap) -> None:
        await self._join(interaction, self.table_tapped(interaction, tap))

    async def _join(self, interaction: Interaction, table: Table) -> None:
        table = await self.bot.tables.change(table.id, lobby.join, person(interaction))
        await self.bot.courier.show_panel(interaction, table)

    @command("Get up. In a game, the computer takes over and you are last")
    async def leave(self, interaction: Interaction) -> None:
        table = self.table_here(interaction)
        table = await self.bot.tables.change(table.id, play.leave, interaction.user.id)
        left = "You have left the game." if table.dealt else "You have left the table."
        await reply(interaction).say(left)

    @on_tap("leave")
    async def leave_tapped(self, interaction: Interaction, tap: Tap) -> None:
        table = self.table_tapped(interaction, tap)
        table = await self.bot.tables.change(table.id, lobby.leave, interaction.user.id)
        await self.bot.courier.acknowledge(interaction, table, "You have left the table.")

    @on_tap("computer")
    async def add_computer(self, interaction: Interaction, tap: Tap) -> None:
        table = self.table_tapped(interaction, tap)
        table = await self.bot.tables.change(table.id, lobby.add_computer, interaction.user.id)
        await self.bot.courier.acknowledge(interaction, table, "A computer has sat down.")

    @on_tap("shortcut")
    async def shortcut(self, interaction: Interaction, tap: Tap) -> None:
        table = self.table_tapped(interaction, tap)
        changes = controls_of(table.game_name).shortcuts.get(tap.argument, {})
        options = replace(table.options, **changes)
        await self.bot.tables.change(
            table.id, lobby.change_rules, interaction.user.id, options=options
        )
        await self.bot.courier.acknowledge(interaction, table, "The rules are changed.")

    @on_tap("edit")
    async def edit(self, interaction: Interaction, tap: Tap) -> None:
        table, user_id = self.table_tapped(interaction, tap), interaction.user.id
        lobby.need_rules_host(table, self.bot.tables.now(), user_id)
        await self.bot.courier.show_panel(interaction, table, page=edit_screen(table, user_id))

    @on_tap("set")
    async def set_rule(self, interaction: Interaction, tap: Tap) -> None:
        table, user_id = self.table_tapped(interaction, tap), interaction.user.id
        table = await self.bot.tables.change(table.id, _set_rule, user_id, tap)
        await self.bot.courier.show_panel(interaction, table, page=edit_screen(table, user_id))

    @command("Begin the game")
    async def deal(self, interaction: Interaction) -> None:
        await self._deal(interaction, self.table_here(interaction))

    @on_tap("deal")
    async def deal_tapped(self, interaction: Interaction, tap: Tap) -> None:
        await self._deal(interaction, self.table_tapped(interaction, tap))

    async def _deal(self, interaction: Interaction, table: Table) -> None:
        salt = str(interaction.id)
        table = await self.bot.tables.change(table.id, lobby.deal, interaction.user.id, salt)
        await self.bot.courier.show_panel(interaction, table)

    @on_tap("rematch")
    async def rematch(self, interaction: Interaction, tap: Tap) -> None:
        old = await self.any_table_tapped(interaction, tap)
        settings = await self.bot.records.settings(old.guild_id)
        here = self.bot.tables.in_channel(old.channel_id)
        if here and here.status is Status.LOBBY and here.game_name == old.game_name:
            await self._join(interaction, here)  # Somebody else tapped it first.
            return
        need_game_channel(interaction, settings.channels)
        table = lobby.rematch(old, self.bot.tables.now(), person(interaction))
        await self.bot.courier.open_lobby(interaction, table)


def _set_rule(table: Table, now: float, user_id: int, tap: Tap) -> Table:
    match tap.argument, tap.values:
        case "remove", (key,):
            return lobby.remove(table, now, user_id, key)
        case "level", (level,) if level in LEVELS:
            return lobby.change_rules(table, now, user_id, level=level)
        case "pace", values:
            return lobby.change_rules(table, now, user_id, pace=rules_editor.chosen_pace(values))
    options = rules_editor.edited(table.options, tap.argument, tap.values)
    return lobby.change_rules(table, now, user_id, options=options)


async def setup(bot: TableBot) -> None:
    await bot.add_cog(Lobby(bot))
