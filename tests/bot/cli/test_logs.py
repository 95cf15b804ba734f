import logging
import sys

import pytest

from bot.cli.logs import RedactingFormatter

SEED = "06f34a65" * 8


def logged(message, exc_info=None):
    record = logging.LogRecord("bot", logging.ERROR, "", 0, "%s", (message,), exc_info)
    return RedactingFormatter(["my.bot.token"]).format(record).partition("bot: ")[2]


@pytest.mark.parametrize(
    ("message", "written"),
    [
        ("Bot my.bot.token!", "Bot [hidden]!"),
        ("url='/webhooks/1/a-b_c/messages/2'", "url='/webhooks/1/[hidden]/messages/2'"),
        ("POST /interactions/1/abc/callback", "POST /interactions/1/[hidden]/callback"),
        ("{'token': 'aW50ZXJhY3Rpb246MTIz'}", "{'token': '[hidden]'}"),
        ("postgresql://me:p@ss@db/cards", "postgresql://me:[hidden]@db/cards"),
        (f"seed='{SEED}'", "seed='[hidden]'"),
        ("Table 12 at http://127.0.0.1:80/a", "Table 12 at http://127.0.0.1:80/a"),
    ],
)
def test_secrets_are_blanked_and_nothing_else(message, written):
    assert logged(message) == written


def test_a_traceback_is_blanked_too():
    try:
        raise ValueError(SEED)
    except ValueError:
        assert logged("Failed", sys.exc_info()).endswith("ValueError: [hidden]")


def test_text_can_neither_start_an_entry_nor_steer_the_terminal():
    assert logged("a\n2030-01-01 ERROR b\r\x1b[0m") == "a\n  2030-01-01 ERROR b\\r\\x1b[0m"
