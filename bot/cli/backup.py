"""`tableside backup`: save the database while the bot plays on."""

import asyncio
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.terminal import FAILED, fail, say, settings_or_fail


def command(
    file: Annotated[Path, typer.Argument(help="The SQLite file to make. It must not exist yet.")],
) -> None:
    """Copy the database to a file, safely, while the bot runs."""
    from rich.filesize import decimal

    from data.admin.backup import backup
    from data.database import StorageError

    try:
        asyncio.run(backup(settings_or_fail().database_url, file))
    except StorageError as error:
        fail(error, FAILED)
    say(f"Saved and checked {file.resolve()} ({decimal(file.stat().st_size)}).")
