"""What the commands make of a PostgreSQL URL, and of libpq's variables in `.env`."""

import os
import socket
from pathlib import Path
from unittest.mock import patch

import pytest

from tests.standin import BotProcess


@pytest.fixture
def url():
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        yield f"postgresql://me:hunter2@127.0.0.1:{unanswered.getsockname()[1]}/cards"


async def test_a_parameter_that_cannot_be_honoured_is_not_worth_trying_again(discord, folder, url):
    url += "?sslmode=require&channel_binding=require"
    code, output = await BotProcess(discord, folder, DATABASE_URL=url).tableside("run")
    assert code == 78
    assert "`channel_binding` in the database URL cannot be used" in output
    assert "hunter2" not in output


@pytest.mark.parametrize("words", ["doctor", "backup copy.db", "copy-database {} copy.db"])
def test_a_request_for_security_in_the_env_file_is_heeded(tableside, url, words):
    Path(".env").write_text(f"DATABASE_URL={url}\nPGGSSENCMODE=require")
    with patch.dict(os.environ):
        result = tableside(*words.format(url).split())
    assert result.exit_code == 1
    assert "`gssencmode` in PGGSSENCMODE cannot be used" in result.output
    assert "no setting of Tableside's" not in result.output
