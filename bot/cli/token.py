"""The messages for an operator whose bot token is missing or refused."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

_STEPS = """\
To get one:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page choose Reset Token, and copy the token.
  3. Write the line DISCORD_TOKEN=<the token> in {env_file}
To play without Discord, run `tableside demo`."""

_USUAL_NAME = re.compile(r"(?i)(TABLESIDE|DISCORD)?[_.-]?(BOT|API|APP|CLIENT)?[_.-]?TOKEN")
_TOKEN_SHAPE = re.compile(r"[MNO][\w-]{22,27}\.[\w-]{6}\.[\w-]{27,}")


def missing_token_message() -> str:
    cause = "DISCORD_TOKEN is not set."
    if Path(".env.txt").is_file():
        cause += " There is a file .env.txt, which must be named just .env."
    for name in _other_names():
        cause += f"\nThere is {name}: if that is the bot's token, rename it to DISCORD_TOKEN."
    return _with_steps(cause)


def refused_token_message(token: str) -> str:
    cause = "Discord refused DISCORD_TOKEN."
    if token.count(".") == 2:
        return _with_steps(f"{cause} It may have been reset, or copied in part.")
    return _with_steps(
        f"{cause} A bot's token has three parts with dots between them; "
        "the application's id, public key and client secret are not it."
    )


def _other_names() -> Iterator[str]:
    """Yield variables that seem to hold a token. None is used, since it may be another bot's."""
    from bot.config import read_env_file

    for source, values in ((".env", read_env_file(Path(".env"))), ("the environment", os.environ)):
        for name, value in values.items():
            likely = _USUAL_NAME.fullmatch(name) or _TOKEN_SHAPE.fullmatch(value.strip())
            if likely and value.strip() and name.upper() != "DISCORD_TOKEN":
                yield f"{name} in {source}"


def _with_steps(cause: str) -> str:
    return f"{cause}\n{_STEPS.format(env_file=Path('.env').absolute())}"
