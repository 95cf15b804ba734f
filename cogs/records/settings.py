"""/settings: a server's default rules and pace, its channels for games, and its seasons."""

from discord import ButtonStyle, app_commands

from bot import render
from bot.games import GAMES, Options, game_type
from bot.tables import Pace, Refusal
from bot.tables.records import ServerSettings
from cogs.kit import rules_editor
from cogs.kit.bot import Interaction
from cogs.kit.cog import Cog, command
from cogs.kit.reply import reply
from cogs.kit.screen import Button, ChannelSelect, Screen, in_rows
from cogs.kit.taps import Tap, on_tap, tap_id

_BACK = Button("Back", tap_id("settings"))


class Settings(Cog):
    @command("This server's default rules, channels and season")
    @app_commands.default_permissions(manage_guild=True)
    async def settings(self, interaction: Interaction) -> None:
        await self._show(interaction)

    @on_tap("settings")
    async def back(self, interaction: Interaction, tap: Tap) -> None:
        await self._show(interaction)

    @on_tap("server-pace")
    async def set_pace(self, interaction: Interaction, tap: Tap) -> None:
        pace = rules_editor.chosen_pace(tap.values)
        await self.bot.records.set_pace(_managed(interaction), pace.value)
        await self._show(interaction)

    @on_tap("server-channels")
    async def set_channels(self, interaction: Interaction, tap: Tap) -> None:
        await self.bot.records.set_channels(_managed(interaction), [*map(int, tap.values)])
        await self._show(interaction)

    @on_tap("server-rules")
    async def edit_rules(self, interaction: Interaction, tap: Tap) -> None:
        guild_id = _managed(interaction)
        game, _, part = tap.argument.partition(":")
        options = (await self.bot.records.settings(guild_id)).rules(game)
        if part:
            options = rules_editor.edited(options, part, tap.values)
            await self.bot.records.set_options(guild_id, game, options.as_dict())
        await reply(interaction).update(_rules_screen(game, options))

    @on_tap("ask-season")
    async def ask_season(self, interaction: Interaction, tap: Tap) -> None:
        settings = await self.bot.records.settings(_managed(interaction))
        await reply(interaction).update(_season_screen(settings.season))

    @on_tap("end-season")
    async def end_season(self, interaction: Interaction, tap: Tap) -> None:
        await self.bot.records.end_season(_managed(interaction), tap.moment)
        await self._show(interaction)

    async def _show(self, interaction: Interaction) -> None:
        settings = await self.bot.records.settings(_managed(interaction))
        guild = interaction.guild
        existing = [each for each in settings.channels if guild and guild.get_channel(each)]
        await reply(interaction).update(_settings_screen(settings, sorted(existing)))


def _managed(interaction: Interaction) -> int:
    """The server's id. Checked at every tap, since a message outlives its reader's role."""
    if not interaction.permissions.manage_guild:
        raise Refusal("Changing this server's settings takes the **Manage Server** permission.")
    return interaction.guild_id or 0


def _settings_screen(settings: ServerSettings, channels: list[int]) -> Screen:
    titles = {game: game_type(game).title for game in GAMES}
    rules = [f"**{titles[g]}** {render.rules_summary(g, settings.rules(g))}" for g in GAMES]
    buttons = [Button(f"{titles[g]} rules", tap_id("server-rules", argument=g)) for g in GAMES]
    where, anywhere = "**Games may start** in any channel.", None
    if settings.channels:
        listed = " ".join(f"<#{each}>" for each in channels) or "channels that no longer exist"
        where = f"**Games may start** only in {listed}, and their threads."
        anywhere = (Button("Allow every channel", tap_id("server-channels", argument="all")),)
    return Screen.of(
        "### Settings for this server\n-# New tables start with these. A host can change them.",
        "\n".join(rules),
        *in_rows(buttons),
        rules_editor.pace_menu(
            Pace(settings.pace or Pace.LIVE), tap_id("server-pace", argument="pace")
        ),
        where,
        ChannelSelect(
            tap_id("server-channels", argument="channels"), "Choose channels", tuple(channels)
        ),
        anywhere,
        f"**Season {settings.season}** is under way.",
        (Button("Start a new season", tap_id("ask-season")),),
    )


def _rules_screen(game: str, options: Options) -> Screen:
    return Screen.of(
        f"### This server's rules for {game_type(game).title}\n"
        f"{render.rules_summary(game, options)}\n-# Each change is saved at once.",
        *rules_editor.option_menus(
            options, lambda part: tap_id("server-rules", argument=f"{game}:{part}")
        ),
        (_BACK,),
    )


def _season_screen(season: int) -> Screen:
    start = Button(
        f"Start season {season + 1}", tap_id("end-season", 0, season), ButtonStyle.danger
    )
    return Screen.of(
        f"### End season {season}?\nRatings, wins and averages start afresh, and that can't be "
        f"undone. Season {season} and the all-time boards stay in `/leaderboard`.",
        (start, _BACK),
    )
