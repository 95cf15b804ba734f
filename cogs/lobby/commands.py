"""Sitting down, getting up, the host's choices, the deal and the rematch."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from bot.computer import LEVELS
from bot.games import Options
from bot.games.words import phrase
from bot.tables import Actor, Refusal, Table
from bot.tables.steps import invitations, latecomers, lobby, series
from cogs.core.bot import Interaction
from cogs.core.cog import Cog, actor_of, command, on_tap, sender
from cogs.core.messages.controls import controls_of
from cogs.core.messages.panel_request import PanelRequest
from cogs.core.messages.parts import HOW_TO_START, channel_mention
from cogs.core.messages.reply import reply
from cogs.core.visibility import NOT_SHOWN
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
from cogs.play.screens.stakes import stakes_line


class Lobby(Cog):
    @command(phrase("Sit down at this channel's table"))
    async def join(self, interaction: Interaction) -> None:
        await self._join(interaction, self.table_here(interaction))

    @on_tap(taps.Join)
    async def join_tapped(self, interaction: Interaction, tap: taps.Join) -> None:
        await self._join(interaction, self.table_tapped(interaction, tap))

    async def _join(self, interaction: Interaction, table: Table) -> None:
        require_to_write_if_in_a_thread(interaction)
        if table.is_dealt:  # Their panel offers a late-comer what seats there are.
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
        table = await self.bot.tables.change(table.id, lobby.add_computer, actor_of(interaction))
        await self.bot.displays.acknowledge(interaction, table, phrase("A computer has sat down."))

    @on_tap(taps.Shortcut)
    async def shortcut(self, interaction: Interaction, tap: taps.Shortcut) -> None:
        table = self.table_tapped(interaction, tap)
        changes = controls_of(table.game_name).shortcut(tap.key)
        table = await self.bot.tables.change(table.id, _set_options, actor_of(interaction), changes)
        await self.bot.displays.acknowledge(interaction, table, phrase("The rules are changed."))

    @on_tap(taps.ChangeRules)
    async def edit(self, interaction: Interaction, tap: taps.ChangeRules) -> None:
        table = self.table_tapped(interaction, tap)
        lobby.require_rules_host(table, actor_of(interaction))
        await show_rules_menus(interaction, table)

    @on_tap(taps.SetRule)
    async def set_rule(self, interaction: Interaction, tap: taps.SetRule) -> None:
        table, actor = self.table_tapped(interaction, tap), actor_of(interaction)
        saved = (await self.bot.servers.settings(table.guild_id)).saved(table.game_name)
        table = await self.bot.tables.change(table.id, _set_rule, actor, tap, saved)
        await show_rules_menus(interaction, table)

    @on_tap(taps.InvitedOnly)
    async def invited_only(self, interaction: Interaction, tap: taps.InvitedOnly) -> None:
        table, actor = self.table_tapped(interaction, tap), actor_of(interaction)
        closed = tap.switch == "on"
        table = await self.bot.tables.change(table.id, invitations.close_to_others, actor, closed)
        await show_rules_menus(interaction, table)

    @on_tap(taps.Friendly)
    async def friendly(self, interaction: Interaction, tap: taps.Friendly) -> None:
        table, actor = self.table_tapped(interaction, tap), actor_of(interaction)
        table = await self.bot.tables.change(
            table.id, lobby.set_friendly, actor, tap.switch == "on"
        )
        await self.bot.displays.acknowledge(interaction, table, stakes_line(table))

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
        salt, user_id, timing = str(interaction.id), interaction.user.id, self.bot.timing
        # Held seats are never added later, so a yes cannot drop someone whom it did not name.
        if lobby.held_seats(table) and not is_confirmed:
            lobby.deal(table, self.bot.tables.now(), user_id, salt, timing)  # Refuse before asking.
            question = PanelRequest(page=deal_without_screen)
            await self.bot.displays.show_panel(interaction, table, question)
            return
        table = await self.bot.tables.change(table.id, lobby.deal, user_id, salt, timing)
        await self.bot.displays.show_panel(interaction, table)

    @on_tap(taps.Rematch)
    async def rematch(self, interaction: Interaction, tap: taps.Rematch) -> None:
        old = await self.any_table_tapped(interaction, tap)
        if rematch := await self.bot.tables.rematch_of(old):
            await self._follow(interaction, rematch)
            return
        table = series.rematch(old, self.bot.tables.now(), sender(interaction))
        try:
            if old.is_private:
                await opening.open_privately(interaction, table)
            else:
                settings = await self.bot.servers.settings(old.guild_id)
                await opening.open_lobby(interaction, table, settings)
        except Refusal as why:
            if (rematch := await self.bot.tables.rematch_of(old)) and rematch.id != table.id:
                await self._follow(interaction, rematch)  # Another tap came first.
            elif old.is_private:
                raise
            else:
                await opening.offer_private_game(interaction, table, why)

    async def _follow(self, interaction: Interaction, rematch: Table) -> None:
        """Lead to the rematch that a game has had already. It has only one."""
        is_here = rematch.location.channel_id == interaction.channel_id
        if not rematch.is_open:
            over = phrase(
                "That game has had its rematch. Open a table with {start}.", start=HOW_TO_START
            )
            raise Refusal(over)
        has_come = any(s.user_id == interaction.user.id and not s.is_held for s in rematch.seats)
        if has_come and (is_here or rematch.is_private):
            await self.bot.displays.show_panel(interaction, rematch)
            return
        if rematch.is_private:
            raise Refusal(NOT_SHOWN)
        if not is_here:
            place = channel_mention(rematch)
            raise Refusal(phrase("The rematch is open in {place}. Join it there.", place=place))
        await self._join(interaction, rematch)


async def show_rules_menus(interaction: Interaction, table: Table) -> None:
    """Show the host's menus for the lobby, in place of their panel."""
    bot = interaction.client
    saved = (await bot.servers.settings(table.guild_id)).saved(table.game_name)
    page = partial(rules_menus_screen, user_id=interaction.user.id, saved=saved)
    if table.is_seated(interaction.user.id):
        await bot.displays.show_panel(interaction, table, PanelRequest(page=page))
    else:  # A moderator has no panel.
        await reply(interaction).update(page(table))


def _set_options(table: Table, now: float, actor: Actor, changes: Mapping[str, Any]) -> Table:
    return lobby.change_rules(table, now, actor, options=replace(table.options, **changes))


def _set_rule(
    table: Table, now: float, actor: Actor, tap: taps.SetRule, saved: Mapping[str, Options]
) -> Table:
    chosen = tap.values[0] if tap.values else ""
    if tap.menu == REMOVE_MENU:
        return lobby.remove(table, now, actor, chosen)
    if tap.menu == LEVEL_MENU and chosen in LEVELS:
        return lobby.change_rules(table, now, actor, level=chosen)
    if tap.menu == PACE_MENU:
        return lobby.change_rules(table, now, actor, pace=rules_editor.chosen_pace(tap.values))
    options = rules_editor.with_preset(table.options, tap.menu, tap.values, saved)
    return lobby.change_rules(table, now, actor, options=options)
