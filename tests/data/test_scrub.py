"""Clearing what was deleted out of SQLite's write-ahead log."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from data.queries import process
from tests.support.databases import opened
from tests.support.standin import until

NAME = "Somebody to be forgotten"


@pytest.fixture
async def database(migrated_file_url):
    async with opened(migrated_file_url) as database:
        await database.write(lambda conn: process.remember(conn, "name", NAME))
        yield database


async def forget(database):
    await database.write(lambda conn: process.remember(conn, "name", ""))
    await database.scrub()


def in_the_log(path):
    return NAME.encode() in path.with_name(f"{path.name}-wal").read_bytes()


async def test_the_log_is_emptied_by_the_writers_own_connection(database, path):
    statements = []
    await database.write(
        lambda conn: conn.connection.driver_connection.set_trace_callback(statements.append)
    )
    assert in_the_log(path)
    await forget(database)
    assert not in_the_log(path)
    assert any("wal_checkpoint" in statement for statement in statements)


async def test_behind_a_backup_nothing_waits_and_the_log_is_emptied_afterwards(
    migrated_file_url, path, monkeypatch
):
    monkeypatch.setattr("data.engine.sqlite.LOCK_WAIT", 20)
    monkeypatch.setattr("data.engine.writer._SCRUB_AGAIN_AFTER", 0.01)
    async with opened(migrated_file_url) as database, asyncio.timeout(15):
        await database.write(lambda conn: process.remember(conn, "name", NAME))
        with closing(sqlite3.connect(path)) as backup:
            backup.execute("BEGIN")
            backup.execute("SELECT * FROM notes").fetchall()
            await forget(database)
            waits = await database.write(
                lambda conn: conn.exec_driver_sql("PRAGMA busy_timeout").scalar()
            )
            assert (waits, in_the_log(path)) == (20_000, True)
        await until(lambda: not in_the_log(path), "the log to be emptied")
