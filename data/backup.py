"""Backups: one plain SQLite file, whichever database the bot runs on."""

import asyncio
import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from data.copy import copy_snapshot
from data.errors import CannotOpen, StorageError, Unavailable, opening
from data.migrate import version_of
from data.sqlite import SqliteFile, damage, explained
from data.store import Store, closed_after
from data.urls import store_at


async def backup(url: str, target: Path) -> None:
    """Save the database as it is at one moment, while the bot plays on. Never overwrites."""
    store = store_at(url)
    if not store.exists():
        raise CannotOpen(f"There is no database at {store.location}.")
    try:
        # Made aside, so that a backup that was cut short is never taken for a whole one.
        with _workroom(target) as folder:
            draft = Path(folder) / "backup.db"
            await _snapshot(store, draft)
            await asyncio.to_thread(_publish, draft, target)
    except FileExistsError:
        raise StorageError(f"{target} already exists. Choose another name.") from None
    except OSError as error:
        raise StorageError(f"Cannot write {target}: {error.strerror}.") from None


def _workroom(target: Path) -> TemporaryDirectory[str]:
    if target.exists():
        raise FileExistsError
    return TemporaryDirectory(prefix=".backup-", dir=target.absolute().parent)


async def _snapshot(store: Store, draft: Path) -> None:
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


def _publish(draft: Path, target: Path) -> None:
    with explained(), closing(sqlite3.connect(draft)) as copy:
        copy.execute("PRAGMA journal_mode = DELETE")  # all in one file
        if problems := damage(copy):
            raise StorageError(f"No backup was made. {problems[0]}")
    draft.chmod(0o600)  # it holds the seeds of games in play
    with draft.open("rb+") as file:
        os.fsync(file.fileno())
    target.touch(exist_ok=False)
    draft.replace(target)
