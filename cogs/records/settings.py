"""/settings: a server's default rules and pace, its channels for games, and its seasons."""

from collections.abc import Iterable
from functools import partial

import discord
from discord import app_commands

from bot.games.words import phrase
from bot.tables import Refusal
from cogs.kit.bot import Interaction
from cogs.kit.cog import Cog, command, on_tap
from cogs.opening import existing_channels
from cogs.pieces import taps
from cogs.pieces.reply import reply
from cogs.screens import rules_editor
from cogs.screens.off_boards import chosen_player, off_boards_screen
from cogs.screens.settings import season_screen, server_rules_screen, settings_screen

_MOST_CHANNELS = 25


class Settings(Cog):
    at_the_table = False

    @command(phrase("This server's default rules, channels and season"))
    @app_commands.default_permissions(manage_guild=True)
    async def settings(self, interaction: Interaction) -> None:
        await self._show(interaction)

    @on_tap(taps.ShowSettings)
    async def back(self, interaction: Interaction, tap: taps.ShowSettings) -> None:
        await self._show(interaction)

    @on_tap(taps.ServerPace)
    async def set_pace(self, interaction: Interaction, tap: taps.ServerPace) -> None:
        pace = rules_editor.chosen_pace(tap.values)
        await self.bot.records.set_pace(managed(interaction), pace.value)
        await self._show(interaction)

    @on_tap(taps.ServerChannels)
    async def set_channels(self, interaction: Interaction, tap: taps.ServerChannels) -> None:
        guild_id, chosen = managed(interaction), set(map(int, tap.values))
        if tap.control != "all":  # Only what this person ticked or unticked is changed.
            shown = _channels_shown(interaction.message.components if interaction.message else ())
            allowed = (await self.bot.records.settings(guild_id)).channels
            kept = set(existing_channels(interaction.guild, allowed)) - (shown - chosen)
            chosen = kept | (chosen - shown)
            if len(chosen) > _MOST_CHANNELS:
                raise Refusal(phrase("At most {most} channels can be chosen.", most=_MOST_CHANNELS))
        await self.bot.records.set_channels(guild_id, chosen)
        await self._show(interaction)

    @on_tap(taps.ServerRules)
    async def edit_rules(self, interaction: Interaction, tap: taps.ServerRules) -> None:
        guild_id = managed(interaction)
        game, _, menu = tap.address.partition(":")
        if menu:
            edit = partial(rules_editor.edited, menu=menu, values=tap.values)
            options = await self.bot.records.edit_rules(guild_id, game, edit)
        else:
            options = (await self.bot.records.settings(guild_id)).rules(game)
        await reply(interaction).update(server_rules_screen(game, options))

    @on_tap(taps.OffBoards)
    async def off_boards(self, interaction: Interaction, tap: taps.OffBoards) -> None:
        guild_id = managed(interaction)
        for player in tap.values:
            await self.bot.records.set_off_boards(guild_id, chosen_player(player), off=False)
        names = await self.bot.records.off_boards(guild_id)
        await reply(interaction).update(off_boards_screen(names, tap.page))

    @on_tap(taps.AskToEndSeason)
    async def ask_season(self, interaction: Interaction, tap: taps.AskToEndSeason) -> None:
        settings = await self.bot.records.settings(managed(interaction))
        await reply(interaction).update(season_screen(settings.season))

    @on_tap(taps.EndSeason)
    async def end_season(self, interaction: Interaction, tap: taps.EndSeason) -> None:
        await self.bot.records.end_season(managed(interaction), tap.season)
        await self._show(interaction)

    async def _show(self, interaction: Interaction) -> None:
        settings = await self.bot.records.settings(managed(interaction))
        existing = existing_channels(interaction.guild, settings.channels)
        await reply(interaction).update(settings_screen(settings, existing))


def _channels_shown(components: Iterable[object]) -> set[int]:
    """The channels that are ticked in a message's menu, however deep that lies."""
    ticked: set[int] = set()
    for each in components:
        if isinstance(each, discord.SelectMenu):
            ticked |= {int(channel.id) for channel in each.default_values}
        ticked |= _channels_shown(getattr(each, "children", ()))
    return ticked


def managed(interaction: Interaction) -> int:
    """The server's id. Checked at every tap, since a message outlives its reader's role."""
    if not interaction.permissions.manage_guild:
        raise Refusal(
            phrase("Changing this server's settings takes the **Manage Server** permission.")
        )
    return interaction.guild_id or 0
