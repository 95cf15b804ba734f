"""What the bot needs of discord.py's connection, and that it does not offer."""

import asyncio
import time
from contextlib import suppress

import discord
import yarl
from discord.gateway import DiscordWebSocket

_FRESH = 1.0
_PATIENCE = 1.0
_DOUBT = 5.0
_DISCORD = (discord.http.Route.BASE, DiscordWebSocket.DEFAULT_GATEWAY)


def point_at(api_url: str | None, gateway_url: str | None) -> None:
    """Use a proxy or a stand-in in place of Discord. This holds for the whole process."""
    discord.http.Route.BASE = api_url.rstrip("/") if api_url else _DISCORD[0]
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway_url) if gateway_url else _DISCORD[1]


def ignore_edits(client: discord.Client) -> None:
    """Discord echoes each of our edits, and discord.py would build the whole message for nobody."""
    client._connection.parsers["MESSAGE_UPDATE"] = lambda data: None


def hurry_reconnects(client: discord.AutoShardedClient, shard_id: int, hurry: bool) -> None:
    """Keep the pause between attempts under 16 s, where discord.py lets it grow to 17 minutes.

    This is for attempts that fail to connect, which spend none of the day's identifies.
    """
    shard = client.get_shard(shard_id)
    if backoff := shard and getattr(shard._parent, "_backoff", None):
        backoff._max = 4 if hurry else 10


class Hearing:
    """Finds out whether Discord can be heard on a shard right now.

    discord.py takes over a minute to notice a connection that has gone silent, which is longer
    than a turn. So before anyone is timed out, a heartbeat is sent and its answer awaited.
    """

    def __init__(self, client: discord.AutoShardedClient) -> None:
        self._client = client
        self._doubted_until: dict[int, float] = {}

    async def is_clear(self, shard_id: int) -> bool:
        socket = self._client._get_websocket(shard_id=shard_id)
        pulse = getattr(socket, "_keep_alive", None)
        if pulse is None:  # simcord has no connection to lose.
            return True
        asked = time.perf_counter()
        if asked < self._doubted_until.get(shard_id, 0):
            return False
        if asked - pulse._last_ack < _FRESH:
            return True
        if asked - pulse._last_send > _FRESH:
            with suppress(discord.ConnectionClosed, OSError):
                await socket.send_heartbeat(pulse.beat())
        # The answer queues behind any taps that were on their way, so those are heard first.
        while pulse._last_ack < asked:
            if time.perf_counter() - asked > _PATIENCE:
                self._doubted_until[shard_id] = time.perf_counter() + _DOUBT
                return False
            await asyncio.sleep(0.02)
        return True
