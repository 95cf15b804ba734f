"""Draws pictures off the event loop, for as long as it can keep up."""

import asyncio
import logging
import time
from collections.abc import Hashable
from concurrent.futures import ThreadPoolExecutor

from bot import render
from bot.games import View
from bot.games.words import Voice
from bot.tables import Table
from cogs.pieces.screen import Picture, Screen
from cogs.screens.parts import players, public_view

log = logging.getLogger(__name__)

_LONGEST_QUEUE = 32
"""Under a tenth of a second's work. A table that is turned away is text for half a minute."""
_KEPT = 128
_SAVED_UP = 4.0
"""Seconds of the share that a quiet spell can save for a busy one."""


def looks(table: Table, screen: Screen, voice: Voice) -> int:
    """A hash that changes when the screen would look different, its picture included."""
    return hash((screen, voice, (table.moment, players(table)) if screen.awaits_picture else None))


class Painter:
    def __init__(self, share: float) -> None:
        """`share` is how much of one core drawing and the event loop may take together."""
        self._share = share
        self._credit = share * _SAVED_UP
        self._earned = self._earnings()
        self._queued = 0
        self._thread = ThreadPoolExecutor(1, "painter")
        self._latest: dict[Hashable, asyncio.Future[Picture | None]] = {}
        """A table and its panels all show one picture, and ask for it at about the same time."""

    async def paint(self, table: Table, voice: Voice) -> Picture | None:
        """None if the picture would make the table late, which is worse than plain text."""
        # A game is never changed in place, so it stands for all its cards.
        key = table.game, table.is_open, players(table), voice
        if key not in self._latest:
            if not self._has_time():
                return None
            self._queued += 1
            self._latest[key] = asyncio.ensure_future(self._paint(table, voice))
            if len(self._latest) > _KEPT:
                del self._latest[next(iter(self._latest))]
        return await asyncio.shield(self._latest[key])

    def _has_time(self) -> bool:
        before, self._earned = self._earned, self._earnings()
        most = self._share * _SAVED_UP
        self._credit = max(-most, min(self._credit + self._earned - before, most))
        return self._credit > 0 and self._queued < _LONGEST_QUEUE

    async def _paint(self, table: Table, voice: Voice) -> Picture | None:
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
