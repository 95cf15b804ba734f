"""`tableside demo`: the real bot, in a local imitation of Discord."""

from typing import Annotated

import typer


def command(
    port: Annotated[
        int | None,
        typer.Option(min=1, max=65535, help="The port of the page. [default: any free one]"),
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Print the address, and open no browser.")
    ] = False,
) -> None:
    """Play in the browser, with no Discord account or token."""
    from bot.commands.demo.session import run

    run(port or 0, open_browser=not no_browser)
