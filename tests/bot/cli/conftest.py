import os

import pytest
from typer.testing import CliRunner

from bot.cli.main import app
from bot.config import Settings
from tests.support.standin import StandIn


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """An empty working directory, and none of the developer's own settings."""
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.lower() in Settings.model_fields:
            monkeypatch.delenv(name)
    return tmp_path


@pytest.fixture
def tableside():
    """Runs a command in this process. Those that talk to Discord get a `BotProcess` instead."""
    return lambda *words: CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)


@pytest.fixture
async def discord():
    async with StandIn() as stand_in:
        yield stand_in
