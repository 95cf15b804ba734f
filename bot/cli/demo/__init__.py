"""`tableside demo`: the real bot, in a local imitation of Discord."""

import os
import socket
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.terminal import BAD_SETUP, FAILED, fail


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

    time_scale = _time_scale()

    from bot.cli.demo.session import run

    run(port or 0, open_browser=not no_browser, time_scale=time_scale)


def _time_scale() -> float:
    """Read TIME_SCALE, the demo's only setting. A mistake in any other must not stop the demo."""
    from bot.config import BadSettings, Settings, read_env_file

    given = os.environ.get("TIME_SCALE", "").strip()
    with suppress(BadSettings):
        given = given or read_env_file(Path(".env")).get("TIME_SCALE", "")
    try:
        return Settings(time_scale=float(given or 1)).time_scale
    except ValueError:
        fail("TIME_SCALE cannot be used: it must be a number above 0, such as 0.5.", BAD_SETUP)
