"""Puts answers before deliveries, when both want the one event loop."""

import asyncio
import logging
from collections.abc import Callable
from time import monotonic

from bot.tables.tasks import Tasks
from cogs.kit.reply import Reply

log = logging.getLogger(__name__)

LONGEST_WAIT = 0.25
_GAP = 0.004
"""In which one delivery gets its calls out, and the loop reads the taps that have come."""


class Lulls:
    """A burst of taps sets off a larger burst of deliveries, which the next tap would wait behind.

    So deliveries begin one at a time, while nobody's answer is being worked out.
    """

    def __init__(self, tasks: Tasks) -> None:
        self.answers: set[Reply] = set()
        """Those of the interactions that are being handled."""
        self._tasks = tasks
        self._waiting: dict[Callable[[], None], float] = {}
        """Each with the time at which it begins even if there has been no lull."""
        self._running: asyncio.Task[None] | None = None

    def call(self, begin: Callable[[], None]) -> None:
        """Call `begin` in the next lull: once, however often it is asked for until then."""
        self._waiting.setdefault(begin, monotonic() + LONGEST_WAIT)
        if self._running is None or self._running.done():
            self._running = self._tasks.start(self._run())

    async def _run(self) -> None:
        while self._waiting:
            begin, latest = next(iter(self._waiting.items()))
            overdue = monotonic() >= latest
            if overdue or all(answer.begun for answer in self.answers):
                del self._waiting[begin]
                try:
                    begin()
                except Exception:
                    log.exception("A delivery could not begin.")
            if not overdue:
                await asyncio.sleep(_GAP)
