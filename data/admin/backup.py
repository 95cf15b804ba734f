"""Backups: one plain SQLite file, whichever database the bot runs on."""

import asyncio
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection

from data.admin.copy import copy_snapshot
from data.engine.backend import Backend, closed_after
from data.engine.sqlite import MIN_FREE_BYTES, SqliteFile, find_damage, translating_errors
from data.engine.urls import backend_at
from data.errors import CannotOpen, StorageError, Unavailable, as_cannot_open
from data.migrations.runner import known_versions, version_of
from data.queries import restored


async def backup(url: str, target: Path) -> None:
    """Save a snapshot of the database while the bot plays on. Never overwrites `target`."""
    backend = backend_at(url)
    if not backend.exists():
        raise CannotOpen(f"There is no database at {backend.location}.")
    await _save(backend, target)


async def save_in_folder(backend: Backend, target: Path, draft_folder: Path) -> None:
    """Make an automatic backup, replacing `target`, if the disk has room to spare.

    Pass the same `draft_folder` each time, so that what a killed process left in it is cleared.
    """
    folder = target.parent
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
        shutil.rmtree(draft_folder, ignore_errors=True)
        with as_cannot_open(backend.location):
            # The database may be on the same disk, and filling that would stop every game.
            needed = (await backend.checkup()).size + MIN_FREE_BYTES
        if shutil.disk_usage(folder).free < needed:
            raise StorageError(f"The disk of {folder} needs {needed // 10**6:,} MB free.")
        await asyncio.to_thread(draft_folder.mkdir, 0o700)
        await _save(backend, draft_folder / target.name)
        (draft_folder / target.name).replace(target)
    except OSError as error:
        raise StorageError(f"Cannot write to {folder}: {error.strerror}.") from None
    finally:
        shutil.rmtree(draft_folder, ignore_errors=True)


async def _save(backend: Backend, target: Path) -> None:
    try:
        # Written elsewhere first, so that an interrupted backup is never taken for a complete one.
        with _new_draft_folder(target) as folder:
            draft = Path(folder) / "backup.db"
            # It holds live games' seeds, and a network share may refuse a later chmod.
            draft.touch(0o600)
            await _snapshot(backend, draft)
            await _mark_as_backup(SqliteFile(draft))
            await asyncio.to_thread(_publish, draft, target)
    except FileExistsError:
        raise StorageError(f"{target} already exists. Choose another name.") from None
    except OSError as error:
        raise StorageError(f"Cannot write {target}: {error.strerror}.") from None


def _new_draft_folder(target: Path) -> TemporaryDirectory[str]:
    if target.exists():
        raise FileExistsError
    return TemporaryDirectory(prefix=".backup-", dir=target.absolute().parent)


async def _snapshot(backend: Backend, draft: Path) -> None:
    if not isinstance(backend, SqliteFile):
        await copy_snapshot(backend, SqliteFile(draft), lambda done, total: None)
        return

    def copy_pages(live: sqlite3.Connection) -> None:
        with closing(sqlite3.connect(draft)) as copy:
            live.backup(copy)  # in one step, so from one snapshot

    with as_cannot_open(backend.location):
        reader = await backend.reader()
    async with closed_after(reader):
        with as_cannot_open(backend.location):
            if await reader.transact(lambda conn: version_of(backend, conn)) is None:
                raise CannotOpen(f"{backend.location} is not a Tableside database.")
        try:
            await reader.call(copy_pages)
        except Unavailable as error:
            raise Unavailable(f"No backup was made. {error} That may mean the copy.") from None


async def _mark_as_backup(copy: SqliteFile) -> None:
    def mark(conn: Connection) -> None:
        # An older release would ignore the mark, and an upgrade would find it long afterwards.
        if version_of(copy, conn) == known_versions()[0]:
            restored.mark(conn)

    async with closed_after(await copy.migrator()) as connection:
        await connection.transact(mark)


def _publish(draft: Path, target: Path) -> None:
    with translating_errors(), closing(sqlite3.connect(draft)) as copy:
        copy.execute("PRAGMA journal_mode = DELETE")  # all in one file
        if problems := find_damage(copy):
            raise StorageError(f"No backup was made. {problems[0]}")
    with draft.open("rb+") as file:
        os.fsync(file.fileno())
    target.touch(exist_ok=False)
    draft.replace(target)
