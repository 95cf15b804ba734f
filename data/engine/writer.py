"""The one writer. Writes that arrive during a commit share the next one."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection

from data.engine.backend import T, Work
from data.engine.reconnecting import ReconnectingConnection
from data.errors import StorageError, Unavailable

# Limits how long the first write of a group waits for the others.
_LARGEST_GROUP = 64
_SCRUB_AGAIN_AFTER = 1.0


@dataclass(frozen=True, slots=True)
class _Write:
    work: Work[Any]
    future: asyncio.Future[Any]

    def succeed(self, value: object) -> None:
        if not self.future.done():
            self.future.set_result(value)

    def fail(self, error: Exception) -> None:
        if not self.future.done():
            self.future.set_exception(error)


class Writer:
    """Commits writes in the order given. It has a task only while there is work."""

    def __init__(self, connection: ReconnectingConnection) -> None:
        self._connection = connection
        self._waiting: list[_Write] = []
        self._task: asyncio.Task[None] | None = None
        self._scrubbing: asyncio.Task[None] | None = None

    def write(self, work: Work[T]) -> asyncio.Future[T]:
        loop = asyncio.get_running_loop()
        future: asyncio.Future[T] = loop.create_future()
        self._waiting.append(_Write(work, future))
        if self._task is None or self._task.done():
            self._task = loop.create_task(self._drain(), name="database writer")
        return future

    async def scrub(self) -> None:
        """Scrub between two commits: at once, or else as soon as no reader is in the way."""
        if not await self._try_scrub():
            self._stop_scrubbing()
            self._scrubbing = asyncio.create_task(self._scrub_later(), name="database scrubber")

    async def close(self) -> None:
        self._stop_scrubbing()
        if self._task is not None:
            await asyncio.wait([self._task])
        await self._connection.close()

    async def _try_scrub(self) -> bool:
        with suppress(StorageError):
            return await self._connection.scrub()
        return False

    async def _scrub_later(self) -> None:
        while True:
            await asyncio.sleep(_SCRUB_AGAIN_AFTER)
            if await self._try_scrub():
                return

    def _stop_scrubbing(self) -> None:
        if self._scrubbing is not None:
            self._scrubbing.cancel()

    async def _drain(self) -> None:
        try:
            while self._waiting:
                await self._commit(self._waiting[:_LARGEST_GROUP])
        except Unavailable as outage:
            # The other writes would each wait, and then fail in the same way.
            self._fail_all(str(outage))
        finally:
            self._fail_all("The database was closed.")

    async def _commit(self, group: list[_Write]) -> None:
        """Commit a group from the front of the queue. At least its first write gets its answer."""
        values: list[object] = []

        def run_all(conn: Connection) -> None:
            values.clear()
            for write in group:
                values.append(write.work(conn))

        try:
            await self._connection.transact(run_all)
        except Unavailable:
            raise
        except Exception as error:
            # Retry the writes before the one that failed, or half if the commit failed. So a write
            # is rejected only when it is first in its group, and none needs a savepoint.
            prefix = len(values) if len(values) < len(group) else len(group) // 2
            if prefix:
                await self._commit(group[:prefix])
            else:
                self._waiting.pop(0).fail(error)
        else:
            del self._waiting[: len(group)]
            for write, value in zip(group, values, strict=True):
                write.succeed(value)

    def _fail_all(self, cause: str) -> None:
        for write in self._waiting:
            write.fail(Unavailable(cause))
        self._waiting.clear()
