"""/stats."""

import discord
from discord import app_commands

from bot.games.words import phrase
from cogs.core.bot import Interaction
from cogs.core.cog import Cog, command
from cogs.core.messages.reply import reply
from cogs.stats.screens.stats import standings, stats_screen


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
        answer, may_attach = reply(interaction), interaction.app_permissions.attach_files
        rows = {
            each.game: await self.bot.painter.standings(
                standings(each), answer.language, may_attach=may_attach, name=each.game
            )
            for each in found
        }
        extras, whose = self.bot.extras, (interaction.guild_id or 0, player.id)
        headlines = [await text(*whose) for text in extras.stats_headlines]
        sections = [await text(*whose) for text in extras.stats_sections]
        await answer.show(stats_screen(player.display_name, found, rows, headlines, sections))
