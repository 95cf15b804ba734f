import asyncio
from types import SimpleNamespace

import discord
from discord.gateway import DiscordWebSocket
from discord.http import Route

from cogs.core.discord_internals import GatewayLiveness, set_request_timeout
from tests.support.standin import Fault, StandIn, until


async def test_a_connection_that_discord_py_is_closing_is_not_clear():
    async def close(code):
        pass

    socket = DiscordWebSocket(SimpleNamespace(close=close), loop=None)
    socket._keep_alive = SimpleNamespace(stop=lambda: None, _last_ack=float("inf"))
    hearing = GatewayLiveness(SimpleNamespace(_get_websocket=lambda shard_id: socket))
    assert await hearing.is_clear(0)
    await socket.close()
    assert not await hearing.is_clear(0)


async def test_a_request_that_is_never_answered_ends_and_lets_the_next_one_through(monkeypatch):
    async with StandIn() as standin, discord.Client(intents=discord.Intents.none()) as client:
        monkeypatch.setattr(Route, "BASE", standin.api_url)
        await client.login(standin.token)
        set_request_timeout(client, 0.2)
        standin.faults.append(Fault("channel_send", silent=True, times=1))
        channel = client.get_partial_messageable(standin.add_channel().id)
        hung = asyncio.ensure_future(channel.send("First"))
        await until(lambda: hung.done(), "the request to end")
        assert isinstance(hung.exception(), TimeoutError)
        set_request_timeout(client)
        assert (await channel.send("Second")).content == "Second"
