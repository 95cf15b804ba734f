"""Running each contest's handler when it is due, even across restarts."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from bot.backoff import doubling_wait
from bot.contests.contest import Contest
from bot.contests.store import ContestStore
from bot.tables import Refusal, Table, Timing
from bot.tables.model.errors import StorageError
from bot.tasks import Tasks
from data.queries import contests as queries

log = logging.getLogger(__name__)

C = TypeVar("C", bound=Contest)

_TIMER_SLACK = 0.01
"""A timer may fire this many seconds early."""


class RetryLater(Exception):
    """Raised by a handler that cannot do its work yet. Without `seconds`, the waits double."""

    def __init__(self, seconds: float | None = None) -> None:
        self.seconds = seconds


class Agenda:
    """Keeps a timer for each contest, and calls the handler of its kind when it is due.

    A handler does the work, then takes a step that says it is done. It is called again for as long
    as the contest is due, and never twice at once. The process may be killed between the work and
    the step, so a handler must be able to tell what it has already done.
    """

    def __init__(
        self, contests: ContestStore, timing: Timing, is_connected: Callable[[int], bool]
    ) -> None:
        """`is_connected` says whether Discord can be reached for a server."""
        self._contests = contests
        self._timing = timing
        self._is_connected = is_connected
        self._handlers: dict[str, Callable[[Any], Awaitable[None]]] = {}
        self._timers: dict[int, asyncio.TimerHandle] = {}
        self._running: set[int] = set()
        self._changed_meanwhile: set[int] = set()
        self._failures: Counter[int] = Counter()
        self._tasks = Tasks()
        self._closed = False
        contests.on_change.append(lambda contest: self._schedule(contest.id, contest.due_at))

    def add_kind(self, kind: type[C], handler: Callable[[C], Awaitable[None]]) -> None:
        self._contests.kinds[kind.kind] = kind
        self._handlers[kind.kind] = handler

    async def start(self) -> None:
        database = self._contests.database
        due_times = await database.read(lambda conn: queries.due_times(conn, database.shards))
        for contest_id, at in due_times.items():
            self._schedule(contest_id, at)

    def table_changed(self, table: Table) -> None:
        if table.terms.contest_id and not table.is_open:
            self._schedule(table.terms.contest_id, 0)

    def _schedule(self, contest_id: int, time: float | None) -> None:
        if contest_id in self._running:
            self._changed_meanwhile.add(contest_id)
            return
        if timer := self._timers.pop(contest_id, None):
            timer.cancel()
        if time is not None and not self._closed:
            # A timer stands still while the machine sleeps, so a long wait is made of short ones.
            delay = min(max(0, time + _TIMER_SLACK - self._contests.now()), self._timing.idle)
            self._timers[contest_id] = asyncio.get_running_loop().call_later(
                delay, self._on_timer, contest_id
            )

    def _on_timer(self, contest_id: int) -> None:
        del self._timers[contest_id]
        self._running.add(contest_id)
        self._tasks.start(self._run_and_reschedule(contest_id))

    async def _run_and_reschedule(self, contest_id: int) -> None:
        try:
            again = await self._run_if_due(contest_id)
            del self._failures[contest_id]
        except RetryLater as later:
            again = self._contests.now() + (later.seconds or self._next_wait(contest_id))
        except (Refusal, StorageError):
            again = self._contests.now() + self._next_wait(contest_id)
        except Exception:
            log.exception("Contest %d failed at what was due.", contest_id)
            again = self._contests.now() + self._timing.idle
        self._running.remove(contest_id)
        self._changed_meanwhile.discard(contest_id)
        self._schedule(contest_id, again)

    async def _run_if_due(self, contest_id: int) -> float | None:
        """Run the contest's handler if it is due, and return when to check it again."""
        contest = await self._contests.get_any(contest_id)
        if contest is None:
            return None
        if contest.due_at is None or contest.due_at > self._contests.now():
            return 0 if contest_id in self._changed_meanwhile else contest.due_at
        if not self._is_connected(contest.guild_id):
            raise RetryLater(self._timing.retry)
        await self._handlers[contest.kind](contest)
        return 0

    def _next_wait(self, contest_id: int) -> float:
        self._failures[contest_id] += 1
        return doubling_wait(self._timing.retry, self._failures[contest_id], self._timing.idle)

    async def close(self) -> None:
        self._closed = True
        for timer in self._timers.values():
            timer.cancel()
        await self._tasks.close()
