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
        link: DatabaseConnection | None = None,
    ) -> None:
        self._connect = connect
        self._link = link

    async def transact(self, work: Callable[[Connection], T]) -> T:
        # A server that restarted while we were idle need not cost anyone a move.
        with suppress(Disconnected):
            return await self._attempt(work)
        return await self._attempt(work)

    async def scrub(self) -> bool:
        return self._link is not None and await self._link.scrub()

    async def close(self) -> None:
        link, self._link = self._link, None
        if link is not None:
            await link.close()

    async def _attempt(self, work: Callable[[Connection], T]) -> T:
        if self._link is None:
            try:
                self._link = await self._connect()
            except CannotOpen as claim_lost:
                raise Unavailable(str(claim_lost)) from None
        try:
            return await self._link.transact(work)
        except Unavailable:
            # Not only lost links stay broken: a file that was opened read-only stays so.
            await self.close()
            raise
