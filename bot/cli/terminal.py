"""What the commands share: exit codes, printing and loading the settings."""

import unicodedata
from typing import TYPE_CHECKING, NoReturn

import typer

if TYPE_CHECKING:
    from bot.config import Settings

FAILED = 1
BAD_INPUT = 2
# From sysexits.h, so that a supervisor can tell when starting again is of no use.
TRY_LATER = 75
BAD_SETUP = 78

_JOINER = "\u200d"


def escape_controls(text: str) -> str:
    """Spell out the text's control characters, so that it cannot steer a terminal."""
    return "".join(
        ascii(c)[1:-1]
        if unicodedata.category(c) in ("Cc", "Cf", "Cs", "Zl", "Zp") and c != _JOINER
        else c
        for c in text
    )


def say(message: object, *, err: bool = False) -> None:
    typer.echo("\n".join(map(escape_controls, str(message).split("\n"))), err=err)


def fail(message: object, code: int) -> NoReturn:
    say(message, err=True)
    raise typer.Exit(code)


def settings_or_fail() -> "Settings":
    from bot.config import BadSettings, export_postgres_variables, load_settings

    try:
        export_postgres_variables()
        return load_settings()
    except BadSettings as error:
        fail(error, BAD_SETUP)
