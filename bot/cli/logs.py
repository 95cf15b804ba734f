"""Logs that an operator can paste into a bug report, at any level."""

import logging
import re
from collections.abc import Iterable

from bot.cli.terminal import escape_controls

_OUR_PACKAGES = ("bot", "cogs", "data")
_SECRETS = re.compile(
    r"""
      (?P<before> /(?:webhooks|interactions)/\d+/ ) [^\s/?'"]+   # an interaction token in a URL
    | (?P<user> ://[^\s:/@]*: ) [^\s/]+ (?=@)                    # a password in a URL
    | aW50ZXJhY3Rpb246 [\w=-]+                                   # "interaction:" in base64
    | \b [0-9a-f]{64} \b                                         # a table's secret or seed
    """,
    re.VERBOSE,
)


class RedactingFormatter(logging.Formatter):
    """A formatter that hides secrets, even in tracebacks, and stops text from forging an entry."""

    def __init__(self, secrets: Iterable[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s", "%Y-%m-%d %H:%M:%S")
        self._secrets = tuple(secrets)

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)
        for secret in self._secrets:
            text = text.replace(secret, "[hidden]")
        text = _SECRETS.sub(lambda found: f"{found['before'] or found['user'] or ''}[hidden]", text)
        # Only the first line of an entry starts in the first column.
        return "\n  ".join(map(escape_controls, text.split("\n")))


def start_logging(level: str, secrets: Iterable[str] = ()) -> None:
    """Log to standard error: Tableside at `level`, and the libraries only at safe levels."""
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(secrets))
    chosen = logging.getLevelNamesMapping()[level]
    # Below these levels the libraries log whole payloads and statements: tokens, seeds, hands.
    logging.basicConfig(level=max(chosen, logging.WARNING), handlers=[handler], force=True)
    logging.getLogger("discord").setLevel(max(chosen, logging.INFO))
    for package in _OUR_PACKAGES:
        logging.getLogger(package).setLevel(chosen)
    logging.getLogger("discord.client").addFilter(_not_about_voice)
    logging.captureWarnings(True)


def _not_about_voice(record: logging.LogRecord) -> bool:
    return "voice will NOT be supported" not in record.getMessage()
