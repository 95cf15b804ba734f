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
from data.engine.sqlite import LITTLE_SPACE, SqliteFile, damage, explained
from data.engine.urls import store_at
from data.errors import CannotOpen, StorageError, Unavailable, opening
from data.migrations.runner import known_versions, version_of
from data.queries import restored


async def backup(url: str, target: Path) -> None:
    """Save the database as it is at one moment, while the bot plays on. Never overwrites."""
    store = store_at(url)
    if not store.exists():
        raise CannotOpen(f"There is no database at {store.location}.")
    await _save(store, target)


async def save_in_folder(store: Backend, target: Path, workroom: Path) -> None:
    """Make a backup that nobody asked for: only with room to spare, and in place of `target`.

    `workroom` has the same name each time, so that what a killed process left in it is cleared.
    """
    folder = target.parent
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
        shutil.rmtree(workroom, ignore_errors=True)
        with opening(store.location):
            # The database may be on the same disk, and filling that would stop every game.
            needed = (await store.checkup()).size + LITTLE_SPACE
        if shutil.disk_usage(folder).free < needed:
            raise StorageError(f"The disk of {folder} needs {needed // 10**6:,} MB free.")
        await asyncio.to_thread(workroom.mkdir, 0o700)
        await _save(store, workroom / target.name)
        (workroom / target.name).replace(target)
    except OSError as error:
        raise StorageError(f"Cannot write to {folder}: {error.strerror}.") from None
    finally:
        shutil.rmtree(workroom, ignore_errors=True)


async def _save(store: Backend, target: Path) -> None:
    try:
        # Made aside, so that a backup that was cut short is never taken for a whole one.
        with _workroom(target) as folder:
            draft = Path(folder) / "backup.db"
            # It holds the seeds of games in play. A share may refuse to change a mode later.
            draft.touch(0o600)
            await _snapshot(store, draft)
            await _mark(SqliteFile(draft))
            await asyncio.to_thread(_publish, draft, target)
    except FileExistsError:
        raise StorageError(f"{target} already exists. Choose another name.") from None
    except OSError as error:
        raise StorageError(f"Cannot write {target}: {error.strerror}.") from None


def _workroom(target: Path) -> TemporaryDirectory[str]:
    if target.exists():
        raise FileExistsError
    return TemporaryDirectory(prefix=".backup-", dir=target.absolute().parent)


async def _snapshot(store: Backend, draft: Path) -> None:
    if not isinstance(store, SqliteFile):
        await copy_snapshot(store, SqliteFile(draft), lambda done, total: None)
        return

    def copy_pages(live: sqlite3.Connection) -> None:
        with closing(sqlite3.connect(draft)) as copy:
            live.backup(copy)  # in one step, so from one snapshot

    with opening(store.location):
        reader = await store.reader()
    async with closed_after(reader):
        with opening(store.location):
            if await reader.transact(lambda conn: version_of(store, conn)) is None:
                raise CannotOpen(f"{store.location} is not a Tableside database.")
        try:
            await reader.call(copy_pages)
        except Unavailable as error:
            raise Unavailable(f"No backup was made. {error} That may mean the copy.") from None


async def _mark(copy: SqliteFile) -> None:
    def mark(conn: Connection) -> None:
        # An older release would leave the note lying, to be found long after the restore.
        if version_of(copy, conn) == known_versions()[0]:
            restored.mark(conn)

    async with closed_after(await copy.migrator()) as link:
        await link.transact(mark)


def _publish(draft: Path, target: Path) -> None:
    with explained(), closing(sqlite3.connect(draft)) as copy:
        copy.execute("PRAGMA journal_mode = DELETE")  # all in one file
        if problems := damage(copy):
            raise StorageError(f"No backup was made. {problems[0]}")
    with draft.open("rb+") as file:
        os.fsync(file.fileno())
    target.touch(exist_ok=False)
    draft.replace(target)
