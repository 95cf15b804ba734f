"""`tableside copy-database`: move from SQLite to PostgreSQL, or back."""

import asyncio
from typing import Annotated

import typer

from bot.cli.terminal import FAILED, fail, say


def command(
    source: Annotated[
        str, typer.Argument(metavar="FROM", help="A database URL, or an SQLite file's path.")
    ],
    target: Annotated[str, typer.Argument(metavar="TO", help="The same, of an empty database.")],
    skip_damaged: Annotated[
        bool, typer.Option("--skip-damaged", help="Name damaged rows, and copy all the others.")
    ] = False,
) -> None:
    """Copy everything, games in progress too, into an empty database. Stop the bot first."""
    from rich.console import Console
    from rich.progress import Progress

    from bot.config import BadSettings, export_postgres_variables
    from data.admin.copy import copy_database
    from data.database import StorageError
    from data.engine.urls import backend_at

    try:
        export_postgres_variables()
    except BadSettings as error:
        say(f"{error} Going on without that file.", err=True)
    source, target = _as_url(source), _as_url(target)
    left_out: list[str] = []
    leave_out = left_out.append if skip_damaged else None
    try:
        with Progress(console=Console(stderr=True), transient=True) as bar:
            task = bar.add_task("Copying and checking", total=None)

            def progress(done: int, total: int) -> None:
                bar.update(task, completed=done, total=total)

            rows = asyncio.run(copy_database(source, target, progress, leave_out))
    except StorageError as error:
        fail(error, FAILED)
    for row in left_out:
        say(f"Left out {row}", err=True)
    location = backend_at(target).location
    say(f"Copied and checked {rows:,} rows. Now point DATABASE_URL at {location}.")


def _as_url(given: str) -> str:
    # Any colon but a Windows drive's means a URL, perhaps a mistyped one that holds a password.
    return given if ":" in given[2:] else f"sqlite:///{given}"
