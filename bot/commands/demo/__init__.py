"""`tableside demo`: the real bot, in a local imitation of Discord."""

import socket
from typing import Annotated

import typer

from bot.commands.terminal import FAILED, fail


def command(
    port: Annotated[
        int | None,
        typer.Option(min=1, max=65535, help="The page's port, in place of any free one."),
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Print the address, and open no browser.")
    ] = False,
) -> None:
    """Play in the browser, with no Discord account or token."""
    try:
        socket.create_server(("127.0.0.1", port or 0)).close()
    except OSError:
        fail(f"Port {port} is in use or not allowed. Choose another, or leave out --port.", FAILED)

    from bot.commands.demo.session import run

    run(port or 0, open_browser=not no_browser)
