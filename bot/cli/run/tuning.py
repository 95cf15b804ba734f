"""Tunes the whole process for many small answers, none of which should wait.

The bot works without any of it, as it does in the demo.
"""

import asyncio
import gc
import json
import secrets
import sys
from collections.abc import Callable
from typing import IO, Any

import aiohttp
import discord
import pydantic_core

from bot.tables import Limits

LIMITS = Limits(pictures_below=0.8)
"""Pictures may fill more of a core than by default, since answers go before deliveries."""


def tune() -> None:
    # A commit's thread must win the interpreter back several times, by default after 5 ms each.
    sys.setswitchinterval(0.001)
    # A full collection walks every table while all of them wait, so those are made rare.
    # Not too rare: a finished table's display is freed by nothing else. The young are collected
    # often, since each collection takes as long as they are many.
    gc.freeze()
    gc.set_threshold(700, 1, 1000)
    # discord.py looks these up at each use.
    vars(discord.utils).update(_from_json=from_json, _to_json=to_json)
    vars(aiohttp).update(FormData=WholeForm)


def event_loop() -> Callable[[], asyncio.AbstractEventLoop]:
    try:
        from uvloop import new_event_loop
    except ImportError:  # As on Windows.
        return asyncio.new_event_loop
    quicker: Callable[[], asyncio.AbstractEventLoop] = new_event_loop
    return quicker


def from_json(text: str) -> Any:
    """Pydantic's parser is the quicker, but refuses half of a surrogate pair."""
    try:
        return pydantic_core.from_json(text)
    except (ValueError, TypeError):
        return json.loads(text)


def to_json(value: Any) -> str:
    try:
        return pydantic_core.to_json(value).decode()
    except ValueError:
        return json.dumps(value)


class WholeForm(aiohttp.FormData):
    """An upload that goes out in one write, where aiohttp's own makes three for every part."""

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
