"""`tableside doctor`: check a set-up without changing it."""

import asyncio

import typer

from bot.commands.terminal import FAILED, say


def command() -> None:
    """Check the settings, the database and the token. It is safe while the bot runs.

    Exits 1 if something needs mending.
    """
    from bot.commands.doctor.checks import Verdict, findings

    async def report() -> bool:
        well = True
        async for verdict, text in findings():
            say(f"{verdict:8} {text}".replace("\n", "\n" + " " * 9))
            well &= verdict is not Verdict.PROBLEM
        return well

    if not asyncio.run(report()):
        raise typer.Exit(FAILED)
