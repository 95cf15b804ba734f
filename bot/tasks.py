"""Background work that belongs to one owner and stops with it."""

import asyncio
import logging
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any, TypeVar

log = logging.getLogger(__name__)

T = TypeVar("T")


class Tasks:
    """A set of background tasks. Unlike a `TaskGroup`, it logs an error and lets the rest go on."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()
        self._closed = False

    def start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._done)
        if self._closed:
            task.cancel()
        return task

    def _done(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("Background work failed.", exc_info=error)

    async def close(self, patience: float = 0) -> None:
        """Wait up to `patience` seconds for the work to end, and cancel what has not."""
        with suppress(TimeoutError):
            async with asyncio.timeout(patience):
                while patience and self._running:  # Work may start more work.
                    await asyncio.wait(self._running)
        self._closed = True
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)
