"""Gives answers to interactions priority over deliveries on the event loop."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

from bot.tasks import Tasks
from cogs.core.messages.reply import Reply

log = logging.getLogger(__name__)

LONGEST_WAIT = 0.25
_GAP = 0.001
"""Seconds between two deliveries, in which the loop can read the taps that have arrived.

Overdue deliveries keep this gap too. Begun all at once, they would delay the answers further.
"""


class AnswersFirst:
    """The queue in which the deliveries of all tables wait to begin.

    A burst of taps sets off a larger burst of deliveries, which the next tap would wait behind.
    So deliveries begin one at a time, while nobody's answer is being worked out.
    """

    def __init__(self, tasks: Tasks) -> None:
        self._tasks = tasks
        self._answers: set[Reply] = set()
        self._waiting: dict[Callable[[], None], float] = {}
        """Each callback, with the time at which it runs even if answers are still pending."""
        self._running: asyncio.Task[None] | None = None

    @contextmanager
    def answering(self, answer: Reply) -> Iterator[None]:
        self._answers.add(answer)
        try:
            yield
        finally:
            self._answers.discard(answer)

    def queue(self, begin: Callable[[], None]) -> None:
        """Call `begin` in its turn: once, however often it is queued until then."""
        self._waiting.setdefault(begin, monotonic() + LONGEST_WAIT)
        if self._running is None or self._running.done():
            self._running = self._tasks.start(self._run())

    async def _run(self) -> None:
        while self._waiting:
            begin, latest = next(iter(self._waiting.items()))
            if monotonic() >= latest or all(answer.begun for answer in self._answers):
                del self._waiting[begin]
                try:
                    begin()
                except Exception:
                    log.exception("A delivery could not begin.")
            await asyncio.sleep(_GAP)
