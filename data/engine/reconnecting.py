"""A connection that comes back after it fails."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

from sqlalchemy import Connection

from data.engine.backend import DatabaseConnection
from data.errors import CannotOpen, Disconnected, Unavailable

T = TypeVar("T")


class ReconnectingConnection:
    """Holds one link, made when first needed and made anew after an outage."""

    def __init__(
        self,
        connect: Callable[[], Awaitable[DatabaseConnection]],
        connection: DatabaseConnection | None = None,
    ) -> None:
        self._connect = connect
        self._connection = connection

    async def transact(self, work: Callable[[Connection], T]) -> T:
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

    async def _attempt(self, work: Callable[[Connection], T]) -> T:
        if self._connection is None:
            try:
                self._connection = await self._connect()
            except CannotOpen as claim_lost:
                raise Unavailable(str(claim_lost)) from None
        try:
            return await self._connection.transact(work)
        except Unavailable:
            # Not only lost links stay broken: a file that was opened read-only stays so.
            await self.close()
            raise
