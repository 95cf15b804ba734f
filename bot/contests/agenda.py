"""Has each event attended to when it is due, however often the process is restarted."""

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

E = TypeVar("E", bound=Contest)

_TIMER_SLACK = 0.01
"""A timer may go off this much before its time."""


class RetryLater(Exception):
    """What is due cannot be done yet. Without `seconds`, the waits double."""

    def __init__(self, seconds: float | None = None) -> None:
        self.seconds = seconds


class Agenda:
    """An event's attendant does what is due, and then takes a step that says it is done.

    It runs again for as long as the event is due, and never twice at once. A kill may come
    between the doing and the step, so it must be able to tell what it has already done.
    """

    def __init__(
        self, events: ContestStore, timing: Timing, connected: Callable[[int], bool]
    ) -> None:
        """`connected` says whether Discord can be reached for a server."""
        self._events = events
        self._timing = timing
        self._connected = connected
        self._attendants: dict[str, Callable[[Any], Awaitable[None]]] = {}
        self._timers: dict[int, asyncio.TimerHandle] = {}
        self._attending: set[int] = set()
        self._changed_meanwhile: set[int] = set()
        self._failures: Counter[int] = Counter()
        self._tasks = Tasks()
        self._closed = False
        events.on_change.append(lambda event: self._wake_at(event.id, event.due_at))

    def add_kind(self, kind: type[E], attendant: Callable[[E], Awaitable[None]]) -> None:
        self._events.kinds[kind.kind] = kind
        self._attendants[kind.kind] = attendant

    async def start(self) -> None:
        database = self._events.database
        due_times = await database.read(lambda conn: queries.due_times(conn, database.shards))
        for event_id, at in due_times.items():
            self._wake_at(event_id, at)

    def table_changed(self, table: Table) -> None:
        if table.event and not table.is_open:
            self._wake_at(table.event.id, 0)

    def _wake_at(self, event_id: int, time: float | None) -> None:
        if event_id in self._attending:
            self._changed_meanwhile.add(event_id)
            return
        if timer := self._timers.pop(event_id, None):
            timer.cancel()
        if time is not None and not self._closed:
            # A timer stands still while the machine sleeps, so a far one is set again and again.
            delay = min(max(0, time + _TIMER_SLACK - self._events.now()), self._timing.idle)
            self._timers[event_id] = asyncio.get_running_loop().call_later(
                delay, self._ring, event_id
            )

    def _ring(self, event_id: int) -> None:
        del self._timers[event_id]
        self._attending.add(event_id)
        self._tasks.start(self._wake(event_id))

    async def _wake(self, event_id: int) -> None:
        try:
            again = await self._attend(event_id)
            del self._failures[event_id]
        except RetryLater as later:
            again = self._events.now() + (later.seconds or self._longer_wait(event_id))
        except (Refusal, StorageError):
            again = self._events.now() + self._longer_wait(event_id)
        except Exception:
            log.exception("Event %d could not be attended to.", event_id)
            again = self._events.now() + self._timing.idle
        self._attending.remove(event_id)
        self._changed_meanwhile.discard(event_id)
        self._wake_at(event_id, again)

    async def _attend(self, event_id: int) -> float | None:
        """Returns when to look at the event again."""
        event = await self._events.any(event_id)
        if event is None:
            return None
        if event.due_at is None or event.due_at > self._events.now():
            return 0 if event_id in self._changed_meanwhile else event.due_at
        if not self._connected(event.guild_id):
            raise RetryLater(self._timing.retry)
        await self._attendants[event.kind](event)
        return 0

    def _longer_wait(self, event_id: int) -> float:
        self._failures[event_id] += 1
        return doubling_wait(self._timing.retry, self._failures[event_id], self._timing.idle)

    async def close(self) -> None:
        self._closed = True
        for timer in self._timers.values():
            timer.cancel()
        await self._tasks.close()
