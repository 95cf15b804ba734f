import logging
from random import Random
from types import SimpleNamespace

import pytest
import simcord

from bot.results.results import Results
from bot.servers.servers import Servers
from bot.tables import Timing
from bot.tables.running.store import TableStore
from tests.support.databases import database, database_url
from tests.support.listener import Listener
from tests.support.world import World, keep_time_still

__all__ = ["database", "database_url"]


@pytest.fixture
async def world(database_url, caplog, monkeypatch):
    """The bot in simcord. A test fails if an error is logged or an interaction goes unanswered."""
    rng = Random(1)
    monkeypatch.setattr(
        "bot.tables.steps.lobby.secrets",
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


@pytest.fixture
def results(database):
    return Results(database)


@pytest.fixture
def servers(database):
    return Servers(database)


@pytest.fixture
def store(database):
    return TableStore(database, database.shards, Timing())
