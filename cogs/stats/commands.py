"""/stats."""

import asyncio

import discord
from discord import app_commands

from bot.games.words import phrase
from cogs.core.bot import Interaction
from cogs.core.cog import Cog, command
from cogs.core.messages.reply import reply
from cogs.stats.screens.stats import chart, stats_screen


class Statistics(Cog):
    takes_part = False

    @command(phrase("Games, wins, streaks and rating in this server"))
    @app_commands.describe(player=phrase("Leave it out for your own"))
    async def stats(
        self, interaction: Interaction, player: discord.Member | discord.User | None = None
    ) -> None:
        player = player or interaction.user
        found = await self.bot.results.stats(
            interaction.guild_id or 0, player.id, interaction.user.id
        )
        answer, charts = reply(interaction), {}
        for stats in found:
            if len(stats.ratings) > 1 and interaction.app_permissions.attach_files:
                charts[stats.game] = await asyncio.to_thread(chart, stats, answer.language)
        extras, whose = self.bot.extras, (interaction.guild_id or 0, player.id)
        headlines = [await text(*whose) for text in extras.stats_headlines]
        sections = [await text(*whose) for text in extras.stats_sections]
        await answer.show(stats_screen(player.display_name, found, charts, headlines, sections))
