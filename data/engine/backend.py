"""What SQLite and PostgreSQL each provide, so that nothing else need tell them apart."""

from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass
from typing import Protocol, TypeVar

from sqlalchemy import Connection

from data.shards import Shards

T = TypeVar("T")

# Short enough that a player hears of a locked database inside Discord's three seconds.
LOCK_WAIT = 1.5


class DatabaseConnection(Protocol):
    """One connection, which runs one transaction at a time."""

    async def transact(self, work: Callable[[Connection], T], *, commit: bool = True) -> T:
        """Run `work` and commit, or roll back. The driver's errors come as `StorageError`.

        Without `commit`, the transaction goes on in the next call.
        """

    async def scrub(self) -> bool:
        """Clear deleted data out of the files, as far as the database allows, without waiting.

        False if a reader is in the way. Only for the writer's link: before 3.51.3, SQLite can
        corrupt a file that one connection checkpoints while another commits.
        """

    async def close(self) -> None: ...


ConnectionT = TypeVar("ConnectionT", bound=DatabaseConnection)


@asynccontextmanager
async def closed_after(connection: ConnectionT) -> AsyncIterator[ConnectionT]:
    try:
        yield connection
    finally:
        await connection.close()


@dataclass(frozen=True, slots=True)
class Checkup:
    """What a store can tell of itself, whatever it holds."""

    engine: str
    size: int
    in_use: bool
    problems: tuple[str, ...]


class Backend(Protocol):
    """A database, wherever it is."""

    location: str
    """The full path, or the URL without its password."""

    def exists(self) -> bool:
        """False if it is known, without connecting, that there is no database yet."""

    async def checkup(self) -> Checkup:
        """Changes nothing, and may be run beside the bot."""

    async def reader(self, *, no_timeout: bool = False) -> DatabaseConnection:
        """A link that cannot write, and sees one moment for a whole transaction.

        A `no_timeout` link waits as long as a statement takes.
        """

    async def writer(self, shards: Shards, *, no_timeout: bool = False) -> DatabaseConnection:
        """A link that alone may write for `shards`. `CannotOpen` if another process has them."""

    async def migrator(self) -> DatabaseConnection:
        """A link on which to change the schema, one process at a time."""

    def exclusively(self) -> AbstractAsyncContextManager[None]:
        """Keep other processes out of a block, without holding up anyone's writes."""

    def release(self) -> None:
        """Give up whatever outlives the links."""
