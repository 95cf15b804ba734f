"""Keeps a bot that restarts in a loop within the gateway connections that Discord allows a day.

Beyond that limit Discord resets the token. Discord keeps the count, so nothing is stored here.
"""

import asyncio
import logging

import discord

log = logging.getLogger(__name__)

_KEPT_FOR_RECONNECTS = 50


def pause_before_connecting(limits: discord.SessionStartLimits, shards: int) -> float:
    """Return the seconds to wait: 0 until half are used, then enough to spread out the rest."""
    if limits.remaining > limits.total / 2:
        return 0
    starts_left = (limits.remaining - _KEPT_FOR_RECONNECTS) // shards
    return limits.reset_after / 1000 / (max(starts_left, 0) + 1)


async def wait_to_connect(client: discord.AutoShardedClient, shards: int) -> None:
    limits = await client.fetch_session_start_limits()
    if pause := pause_before_connecting(limits, shards):
        log.warning(
            "Discord has %d connections left for this bot today, so it connects in %.0f s.",
            limits.remaining,
            pause,
        )
        await asyncio.sleep(pause)
