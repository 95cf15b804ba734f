"""Sitting down, getting up, the host's choices, the deal and the rematch."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from bot.computer import LEVELS
from bot.games import Options
from bot.games.words import phrase
from bot.tables import Status, Table
from bot.tables.steps import invitations, latecomers, lobby
from cogs.core.bot import Interaction
from cogs.core.cog import Cog, command, on_tap, sender
from cogs.core.messages.controls import controls_of
from cogs.core.messages.panel_request import PanelRequest
from cogs.delivery.thread_refusals import require_to_write_if_in_a_thread
from cogs.lobby import opening, taps
from cogs.lobby.screens import rules_editor
from cogs.lobby.screens.lobby import (
    LEVEL_MENU,
    PACE_MENU,
    REMOVE_MENU,
    deal_without_screen,
    rules_menus_screen,
)


class Lobby(Cog):
    @command(phrase("Sit down at this channel's table"))
    async def join(self, interaction: Interaction) -> None:
        await self._join(interaction, self.table_here(interaction))

    @on_tap(taps.Join)
    async def join_tapped(self, interaction: Interaction, tap: taps.Join) -> None:
        await self._join(interaction, self.table_tapped(interaction, tap))

    async def _join(self, interaction: Interaction, table: Table) -> None:
        require_to_write_if_in_a_thread(interaction)
        if table.dealt:  # Their panel offers a late-comer what seats there are.
            latecomers.require_latecomer(table, interaction.user.id)
        else:
            salt = str(interaction.id)
            table = await self.bot.tables.change(
                table.id, invitations.join, sender(interaction), salt
            )
        await self.bot.displays.show_panel(interaction, table)

    @on_tap(taps.Leave)
    async def leave_tapped(self, interaction: Interaction, tap: taps.Leave) -> None:
        table = self.table_tapped(interaction, tap)
        user_id, salt = interaction.user.id, str(interaction.id)
        table = await self.bot.tables.change(table.id, invitations.leave, user_id, salt)
        await self.bot.displays.acknowledge(interaction, table, phrase("You have left the table."))

    @on_tap(taps.AddComputer)
    async def add_computer(self, interaction: Interaction, tap: taps.AddComputer) -> None:
        table = self.table_tapped(interaction, tap)
        table = await self.bot.tables.change(table.id, lobby.add_computer, interaction.user.id)
        await self.bot.displays.acknowledge(interaction, table, phrase("A computer has sat down."))

    @on_tap(taps.Shortcut)
    async def shortcut(self, interaction: Interaction, tap: taps.Shortcut) -> None:
        table = self.table_tapped(interaction, tap)
        changes = controls_of(table.game_name).shortcut(tap.key)
        table = await self.bot.tables.change(table.id, _set_options, interaction.user.id, changes)
        await self.bot.displays.acknowledge(interaction, table, phrase("The rules are changed."))

    @on_tap(taps.ChangeRules)
    async def edit(self, interaction: Interaction, tap: taps.ChangeRules) -> None:
        table, user_id = self.table_tapped(interaction, tap), interaction.user.id
        lobby.require_rules_host(table, self.bot.tables.now(), user_id)
        await show_rules_menus(interaction, table)

    @on_tap(taps.SetRule)
    async def set_rule(self, interaction: Interaction, tap: taps.SetRule) -> None:
        table, user_id = self.table_tapped(interaction, tap), interaction.user.id
        saved = (await self.bot.servers.settings(table.guild_id)).saved(table.game_name)
        table = await self.bot.tables.change(table.id, _set_rule, user_id, tap, saved)
        await show_rules_menus(interaction, table)

    @on_tap(taps.InvitedOnly)
    async def invited_only(self, interaction: Interaction, tap: taps.InvitedOnly) -> None:
        table, user_id = self.table_tapped(interaction, tap), interaction.user.id
        closed = tap.switch == "on"
        table = await self.bot.tables.change(table.id, invitations.close_to_others, user_id, closed)
        await show_rules_menus(interaction, table)

    @command(phrase("Begin the game"))
    async def deal(self, interaction: Interaction) -> None:
        await self._deal(interaction, self.table_here(interaction))

    @on_tap(taps.Deal)
    async def deal_tapped(self, interaction: Interaction, tap: taps.Deal) -> None:
        await self._deal(interaction, self.table_tapped(interaction, tap))

    @on_tap(taps.DealWithout)
    async def deal_without(self, interaction: Interaction, tap: taps.DealWithout) -> None:
        await self._deal(interaction, self.table_tapped(interaction, tap), is_confirmed=True)

    async def _deal(
        self, interaction: Interaction, table: Table, is_confirmed: bool = False
    ) -> None:
        salt, user_id = str(interaction.id), interaction.user.id
        # Held seats are never added later, so a yes cannot drop someone whom it did not name.
        if lobby.held_seats(table) and not is_confirmed:
            lobby.deal(table, self.bot.tables.now(), user_id, salt)  # Refuse before asking.
            question = PanelRequest(page=deal_without_screen)
            await self.bot.displays.show_panel(interaction, table, question)
            return
        table = await self.bot.tables.change(table.id, lobby.deal, interaction.user.id, salt)
        await self.bot.displays.show_panel(interaction, table)

    @on_tap(taps.Rematch)
    async def rematch(self, interaction: Interaction, tap: taps.Rematch) -> None:
        old = await self.any_table_tapped(interaction, tap)
        if old.is_private:
            await opening.rematch_privately(interaction, old)
            return
        settings = await self.bot.servers.settings(old.guild_id)
        here = self.bot.tables.in_channel(old.channel_id)
        if here and here.status is Status.LOBBY and here.rematch_of == old.id:
            await self._join(interaction, here)  # Somebody else tapped it first.
            return
        table = lobby.rematch(old, self.bot.tables.now(), sender(interaction))
        await opening.open_lobby(interaction, table, settings)


async def show_rules_menus(interaction: Interaction, table: Table) -> None:
    """Show the host's menus for the lobby, in place of their panel."""
    bot = interaction.client
    saved = (await bot.servers.settings(table.guild_id)).saved(table.game_name)
    page = partial(rules_menus_screen, user_id=interaction.user.id, saved=saved)
    await bot.displays.show_panel(interaction, table, PanelRequest(page=page))


def _set_options(table: Table, now: float, user_id: int, changes: Mapping[str, Any]) -> Table:
    return lobby.change_rules(table, now, user_id, options=replace(table.options, **changes))


def _set_rule(
    table: Table, now: float, user_id: int, tap: taps.SetRule, saved: Mapping[str, Options]
) -> Table:
    chosen = tap.values[0] if tap.values else ""
    if tap.menu == REMOVE_MENU:
        return lobby.remove(table, now, user_id, chosen)
    if tap.menu == LEVEL_MENU and chosen in LEVELS:
        return lobby.change_rules(table, now, user_id, level=chosen)
    if tap.menu == PACE_MENU:
        return lobby.change_rules(table, now, user_id, pace=rules_editor.chosen_pace(tap.values))
    options = rules_editor.with_preset(table.options, tap.menu, tap.values, saved)
    return lobby.change_rules(table, now, user_id, options=options)
