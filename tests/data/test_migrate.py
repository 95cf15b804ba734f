import asyncio
import shutil
import sqlite3
import sys
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import text

from data import schema
from data.database import CannotOpen, Database
from data.migrations import runner
from tests.support.databases import opened
from tests.support.rows import advance, create, everything, move_numbers, table_row

REBUILD_TABLES = """
    op.create_table("extra", sa.Column("id", sa.Integer))
    with op.batch_alter_table("tables") as batch:
        batch.alter_column("pace", nullable=True)
"""


@pytest.fixture
def next_release(tmp_path):
    """Makes the migrations of a release that has one more."""

    def scripts(body):
        folder = shutil.copytree(runner.SCRIPTS, tmp_path / "migrations")
        (folder / "versions" / "next.py").write_text(
            "import time\nimport sqlalchemy as sa\nfrom alembic import op\n"
            f"revision = 'next'\ndown_revision = {runner.known_versions()[0]!r}\n"
            f"def upgrade():{body}"
        )
        return folder

    return scripts


async def played(url):
    async with opened(url) as database:
        await database.write(create(table_row()))
        await database.write(advance(1))
        return await everything(database)


async def test_the_migrations_build_the_schema_that_the_queries_expect(database):
    def differences(conn):
        return compare_metadata(MigrationContext.configure(conn), schema.metadata)

    assert await database.read(differences) == []


async def test_a_newer_database_is_refused(database, database_url):
    newer = text("UPDATE alembic_version SET version_num = '9999'")
    await database.write(lambda conn: conn.execute(newer))
    await database.close()
    for _ in range(2):  # the first refusal let go of its claim
        with pytest.raises(CannotOpen, match=r"newer release.*'9999'"):
            await Database.open(database_url)


async def test_a_newer_file_is_not_changed_by_a_byte(file_url, path):
    with closing(sqlite3.connect(path)) as raw:
        raw.execute("CREATE TABLE alembic_version AS SELECT '9999' AS version_num")
    before = path.read_bytes()
    with pytest.raises(CannotOpen, match="newer release"):
        await Database.open(file_url)
    assert path.read_bytes() == before


async def test_altering_a_table_keeps_the_rows_that_hang_from_it(
    migrated_url, next_release, monkeypatch
):
    before = await played(migrated_url)
    monkeypatch.setattr(runner, "SCRIPTS", next_release(REBUILD_TABLES))
    async with opened(migrated_url) as database:
        assert await everything(database) == before | {"extra": [], "alembic_version": [("next",)]}


async def test_a_migration_that_would_orphan_rows_is_undone(file_url, next_release, monkeypatch):
    before = await played(file_url)
    with monkeypatch.context() as patch:
        body = REBUILD_TABLES + "    op.execute('DELETE FROM tables')"
        patch.setattr(runner, "SCRIPTS", next_release(body))
        with pytest.raises(CannotOpen, match="refer to missing"):
            await Database.open(file_url)
    async with opened(file_url) as database:
        assert await everything(database) == before


@pytest.mark.long
async def test_a_migration_killed_half_way_leaves_the_old_version_whole(database_url, next_release):
    before = await played(database_url)
    # Enough rows to overflow SQLite's cache, so that part of the change is already on disk.
    scripts = next_release(
        REBUILD_TABLES
        + "    op.execute('WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n "
        "WHERE i < 300000) INSERT INTO extra SELECT i FROM n')\n"
        "    print('half-way', flush=True); time.sleep(60)"
    )
    upgrader = (
        "import asyncio, pathlib, sys; from data import database\n"
        "from data.migrations import runner\n"
        "runner.SCRIPTS = pathlib.Path(sys.argv[2])\n"
        "asyncio.run(database.Database.open(sys.argv[1]))"
    )
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-c", upgrader, database_url, scripts, stdout=asyncio.subprocess.PIPE
    )
    try:
        assert (await process.stdout.readline()).strip() == b"half-way"
    finally:
        process.kill()
        await process.communicate()
    async with opened(database_url) as database:
        assert await everything(database) == before
        await database.write(advance(2))
        assert await move_numbers(database) == [1, 2]
