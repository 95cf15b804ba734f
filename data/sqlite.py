"""SQLite: one file, in WAL mode with full sync, used by one process."""

import os
import shutil
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractAsyncContextManager, closing, contextmanager, nullcontext, suppress
from functools import partial
from pathlib import Path
from typing import Any, Self, TypeVar, cast

import aiosqlite
from sqlalchemy import Connection, NullPool, create_engine
from sqlalchemy.exc import StatementError

from data.errors import CannotOpen, StorageError, Unavailable
from data.shards import Shards
from data.store import LOCK_WAIT, Checkup, closed_after

T = TypeVar("T")

_OUTAGES = {
    sqlite3.SQLITE_BUSY: "The database is locked by another program.",
    sqlite3.SQLITE_FULL: "The database's disk is full.",
    sqlite3.SQLITE_READONLY: "The database is read-only.",
    sqlite3.SQLITE_IOERR: "The database's disk is full or failing.",
    sqlite3.SQLITE_CANTOPEN: "The database's file is missing, or may not be opened.",
    sqlite3.SQLITE_NOTADB: "The file is not an SQLite database.",
}
_LITTLE_SPACE = 50 * 1024 * 1024
_DURABLE = ("synchronous = FULL", "secure_delete = ON")


@contextmanager
def explained() -> Iterator[None]:
    """Turn SQLite's errors into ours."""
    try:
        yield
    except (sqlite3.Error, StatementError) as error:
        cause = getattr(error, "orig", error)
        outage = _OUTAGES.get(getattr(cause, "sqlite_errorcode", 0) & 0xFF)
        if outage:
            raise Unavailable(outage) from None
        what = cause if isinstance(cause, sqlite3.Error) else type(cause).__name__
        raise StorageError(f"The database reported an error: {what}.") from None


def damage(raw: sqlite3.Connection) -> list[str]:
    """What is wrong with a database's file, in sentences; nothing if it is whole."""
    try:
        whole = raw.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)]
        orphan = raw.execute("PRAGMA foreign_key_check").fetchone()
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_CORRUPT:
            raise
        whole, orphan = False, None
    if not whole:
        return ["The database's file is damaged. Restore a backup."]
    return [f"Rows of {orphan[0]} refer to missing rows of {orphan[2]}."] if orphan else []


class SqliteLink(aiosqlite.Connection):
    """An aiosqlite connection that is handed whole transactions.

    SQLAlchemy's own adapter crosses to aiosqlite's thread and back three times a statement, and
    each crossing waits for a turn of the event loop. This crosses once a transaction.
    """

    def __init__(self, uri: str, begin: str, pragmas: Sequence[str]) -> None:
        super().__init__(partial(self._open, uri, pragmas), iter_chunk_size=64)
        self._begin = begin
        self._thread.daemon = True  # or a link left open would hang the exit

    async def opened(self) -> Self:
        try:
            with explained():
                await self
        except StorageError:
            self._thread.join()  # it is stopping, and would complain if the loop closed first
            raise
        return self

    async def transact(self, work: Callable[[Connection], T], *, commit: bool = True) -> T:
        return await self.call(partial(self._transact, work, commit))

    async def call(self, function: Callable[[sqlite3.Connection], T]) -> T:
        """Run `function` on the connection's thread, outside any transaction."""
        with explained():
            return cast(T, await cast(Any, self._execute)(function, self._conn))

    def _open(self, uri: str, pragmas: Sequence[str]) -> sqlite3.Connection:
        raw = sqlite3.connect(
            uri, uri=True, timeout=LOCK_WAIT, isolation_level=None, check_same_thread=False
        )
        try:
            # Broken text in one row must not fail the query that reads its neighbours.
            raw.text_factory = partial(str, encoding="utf-8", errors="replace")
            for pragma in pragmas:
                raw.execute(f"PRAGMA {pragma}").close()
            self._sql = create_engine(
                "sqlite://",
                creator=lambda: raw,
                poolclass=NullPool,
                pool_reset_on_return=None,
                hide_parameters=True,
            ).connect()
        except BaseException:
            raw.close()
            raise
        return raw

    def _transact(
        self, work: Callable[[Connection], T], commit: bool, raw: sqlite3.Connection
    ) -> T:
        # Left to itself, the driver begins too late: after any read, and never before DDL.
        if not raw.in_transaction:
            raw.execute(self._begin)
            self._sql.begin()
        try:
            done = work(self._sql)
            if commit:
                self._sql.commit()
        except BaseException:
            self._sql.rollback()
            raw.rollback()  # SQLAlchemy takes a failed commit to have ended the transaction
            raise
        return done


class SqliteFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.location = str(path)
        self._claim: sqlite3.Connection | None = None

    def exists(self) -> bool:
        return self.path.exists()

    async def checkup(self) -> Checkup:
        problems = []
        folder = self.path.parent
        if not folder.is_dir():
            problems.append(f"There is no folder {folder} to hold the database.")
        elif shutil.disk_usage(folder).free < _LITTLE_SPACE:
            problems.append(f"The disk of {folder} is nearly full.")
        problems += [
            f"This user may not write to {path}."
            for path in (folder, self.path)
            if path.exists() and not os.access(path, os.W_OK)
        ]
        size = 0
        if self.exists():
            size = self.path.stat().st_size
            async with closed_after(await self.reader()) as link:
                problems += await link.call(damage)
        engine = f"SQLite {sqlite3.sqlite_version}"
        return Checkup(engine, size, self._claimed(), None, tuple(problems))

    async def reader(self, *, patient: bool = False) -> SqliteLink:
        return await self._link("BEGIN", "query_only = ON")

    async def writer(self, shards: Shards, *, patient: bool = False) -> SqliteLink:
        # Only the first link may create the file: one that vanished later must not come back empty.
        create = self._claim is None
        self._claim_file()
        if create:  # It will hold the seeds of games in play. SQLite's own errors explain the rest.
            with suppress(OSError):
                self.path.touch(0o600, exist_ok=False)
        return await self._link("BEGIN IMMEDIATE", "foreign_keys = ON", *_DURABLE, create=create)

    async def migrator(self) -> SqliteLink:
        # To alter a table, Alembic copies and drops it, and with foreign keys on the drop would
        # cascade. They are checked before the commit instead.
        return await self._link(
            "BEGIN IMMEDIATE", "journal_mode = WAL", "foreign_keys = OFF", *_DURABLE
        )

    def exclusively(self) -> AbstractAsyncContextManager[None]:
        return nullcontext()  # the claim already keeps other processes out

    async def scrub(self) -> None:
        # Deleted cells are overwritten, but the log holds earlier copies of their pages.
        async with closed_after(await self._link("BEGIN", *_DURABLE)) as link:
            await link.call(lambda raw: raw.execute("PRAGMA wal_checkpoint(TRUNCATE)").close())

    def _claim_file(self) -> None:
        """Hold a lock on a second, empty database beside the first.

        That works wherever SQLite does, and ends with the process however the process ends.
        """
        if self._claim is not None:
            return
        if not self.path.parent.is_dir():
            raise CannotOpen(f"There is no folder {self.path.parent} to hold the database.")
        if self.path.is_dir():
            raise CannotOpen(f"{self.path} is a folder. The database URL must name a file.")
        claim = None
        try:
            claim = sqlite3.connect(f"{self.path}.lock", timeout=0.1, check_same_thread=False)
            claim.execute("PRAGMA journal_mode = OFF")
            claim.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if claim is not None:
                claim.close()
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise CannotOpen(
                    f"Another Tableside process is using {self.path}. Stop it first. "
                    "Several processes can share a database only on PostgreSQL."
                ) from None
            raise CannotOpen(f"Cannot write {self.path}.lock: {error}.") from None
        self._claim = claim

    def release(self) -> None:
        if self._claim is not None:
            self._claim.close()
            self._claim = None

    def _claimed(self) -> bool:
        try:
            probe = sqlite3.connect(f"{self.path.as_uri()}.lock?mode=ro", uri=True, timeout=0)
            with closing(probe):
                probe.execute("PRAGMA schema_version")
        except sqlite3.Error as error:
            return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
        return False

    async def _link(self, begin: str, *pragmas: str, create: bool = False) -> SqliteLink:
        uri = f"{self.path.as_uri()}?mode={'rwc' if create else 'rw'}"
        return await SqliteLink(uri, begin, pragmas).opened()
