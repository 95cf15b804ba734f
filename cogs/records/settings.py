"""/settings: a server's default rules and pace, its channels for games, and its seasons."""

from discord import app_commands

from bot.games.words import phrase
from bot.tables import Refusal
from cogs.kit.bot import Interaction
from cogs.kit.cog import Cog, command, on_tap
from cogs.pieces import taps
from cogs.pieces.reply import reply
from cogs.screens import rules_editor
from cogs.screens.settings import season_screen, server_rules_screen, settings_screen


class Settings(Cog):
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
        await self.bot.records.set_pace(_managed(interaction), pace.value)
        await self._show(interaction)

    @on_tap(taps.ServerChannels)
    async def set_channels(self, interaction: Interaction, tap: taps.ServerChannels) -> None:
        await self.bot.records.set_channels(_managed(interaction), [*map(int, tap.values)])
        await self._show(interaction)

    @on_tap(taps.ServerRules)
    async def edit_rules(self, interaction: Interaction, tap: taps.ServerRules) -> None:
        guild_id = _managed(interaction)
        game, _, menu = tap.address.partition(":")
        options = (await self.bot.records.settings(guild_id)).rules(game)
        if menu:
            options = rules_editor.edited(options, menu, tap.values)
            await self.bot.records.set_options(guild_id, game, options.as_dict())
        await reply(interaction).update(server_rules_screen(game, options))

    @on_tap(taps.AskToEndSeason)
    async def ask_season(self, interaction: Interaction, tap: taps.AskToEndSeason) -> None:
        settings = await self.bot.records.settings(_managed(interaction))
        await reply(interaction).update(season_screen(settings.season))

    @on_tap(taps.EndSeason)
    async def end_season(self, interaction: Interaction, tap: taps.EndSeason) -> None:
        await self.bot.records.end_season(_managed(interaction), tap.season)
        await self._show(interaction)

    async def _show(self, interaction: Interaction) -> None:
        settings = await self.bot.records.settings(_managed(interaction))
        guild = interaction.guild
        existing = [each for each in settings.channels if guild and guild.get_channel(each)]
        await reply(interaction).update(settings_screen(settings, sorted(existing)))


def _managed(interaction: Interaction) -> int:
    """The server's id. Checked at every tap, since a message outlives its reader's role."""
    if not interaction.permissions.manage_guild:
        raise Refusal(
            phrase("Changing this server's settings takes the **Manage Server** permission.")
        )
    return interaction.guild_id or 0
