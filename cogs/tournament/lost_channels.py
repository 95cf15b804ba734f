"""Calls off a tournament whose channel is deleted, even while the bot is not connected."""

from contextlib import suppress

import discord
from discord.ext import commands

from bot.contests.tournament import steps
from bot.contests.tournament.parts import CancelReason
from bot.tables.model.errors import StorageError
from cogs.tournament.base import TournamentCog


class LostChannels(TournamentCog):
    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._check(channel.guild.id)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        await self._check(guild_id=None)

    @commands.Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        if self.bot.is_ready():  # Until then, one query at the end serves for every server.
            await self._check(guild.id)

    async def _check(self, guild_id: int | None) -> None:
        with suppress(StorageError):  # The next change to its message finds the channel gone.
            for each in await self.tournaments.running(guild_id):
                guild = self.bot.get_guild(each.guild_id)
                if guild and not guild.unavailable and guild.get_channel(each.channel_id) is None:
                    await self.bot.contests.change(each, steps.call_off, CancelReason.NO_CHANNEL)
