from types import SimpleNamespace

from discord.gateway import DiscordWebSocket

from bot.gateway import Hearing


async def test_a_connection_that_discord_py_is_closing_is_not_clear():
    async def close(code):
        pass

    socket = DiscordWebSocket(SimpleNamespace(close=close), loop=None)
    socket._keep_alive = SimpleNamespace(stop=lambda: None, _last_ack=float("inf"))
    hearing = Hearing(SimpleNamespace(_get_websocket=lambda shard_id: socket))
    assert await hearing.is_clear(0)
    await socket.close()
    assert not await hearing.is_clear(0)
