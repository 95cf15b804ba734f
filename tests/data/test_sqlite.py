import asyncio
import os
import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

from data.admin.backup import backup
from data.admin.inspect import inspect_database
from data.database import CannotOpen, Database, Shards, StorageError
from data.queries import outlines, tables
from tests.support.databases import opened
from tests.support.rows import advance, create, move_numbers, steps_of, table_row


@pytest.fixture
async def database(migrated_file_url, monkeypatch):
    monkeypatch.setattr("data.engine.sqlite.LOCK_WAIT", 0.2)
    async with opened(migrated_file_url) as database:
        await database.write(create(table_row()))
        yield database


def pragma(text):
    return lambda conn: conn.exec_driver_sql(f"PRAGMA {text}").scalar()


async def test_the_writer_of_a_new_database_runs_in_wal_mode_with_full_sync(file_url):
    async with opened(file_url) as database:
        assert await database.write(pragma("journal_mode")) == "wal"
        assert await database.write(pragma("synchronous")) == 2


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX file modes")
async def test_a_new_database_is_for_its_owner_alone_to_read(file_url, path):
    files = [path, path.with_name(f"{path.name}-wal")]
    async with opened(file_url) as database:
        await database.write(create(table_row()))
        assert [file.stat().st_mode & 0o777 for file in files] == [0o600, 0o600]


async def test_under_a_lock_all_waiting_writes_fail_together_and_reads_go_on(database, path):
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        first = asyncio.create_task(database.write(advance(1)))
        assert await move_numbers(database) == []
        later = [asyncio.create_task(database.write(advance(1))) for _ in range(100)]
        with pytest.raises(StorageError, match="locked"):
            await first
        await asyncio.sleep(0)
        assert all("locked" in str(write.exception()) for write in later)
    await database.write(advance(1))
    assert await move_numbers(database) == [1]


async def test_a_full_database_saves_nothing_by_halves_and_recovers(database):
    def many_moves(conn):
        for number in range(1, 501):
            advance(number)(conn)

    await database.write(pragma("max_page_count = 1"))  # on this connection only
    with pytest.raises(StorageError, match="full"):
        await database.write(many_moves)
    assert await move_numbers(database) == []
    await database.write(many_moves)
    assert len(await move_numbers(database)) == 500


async def test_a_commit_that_the_disk_refuses_is_not_there_afterwards(database, path):
    resource = pytest.importorskip("resource", reason="needs a limit on the size of files")
    await move_numbers(database)
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    log_size = path.with_name(f"{path.name}-wal").stat().st_size
    resource.setrlimit(resource.RLIMIT_FSIZE, (log_size + 100, before[1]))
    try:
        with pytest.raises(StorageError, match="full"):
            await database.write(advance(1))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    assert await move_numbers(database) == []
    await database.write(advance(1))
    assert await move_numbers(database) == [1]


async def test_a_connection_that_became_read_only_is_replaced(database):
    await database.write(lambda conn: conn.exec_driver_sql("PRAGMA query_only = ON").close())
    with pytest.raises(StorageError, match="read-only"):
        await database.write(advance(1))
    await database.write(advance(1))
    assert await move_numbers(database) == [1]


async def test_a_read_only_file_is_refused_at_the_start(database, file_url, path):
    await database.close()
    path.chmod(0o444)
    if os.access(path, os.W_OK):
        # Permissions do not bind root, but SQLite itself heeds this byte of its header.
        content = path.read_bytes()
        path.write_bytes(content[:18] + b"\x03" + content[19:])
    with pytest.raises(CannotOpen, match="read-only"):
        await Database.open(file_url)


@pytest.mark.long
async def test_a_second_process_is_refused_until_the_first_is_killed(file_url):
    holder = (
        "import asyncio, sys; from data.database import Database\n"
        "held = asyncio.run(Database.open(sys.argv[1])); print(flush=True); input()"
    )
    pipe = asyncio.subprocess.PIPE
    first = await asyncio.create_subprocess_exec(
        sys.executable, "-c", holder, file_url, stdin=pipe, stdout=pipe
    )
    try:
        assert await first.stdout.readline()
        with pytest.raises(CannotOpen, match=r"Another Tableside process is using .*file\.db"):
            await Database.open(file_url)
    finally:
        first.kill()
        await first.communicate()
    async with opened(file_url) as database:
        await database.write(create(table_row()))


async def test_a_link_to_the_file_is_the_same_file(database, path):
    path.with_name("link.db").symlink_to(path)
    with pytest.raises(CannotOpen, match="Another Tableside process"):
        await Database.open(f"sqlite:///{path.with_name('link.db')}")


async def test_a_path_may_hold_any_characters(tmp_path):
    path = tmp_path / "my cards #1 é.db"
    async with opened(f"sqlite:///{path}"):
        assert path.stat().st_size


async def test_what_is_no_database_is_refused_and_left_alone(file_url, path):
    path.write_text("Dear diary, " * 20)
    with pytest.raises(CannotOpen, match="not an SQLite database"):
        await Database.open(file_url)
    assert path.read_text() == "Dear diary, " * 20
    with pytest.raises(CannotOpen, match="is a folder"):
        await Database.open(f"sqlite:///{path.parent}")
    with pytest.raises(CannotOpen, match="There is no folder"):
        await Database.open(f"sqlite:///{path.parent}/nowhere/file.db")


async def test_restoring_does_no_more_work_for_all_the_games_that_have_ended(database):
    work_to_restore = steps_of(lambda conn: outlines.load(conn, Shards()))

    def finish_many(conn):
        for table_id in range(2, 202):
            create(table_row(table_id, status="finished"))(conn)
            advance(1, table_id)(conn)
            tables.set_table_message(conn, table_id, None)

    before = await database.write(work_to_restore)
    await database.write(finish_many)
    assert await database.write(work_to_restore) < before + 50


async def test_an_sqlite_that_is_too_old_is_named_before_anything_is_made(
    file_url, path, monkeypatch
):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    with pytest.raises(CannotOpen, match=r"SQLite 3\.34\.1.*needs 3\.35"):
        await Database.open(file_url)
    assert "needs 3.35" in (await inspect_database(file_url)).problems[0]
    assert not list(path.parent.iterdir())


async def test_a_backup_is_not_mixed_with_the_log_of_the_file_that_it_replaced(
    database, file_url, path
):
    restored = path.with_name("restored.db")
    await backup(file_url, restored)
    await database.write(advance(1))
    shutil.copy(f"{path}-wal", f"{restored}-wal")  # As a crash leaves it.
    before = restored.read_bytes()
    for use in (inspect_database, Database.open):
        with pytest.raises(CannotOpen, match=r"restored\.db-wal belongs to"):
            await use(f"sqlite:///{restored}")
    assert restored.read_bytes() == before
    restored.with_name("restored.db-wal").unlink()
    async with opened(f"sqlite:///{restored}") as alone:
        assert await move_numbers(alone) == []
