"""`tableside doctor`: check a set-up without changing it."""

import asyncio

import typer

from bot.cli.terminal import say


def command() -> None:
    """Check the settings, the database and the token. It is safe while the bot runs.

    Exits 78 if the database cannot be written, and 1 if something else needs mending.
    """
    from bot.cli.doctor.checks import findings

    async def report() -> int:
        exit_code = 0
        async for verdict, text in findings():
            say(f"{verdict.label:8} {text}".replace("\n", "\n" + " " * 9))
            exit_code = max(exit_code, verdict.exit_code)
        return exit_code

    raise typer.Exit(asyncio.run(report()))
