"""What the commands make of a PostgreSQL URL, and of libpq's variables in `.env`."""

import os
import socket
from pathlib import Path
from unittest.mock import patch

import pytest

from tests.support.standin import BotProcess


@pytest.fixture
def url():
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        yield f"postgresql://me:hunter2@127.0.0.1:{unanswered.getsockname()[1]}/cards"


@pytest.mark.long
@pytest.mark.parametrize(
    ("query", "expected", "cause"),
    [
        ("search_path=cards", 78, "`search_path`"),
        ("sslmode=yes", 78, "invalid sslmode value"),
        ("sslmode=require&channel_binding=require", 75, "Cannot connect"),
    ],
)
async def test_only_a_server_that_is_away_is_worth_trying_again(
    discord, folder, url, query, expected, cause
):
    bot = BotProcess(discord, folder, DATABASE_URL=f"{url}?{query}", LOG_LEVEL="DEBUG")
    code, output = await bot.tableside("run")
    assert code == expected
    assert cause in output
    assert "hunter2" not in output


@pytest.mark.parametrize("words", ["doctor", "backup copy.db", "copy-database {} copy.db"])
def test_a_request_for_security_in_the_env_file_is_heeded(tableside, url, words):
    Path(".env").write_text(f"DATABASE_URL={url}\nPGCHANNELBINDING=always")
    with patch.dict(os.environ):
        result = tableside(*words.format(url).split())
    assert result.exit_code == 1
    assert "invalid channel_binding value" in result.output
    assert "no setting of Tableside's" not in result.output
