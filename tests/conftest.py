import logging
from random import Random
from types import SimpleNamespace

import pytest
import simcord

from tests.data.databases import database, database_url
from tests.harness import World, keep_time_still
from tests.words.listener import Listener

__all__ = ["database", "database_url"]


@pytest.fixture
async def world(database_url, caplog, monkeypatch):
    """The bot in simcord. A test fails if an error is logged or an interaction goes unanswered."""
    rng = Random(1)
    monkeypatch.setattr(
        "bot.tables.lobby.secrets",
        SimpleNamespace(randbits=rng.getrandbits, token_hex=lambda n: rng.randbytes(n).hex()),
    )
    world, listener = World(database_url), Listener(monkeypatch)
    world.errors_expected = False
    env = simcord.Env(world.bot, settle_timeout=30)
    keep_time_still(env)
    # simcord looks every 50 ms whether the bot has come to rest, which would be most of a test.
    env._validate_idle = lambda idle: 0.002
    await env.start()
    try:
        await world.enter(env)
        yield world
    finally:
        await world.stop()
        await env.shutdown()
    if not world.errors_expected:
        records = caplog.get_records("setup") + caplog.get_records("call") + caplog.records
        assert [r.getMessage() for r in records if r.levelno >= logging.ERROR] == []
        assert [i for i in env.backend.interactions.values() if not i.responded] == []
        env.raise_errors()
    if world.translatable:
        assert listener.faults() == []
        assert listener.over_the_limits() == []
