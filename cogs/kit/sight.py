"""Which tables a person may be told of: none in a channel that they cannot see."""

import asyncio
from collections.abc import Iterable
from typing import Any

import discord

from bot.tables import Table
from cogs.pieces.faults import CALL_ERRORS

Interaction = discord.Interaction[Any]


async def in_sight(interaction: Interaction, tables: Iterable[Table]) -> list[Table]:
    """Those that are in a channel or thread which the interaction's sender can see."""
    placed = [table for table in tables if not table.awaits_thread]
    seen = await asyncio.gather(*(_can_see(interaction, table) for table in placed))
    return [table for table, visible in zip(placed, seen, strict=True) if visible]


async def _can_see(interaction: Interaction, table: Table) -> bool:
    guild, member = interaction.guild, interaction.user
    if table.channel_id == interaction.channel_id:
        return True
    if guild is None or not isinstance(member, discord.Member):
        return False
    seated = table.is_seated(member.id)
    channel: Any = guild.get_channel_or_thread(table.parent_id or table.channel_id)
    if channel is None and seated:  # An archived thread is not in the cache.
        try:
            channel = await guild.fetch_channel(table.channel_id)
        except CALL_ERRORS:
            return False
    is_private = False
    if isinstance(channel, discord.Thread):
        is_private, channel = channel.is_private(), channel.parent
    if channel is None:
        return False
    may = channel.permissions_for(member)
    # A thread's members are told only to a privileged intent, so a seat there must stand for that.
    return bool(may.view_channel and (not is_private or seated or may.manage_threads))
