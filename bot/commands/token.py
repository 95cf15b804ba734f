"""What to tell somebody who has no good token."""

from pathlib import Path

_STEPS = """\
To get one:
  1. Open https://discord.com/developers/applications and choose New Application.
  2. On its Bot page choose Reset Token, and copy the token.
  3. Write the line DISCORD_TOKEN=<the token> in {env_file}
To play without Discord, run `tableside demo`."""


def no_token() -> str:
    cause = "DISCORD_TOKEN is not set."
    if Path(".env.txt").is_file():
        cause += " There is a file .env.txt, which must be named just .env."
    return _with_steps(cause)


def refused_token(token: str) -> str:
    cause = "Discord refused DISCORD_TOKEN."
    if token.count(".") == 2:
        return _with_steps(f"{cause} It may have been reset, or copied in part.")
    return _with_steps(
        f"{cause} A bot's token has three parts with dots between them; "
        "the application's id, public key and client secret are not it."
    )


def _with_steps(cause: str) -> str:
    return f"{cause}\n{_STEPS.format(env_file=Path('.env').absolute())}"
