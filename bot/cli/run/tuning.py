"""Tunes the interpreter, the event loop and uploads, to keep the live bot's answers prompt.

The bot works without any of it, as it does in the demo.
"""

import asyncio
import gc
import secrets
import sys
from collections.abc import Callable
from typing import IO

import aiohttp

from bot.tables import Limits

LIMITS = Limits(pictures_below=0.8)
"""Pictures may fill more of a core than by default, since answers go before deliveries."""


def tune() -> None:
    # The database's thread waits for the GIL several times in a commit, by default 5 ms each.
    sys.setswitchinterval(0.001)
    # A full collection walks every table while all of them wait, so those are made rare, though
    # not too rare: nothing else frees a finished table's display. Young objects are collected
    # often, which keeps each of those pauses short.
    gc.freeze()
    gc.set_threshold(700, 1, 1000)
    # discord.py looks this up at each use.
    vars(aiohttp).update(FormData=WholeForm)


def event_loop() -> Callable[[], asyncio.AbstractEventLoop]:
    try:
        from uvloop import new_event_loop
    except ImportError:  # As on Windows.
        return asyncio.new_event_loop
    factory: Callable[[], asyncio.AbstractEventLoop] = new_event_loop
    return factory


class WholeForm(aiohttp.FormData):
    """An upload that goes out in one write, where aiohttp's own makes three for every part.

    That saves over 5% of a move's CPU time, and neither library has a setting for it.
    """

    def __init__(self, *, quote_fields: bool = False) -> None:
        self._boundary = secrets.token_hex(16)
        self._pieces: list[bytes] = []

    def add_field(
        self,
        name: str,
        value: str | IO[bytes],
        *,
        content_type: str | None = None,
        filename: str | None = None,
        content_transfer_encoding: str | None = None,
    ) -> None:
        """Names are not escaped, since all are the bot's own."""
        head = (
            f"--{self._boundary}\r\n"
            f"Content-Type: {content_type or 'text/plain; charset=utf-8'}\r\n"
            f'Content-Disposition: form-data; name="{name}"'
        )
        if filename:
            head += f'; filename="{filename}"'
        body = value.encode() if isinstance(value, str) else value.read()
        self._pieces += head.encode(), b"\r\n\r\n", body, b"\r\n"

    def __call__(self) -> aiohttp.Payload:
        body = b"".join([*self._pieces, f"--{self._boundary}--\r\n".encode()])
        kind = f"multipart/form-data; boundary={self._boundary}"
        return aiohttp.BytesPayload(body, content_type=kind)
