"""The two things that the bot needs of discord.py's connection, and that it does not offer."""

import asyncio
import time

import discord
import yarl
from discord.gateway import DiscordWebSocket

_FRESH = 2.0
_PATIENCE = 5.0
_DISCORD = (discord.http.Route.BASE, DiscordWebSocket.DEFAULT_GATEWAY)


def point_at(api_url: str | None, gateway_url: str | None) -> None:
    """Use a proxy or a stand-in in place of Discord. This holds for the whole process."""
    discord.http.Route.BASE = api_url.rstrip("/") if api_url else _DISCORD[0]
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway_url) if gateway_url else _DISCORD[1]


async def is_alive(client: discord.AutoShardedClient, shard_id: int) -> bool:
    """Whether Discord can be heard on this shard right now.

    discord.py takes over a minute to notice a connection that has gone silent, which is longer
    than a turn. So before anyone is timed out, a heartbeat is sent and its answer awaited.
    """
    socket = client._get_websocket(shard_id=shard_id)
    pulse = getattr(socket, "_keep_alive", None)
    if pulse is None:  # simcord has no connection to lose.
        return True
    asked = time.perf_counter()
    if asked - pulse._last_recv < _FRESH:
        return True
    if asked - pulse._last_send > _FRESH:
        try:
            await socket.send_heartbeat(pulse.beat())
        except (discord.ConnectionClosed, OSError):
            return False
    while pulse._last_recv < asked:
        if time.perf_counter() - asked > _PATIENCE:
            return False
        await asyncio.sleep(0.05)
    return True
