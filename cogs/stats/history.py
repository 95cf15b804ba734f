"""/history."""

import discord
from discord import app_commands

from bot.games.words import phrase
from cogs.core.bot import Interaction
from cogs.core.cog import Cog, command, on_tap
from cogs.core.messages.reply import reply
from cogs.core.visibility import Visibility
from cogs.stats import taps
from cogs.stats.screens.history import history_screen


class History(Cog):
    takes_part = False

    @command(phrase("Recent games in this server, each with its record"))
    @app_commands.describe(player=phrase("Only this person's games"))
    async def history(
        self, interaction: Interaction, player: discord.Member | discord.User | None = None
    ) -> None:
        await self._show(interaction, player.id if player else None, page=0)

    @on_tap(taps.HistoryPage)
    async def turn_page(self, interaction: Interaction, tap: taps.HistoryPage) -> None:
        await self._show(interaction, tap.user_id or None, tap.page)

    async def _show(self, interaction: Interaction, user_id: int | None, page: int) -> None:
        may_attach = interaction.app_permissions.attach_files
        guild_id, visibility = interaction.guild_id or 0, Visibility(interaction)
        history = await self.bot.results.history(guild_id, visibility, user_id, page)
        files = None
        if may_attach:
            now = self.bot.tables.now()
            files = {
                game.table_id: await self.bot.tables.store.game_record(game.table_id, now)
                for game in history.games
            }
        buttons = [await each(interaction, user_id) for each in self.bot.extras.history_buttons]
        screen = history_screen(history, user_id, files, tuple(filter(None, buttons)))
        await reply(interaction).update(screen)
