"""What the bot needs of discord.py's connection, and that it does not offer."""

import asyncio
import time
from contextlib import suppress

import aiohttp
import discord
import yarl
from discord.gateway import DiscordWebSocket

_FRESH = 1.0
_PATIENCE = 1.0
_DOUBT, _LONGEST_DOUBT = 5.0, 60.0
_HELD_UP = 2.0
_DISCORD = (discord.http.Route.BASE, DiscordWebSocket.DEFAULT_GATEWAY)


def point_at(api_url: str | None, gateway_url: str | None) -> None:
    """Use a proxy or a stand-in in place of Discord. This holds for the whole process."""
    discord.http.Route.BASE = api_url.rstrip("/") if api_url else _DISCORD[0]
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(gateway_url) if gateway_url else _DISCORD[1]


def ignore_edits(client: discord.Client) -> None:
    """Discord echoes each of our edits, and discord.py would build the whole message for nobody."""
    client._connection.parsers["MESSAGE_UPDATE"] = lambda data: None


def limit_requests(client: discord.Client, seconds: float = 30) -> None:
    """Once it has logged in. Otherwise a request that is never answered lasts five minutes, and
    discord.py holds back the others of its kind in that channel for as long."""
    session = getattr(client.http, "_HTTPClient__session", None)
    if isinstance(session, aiohttp.ClientSession):  # simcord has none.
        session._timeout = aiohttp.ClientTimeout(total=seconds)


def hurry_reconnects(client: discord.AutoShardedClient, shard_id: int, hurry: bool) -> None:
    """Keep the pause between attempts under 16 s, where discord.py lets it grow to 17 minutes.

    This is for attempts that fail to connect, which spend none of the day's identifies.
    """
    shard = client.get_shard(shard_id)
    if backoff := shard and getattr(shard._parent, "_backoff", None):
        backoff._max = 4 if hurry else 10


class GatewayLiveness:
    """Finds out whether Discord can be heard on a shard right now.

    discord.py takes over a minute to notice a connection that has gone silent, which is longer
    than a turn. So before anyone is timed out, a heartbeat is sent and its answer awaited.
    """

    def __init__(self, client: discord.AutoShardedClient) -> None:
        self._client = client
        self._doubted_until: dict[int, float] = {}
        self._last_age: dict[int, float] = {}

    def heard(self, shard_id: int, age: float) -> None:
        """Note how old an interaction was on arrival, which gives away a silence that has ended.

        It is compared with the one before, so that a wrong clock on this machine does no harm.
        """
        held_up = age - self._last_age.get(shard_id, age)
        self._last_age[shard_id] = age
        if held_up > _HELD_UP:
            self._doubt(shard_id, min(_DOUBT + held_up, _LONGEST_DOUBT))

    def _doubt(self, shard_id: int, seconds: float) -> None:
        until = time.perf_counter() + seconds
        self._doubted_until[shard_id] = max(until, self._doubted_until.get(shard_id, 0))

    def _doubted(self, shard_id: int) -> bool:
        return time.perf_counter() < self._doubted_until.get(shard_id, 0)

    async def is_clear(self, shard_id: int) -> bool:
        socket = self._client._get_websocket(shard_id=shard_id)
        if not isinstance(socket, DiscordWebSocket):  # simcord has no connection to lose.
            return True
        asked, pulse = time.perf_counter(), socket._keep_alive
        # discord.py drops the pulse of a dead connection some time before it tells of that.
        if pulse is None or self._doubted(shard_id):
            return False
        if asked - pulse._last_ack < _FRESH:
            return True
        if asked - pulse._last_send > _FRESH:
            with suppress(discord.ConnectionClosed, OSError):
                await socket.send_heartbeat(pulse.beat())
        # The answer queues behind any taps that were on their way, so those are heard first.
        while pulse._last_ack < asked:
            if time.perf_counter() - asked > _PATIENCE:
                self._doubt(shard_id, _DOUBT)
                return False
            await asyncio.sleep(0.02)
        return not self._doubted(shard_id)
