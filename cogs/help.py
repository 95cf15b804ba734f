"""/help and /rules."""

from functools import partial

from discord import app_commands

from bot import render
from bot.games import GAMES, game_type
from bot.games.words import phrase
from cogs.kit.bot import Interaction, TableBot
from cogs.kit.cog import Cog, command, on_tap
from cogs.kit.finding import Reach
from cogs.pieces import taps
from cogs.pieces.reply import reply
from cogs.pieces.screen import Screen
from cogs.screens.help import help_screen, rules_screen, which_game_screen
from cogs.screens.panel import Request


class Help(Cog):
    @command(phrase("How to use Tableside"), anywhere=True)
    async def help(self, interaction: Interaction) -> None:
        table = self.bot.tables.in_channel(interaction.channel_id or 0)
        await reply(interaction).show(help_screen(table, in_a_server=bool(interaction.guild_id)))

    @command(phrase("The rules in force at this table"), anywhere=True, reach=Reach.WITHOUT_A_TABLE)
    @app_commands.describe(game=phrase("Leave it out for the game at this table"))
    @app_commands.choices(
        game=[app_commands.Choice(name=game_type(name).title, value=name) for name in GAMES]
    )
    async def rules(self, interaction: Interaction, game: str | None = None) -> None:
        await self._show_rules(interaction, game)

    @on_tap(taps.HowToPlay)
    async def rules_tapped(self, interaction: Interaction, tap: taps.HowToPlay) -> None:
        table = self.bot.tables.get(tap.table)
        if table and table.is_seated(interaction.user.id):
            # In the panel's place, so that it does not push the panel off a phone's screen.
            page = partial(rules_screen, as_a_page=True)
            await self.bot.displays.show_panel(interaction, table, Request(page=page))
        else:
            await self._show_rules(interaction, tap.game or None)

    async def _show_rules(self, interaction: Interaction, game: str | None) -> None:
        table = self.bot.table_of(interaction)
        if table and game in (None, table.game_name):
            screen = rules_screen(table)
        elif game:
            settings = await self.bot.records.settings(interaction.guild_id or 0)
            screen = Screen.of(render.rules_text(game, settings.rules(game)))
        else:
            screen = which_game_screen(in_a_server=bool(interaction.guild_id))
        await reply(interaction).show(screen)


async def setup(bot: TableBot) -> None:
    await bot.add_cog(Help(bot))
