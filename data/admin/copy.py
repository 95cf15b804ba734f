"""Copying everything from one database into another, of either kind."""

from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import asynccontextmanager
from functools import partial
from hashlib import sha256
from typing import Any

from sqlalchemy import JSON, Connection, MetaData, Table, func, inspect, select

from data.admin import damaged_rows
from data.engine.backend import Backend, DatabaseConnection, closed_after
from data.engine.urls import backend_at
from data.errors import CannotOpen, StorageError, as_cannot_open
from data.migrations.runner import migrate, version_of
from data.queries import restored
from data.schema import metadata
from data.shards import WHOLE_DATABASE

Progress = Callable[[int, int], None]
"""Called with the work done and the total. Each row counts once when copied, once when checked."""

LeaveOut = Callable[[str], None]
"""Called with a description of each damaged row that was left out."""

_BATCH_SIZE = 2000
_MOST_ROWS_LISTED = 10
_VERSION_TABLE = "alembic_version"


async def copy_database(
    source: str, target: str, progress: Progress, leave_out: LeaveOut | None = None
) -> int:
    """Copy all or nothing, and return the number of rows. No bot may be using either database.

    Damaged rows stop the copy, unless there is a `leave_out`.
    """
    origin, destination = backend_at(source), backend_at(target)
    if origin.location == destination.location:
        raise CannotOpen(f"{origin.location} cannot be copied onto itself.")
    if not origin.exists():
        raise CannotOpen(f"There is no database at {origin.location}.")
    # A move made after the copy began would be left behind.
    async with _claimed(origin):
        return await copy_snapshot(origin, destination, progress, leave_out)


async def copy_snapshot(
    origin: Backend, destination: Backend, progress: Progress, leave_out: LeaveOut | None = None
) -> int:
    """Copy a consistent snapshot of `origin`, keeping its version of the schema."""
    with as_cannot_open(origin.location):
        reader = await origin.reader(untimed=True)
    async with closed_after(reader):
        with as_cannot_open(origin.location):
            version = await reader.transact(partial(version_of, origin), commit=False)
        if version is None:
            raise CannotOpen(f"{origin.location} is not a Tableside database.")
        async with _claimed(destination) as writer:
            with as_cannot_open(destination.location):
                await writer.transact(partial(_clear_if_empty, destination))
                await migrate(destination, to=version)
                targets = await writer.transact(partial(_reflect, None))
            with as_cannot_open(origin.location):
                sources = await reader.transact(partial(_reflect, list(targets)), commit=False)
                total = await reader.transact(partial(_count, sources.values()), commit=False)
            done = 0

            def on_rows(rows: int) -> None:
                nonlocal done
                done += rows
                progress(done, 2 * total)

            left_out = []
            for name, target in targets.items():
                try:
                    left_out += await _copy_table(sources[name], target, reader, writer, on_rows)
                except (StorageError, ValueError) as error:
                    raise StorageError(f"Nothing was copied. In `{name}`: {error}") from None
            if left_out and leave_out is None:
                raise StorageError(_describe_damage(left_out))
            if await reader.transact(restored.is_backup, commit=False):
                await writer.transact(restored.mark, commit=False)
            await writer.transact(lambda conn: None)
    if leave_out is not None:
        for row in left_out:
            leave_out(row)
    return total - len(left_out)


def _describe_damage(rows: Sequence[str]) -> str:
    more = [f"And {len(rows) - _MOST_ROWS_LISTED:,} more."] if len(rows) > _MOST_ROWS_LISTED else []
    listed = "".join(f"\n  {row}" for row in [*rows[:_MOST_ROWS_LISTED], *more])
    return (
        f"Nothing was copied, because of damaged rows:{listed}\n"
        "Mend or delete them, or give `copy-database` the option --skip-damaged."
    )


@asynccontextmanager
async def _claimed(backend: Backend) -> AsyncIterator[DatabaseConnection]:
    try:
        with as_cannot_open(backend.location):
            writer = await backend.writer(WHOLE_DATABASE, untimed=True)
        async with closed_after(writer):
            yield writer
    finally:
        backend.release()


def _reflect(names: list[str] | None, conn: Connection) -> dict[str, Table]:
    """The named database tables, or all, as found. Each comes after those that it refers to."""
    found = MetaData()
    found.reflect(conn, only=names)
    for table in found.tables.values():
        for column in table.columns:
            if isinstance(column.type, JSON):
                column.type.none_as_null = True
    return {table.name: table for table in found.sorted_tables if table.name != _VERSION_TABLE}


def _clear_if_empty(destination: Backend, conn: Connection) -> None:
    """Drop Tableside's tables, of any version, if they have no rows. Refuse anything else."""
    version_of(destination, conn)  # This refuses a database of a newer release.
    names = set(inspect(conn).get_table_names())
    if names - {_VERSION_TABLE, *metadata.tables} or _count(_reflect(None, conn).values(), conn):
        raise CannotOpen(f"{destination.location} is not empty, so nothing was copied.")
    found = MetaData()
    found.reflect(conn)
    found.drop_all(conn)


def _count(tables: Iterable[Table], conn: Connection) -> int:
    return sum(conn.execute(select(func.count()).select_from(t)).scalar_one() for t in tables)


async def _copy_table(
    source: Table,
    target: Table,
    reader: DatabaseConnection,
    writer: DatabaseConnection,
    on_rows: Callable[[int], None],
) -> list[str]:
    """Copy and check one database table. Returns descriptions of the damaged rows left out."""
    sent = stored = 0
    left_out = []
    async for read in _batches(reader, source):
        written = await writer.transact(
            partial(damaged_rows.write, target, read.rows), commit=False
        )
        sent += _checksum(written.rows)
        left_out += read.damaged + written.damaged
        on_rows(len(written.rows) + 2 * (len(read.damaged) + len(written.damaged)))
    async for copied in _batches(writer, target):
        stored += _checksum(copied.rows)
        on_rows(len(copied.rows))
    if stored != sent:
        raise StorageError("The copy differs from the original.")
    return left_out


async def _batches(source: DatabaseConnection, table: Table) -> AsyncIterator[damaged_rows.Batch]:
    last = None
    while True:
        reading = partial(damaged_rows.read, table, last, _BATCH_SIZE)
        batch, last = await source.transact(reading, commit=False)
        if last is None:
            return
        yield batch


def _checksum(rows: Sequence[Any]) -> int:
    """A sum of hashes, which ignores order because the databases may sort text differently."""
    return sum(int.from_bytes(sha256(repr(tuple(row)).encode()).digest()) for row in rows)
