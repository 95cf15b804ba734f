"""What SQLite and PostgreSQL each provide, so that nothing else need tell them apart."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from typing import Protocol, TypeVar

from sqlalchemy import Connection

from data.shards import Shards

T = TypeVar("T")

# Short enough that a player hears of a locked database inside Discord's three seconds.
LOCK_WAIT = 1.5


class Link(Protocol):
    """One connection, which runs one transaction at a time."""

    async def transact(self, work: Callable[[Connection], T]) -> T:
        """Run `work` and commit, or roll back. The driver's errors come as `StorageError`."""

    async def close(self) -> None: ...


class Store(Protocol):
    """A database, wherever it is."""

    location: str
    """The full path, or the URL without its password."""

    async def reader(self, *, patient: bool = False) -> Link:
        """A link that cannot write, and sees one moment for a whole transaction.

        A `patient` link waits as long as a statement takes.
        """

    async def writer(self, shards: Shards, *, patient: bool = False) -> Link:
        """A link that alone may write for `shards`. `CannotOpen` if another process has them."""

    async def migrator(self) -> Link:
        """A link on which to change the schema, one process at a time."""

    def exclusively(self) -> AbstractAsyncContextManager[None]:
        """Keep other processes out of a block, without holding up anyone's writes."""

    async def scrub(self) -> None:
        """Clear deleted data out of the files, as far as the database allows."""

    def release(self) -> None:
        """Give up whatever outlives the links."""
