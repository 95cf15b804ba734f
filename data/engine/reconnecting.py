"""Reconnecting to the database after an outage."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from data.engine.backend import DatabaseConnection, T, Work
from data.errors import CannotOpen, Disconnected, Unavailable


class ReconnectingConnection:
    """Holds one connection, opened when first needed and again after an outage."""

    def __init__(
        self,
        connect: Callable[[], Awaitable[DatabaseConnection]],
        connection: DatabaseConnection | None = None,
    ) -> None:
        self._connect = connect
        self._connection = connection

    async def transact(self, work: Work[T]) -> T:
        # A server that restarted while we were idle need not cost anyone a move.
        with suppress(Disconnected):
            return await self._attempt(work)
        return await self._attempt(work)

    async def scrub(self) -> bool:
        return self._connection is not None and await self._connection.scrub()

    async def close(self) -> None:
        connection, self._connection = self._connection, None
        if connection is not None:
            await connection.close()

    async def _attempt(self, work: Work[T]) -> T:
        if self._connection is None:
            try:
                self._connection = await self._connect()
            except CannotOpen as claim_lost:
                raise Unavailable(str(claim_lost)) from None
        try:
            return await self._connection.transact(work)
        except Unavailable:
            # Reconnect after any outage: a file that was opened read-only stays so until then.
            await self.close()
            raise
