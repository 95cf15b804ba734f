"""/stats."""

import asyncio

import discord
from discord import app_commands

from bot.events.tournament.desk import Desk
from bot.games.words import phrase
from cogs.kit.bot import Interaction
from cogs.kit.cog import Cog, command
from cogs.pieces.reply import reply
from cogs.screens.daily import figures_text
from cogs.screens.stats import chart, stats_screen
from cogs.screens.tournament.private import honours_line


class Statistics(Cog):
    at_the_table = False

    @command(phrase("Games, wins, streaks and rating in this server"))
    @app_commands.describe(player=phrase("Leave it out for your own"))
    async def stats(
        self, interaction: Interaction, player: discord.Member | discord.User | None = None
    ) -> None:
        player = player or interaction.user
        found = await self.bot.records.stats(
            interaction.guild_id or 0, player.id, interaction.user.id
        )
        answer, charts = reply(interaction), {}
        for stats in found:
            if len(stats.ratings) > 1 and interaction.app_permissions.attach_files:
                charts[stats.game] = await asyncio.to_thread(chart, stats, answer.language)
        figures = await self.bot.days.figures(interaction.guild_id or 0, player.id)
        daily = figures_text(figures) if figures else ""
        honours = honours_line(
            await Desk(self.bot.events).honours(interaction.guild_id or 0, player.id)
        )
        await answer.show(stats_screen(player.display_name, found, charts, daily, honours))
