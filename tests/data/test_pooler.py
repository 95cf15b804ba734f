"""PostgreSQL behind PgBouncer."""

import psycopg
import pytest

from data.admin.backup import backup
from data.admin.inspect import inspect_database
from data.database import CannotOpen, Database, Shards, StorageError
from data.errors import BadUrl
from tests.data.pooler import needs_pgbouncer, pooler
from tests.support.databases import on_server, opened
from tests.support.rows import advance, create, move_numbers, table_row

pytestmark = needs_pgbouncer


@pytest.fixture
def pooled(database_url):
    with pooler(database_url) as url:
        yield url


def ask(query):
    return lambda conn: conn.exec_driver_sql(query).scalar()


async def test_in_session_mode_the_bot_starts_plays_and_is_backed_up(pooled, path, file_url):
    async with opened(pooled) as database:
        await database.write(create(table_row()))
        await database.write(advance(1))
        assert await database.write(ask("SHOW lock_timeout")) == "1500ms"
        assert (await inspect_database(pooled)).in_use
        await backup(pooled, path)
    async with opened(file_url) as restored:
        assert await move_numbers(restored) == [1]


@pytest.mark.parametrize("reset", ["DISCARD ALL", "DEALLOCATE ALL"])
async def test_a_claim_holds_until_the_bot_stops_though_the_session_lives_on(database_url, reset):
    with pooler(database_url, server_reset_query=reset) as pooled:
        async with opened(pooled):
            with pytest.raises(CannotOpen, match="claimed shard 0"):
                await Database.open(pooled)
        async with opened(database_url) as successor:
            await successor.write(create(table_row()))


async def test_a_writer_that_reconnects_spares_whoever_has_its_old_session(pooled):
    def write_while_read_only(conn):
        conn.exec_driver_sql("SET TRANSACTION READ ONLY")
        create(table_row())(conn)

    async with opened(pooled, Shards(2, (0,))) as database:
        old_session = await database.write(ask("SELECT pg_backend_pid()"))
        with pytest.raises(StorageError, match="read-only"):  # An outage, so it reconnects.
            await database.write(write_while_read_only)
        heirs = [psycopg.connect(pooled, autocommit=True) for _ in range(5)]
        try:
            sessions = [heir.execute("SELECT pg_backend_pid()").fetchone()[0] for heir in heirs]
            assert old_session in sessions
            await database.write(create(table_row()))
            assert on_server(f"SELECT 1 FROM pg_stat_activity WHERE pid = {old_session}")
        finally:
            for heir in heirs:
                heir.close()


@pytest.mark.parametrize("round_robin", [0, 1])
@pytest.mark.parametrize("mode", ["transaction", "statement"])
async def test_a_mode_in_which_no_claim_would_hold_is_refused(database_url, mode, round_robin):
    with (
        pooler(database_url, pool_mode=mode, server_round_robin=round_robin) as pooled,
        pytest.raises(BadUrl, match="session mode"),
    ):
        await Database.open(pooled)


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("options=-c%20geqo%3Doff", "unsupported startup parameter: options"),
        ("password=wrong", "Check `user` and `password`"),
        ("user=nobody_at_all", "Check `user`"),
        ("dbname=nowhere", "Check `dbname`"),
    ],
)
async def test_what_the_pooler_refuses_is_named(pooled, query, cause):
    with pytest.raises(BadUrl, match=cause):
        await Database.open(f"{pooled}?{query}")
