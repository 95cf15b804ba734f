"""Draws pictures off the event loop, for as long as it can keep up."""

import asyncio
import logging
import time
from concurrent.futures import ThreadPoolExecutor

from bot import render
from bot.games import View
from bot.games.words import Voice
from bot.tables import Table
from cogs.pieces.screen import Picture
from cogs.screens.parts import players, public_view

log = logging.getLogger(__name__)

_LONGEST_QUEUE = 8
_SAVED_UP = 4.0
"""Seconds of the share that a quiet spell can save for a busy one."""


class Painter:
    def __init__(self, share: float) -> None:
        """`share` is how much of one core drawing and the event loop may take together."""
        self._share = share
        self._credit = share * _SAVED_UP
        self._earned = self._earnings()
        self._queued = 0
        self._thread = ThreadPoolExecutor(1, "painter")

    async def paint(self, table: Table, voice: Voice) -> Picture | None:
        """None if the picture would make the table late, which is worse than plain text."""
        before, self._earned = self._earned, self._earnings()
        most = self._share * _SAVED_UP
        self._credit = max(-most, min(self._credit + self._earned - before, most))
        if self._credit <= 0 or self._queued >= _LONGEST_QUEUE:
            return None
        self._queued += 1
        try:
            picture, cost = await asyncio.get_running_loop().run_in_executor(
                self._thread, _draw, public_view(table), players(table), voice
            )
        except Exception:
            log.exception("The picture of table %d could not be drawn.", table.id)
            return None
        finally:
            self._queued -= 1
        self._credit -= cost
        return picture

    def _earnings(self) -> float:
        """A running total of the share, less what the event loop's thread has used of it."""
        return time.monotonic() * self._share - time.thread_time()

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)


def _draw(view: View, seated: tuple[render.Player, ...], voice: Voice) -> tuple[Picture, float]:
    began = time.thread_time()
    picture = Picture(
        "table.png", render.picture(view, seated, voice), render.alt_text(view, seated)
    )
    return picture, time.thread_time() - began
