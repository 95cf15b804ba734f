import asyncio
from contextlib import AsyncExitStack, suppress

import psycopg
import pytest
from sqlalchemy import insert, make_url

from data import schema
from data.database import CannotOpen, Conflict, Database, Shards, StorageError
from data.engine.backend import closed_after
from data.engine.urls import backend_at
from data.queries import tables
from tests.support.databases import needs_postgres, on_server, opened
from tests.support.rows import advance, create, move_numbers, table_row

pytestmark = needs_postgres


def end_sessions(url):
    """What a restart of the server does to its clients."""
    on_server(
        "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity "
        "WHERE datname = current_database() AND pid <> pg_backend_pid()",
        url,
    )


class Cable:
    """A relay to the server, whose present connections can be made to swallow all that is sent."""

    def __init__(self, url):
        self.server = make_url(url)
        self.ends = []
        self.dead = set()
        self.cut_at = None

    def cut(self):
        self.dead.update(self.ends)

    async def relay(self, client_in, client_out):
        server_in, server_out = await asyncio.open_connection(self.server.host, self.server.port)
        self.ends += [client_out, server_out]
        await asyncio.gather(self.carry(client_in, server_out), self.carry(server_in, client_out))

    async def carry(self, source, sink):
        with suppress(ConnectionError):
            while data := await source.read(65536):
                if sink not in self.dead:
                    sink.write(data)
                if self.cut_at and self.cut_at in data:
                    self.cut_at = None
                    self.cut()
        if sink not in self.dead:
            sink.close()


@pytest.fixture
async def cable(database_url):
    cable = Cable(database_url)
    listener = await asyncio.start_server(cable.relay, "127.0.0.1", 0)
    port = listener.sockets[0].getsockname()[1]
    url = cable.server.set(host="127.0.0.1", port=port, query={"sslmode": "disable"})
    cable.url = url.render_as_string(hide_password=False)
    yield cable
    listener.close()
    for end in cable.ends:
        end.close()
    await asyncio.sleep(0.01)


async def test_processes_that_start_together_migrate_once_and_sync_once(database_url):
    synced = []

    async def sync(earlier):
        synced.append(True)
        await asyncio.sleep(0.05)

    async with AsyncExitStack() as stack:
        databases = await asyncio.gather(
            *(stack.enter_async_context(opened(database_url, Shards(4, (n,)))) for n in range(4))
        )
        await asyncio.gather(*(each.once("commands", "a", sync) for each in databases))
    assert synced == [True]


async def test_a_claimed_shard_is_refused_and_a_refusal_keeps_nothing(database_url):
    async with opened(database_url, Shards(3, (1,))):
        with pytest.raises(CannotOpen, match="claimed shard 1 of 3"):
            await Database.open(database_url, Shards(3, (0, 1)))
        async with opened(database_url, Shards(3, (0, 2))) as other:
            await other.write(create(table_row()))


async def test_two_shard_counts_cannot_run_at_once(database_url):
    async with opened(database_url, Shards(2, (0,))):
        with pytest.raises(CannotOpen, match="SHARD_COUNT=2, not 4"):
            await Database.open(database_url, Shards(4, (2,)))
    async with opened(database_url, Shards(4, (2,))) as database:
        await database.write(create(table_row()))


async def test_a_restart_between_moves_costs_no_move_and_keeps_the_claim(database, database_url):
    await database.write(create(table_row()))
    assert await move_numbers(database) == []
    end_sessions(database_url)
    await database.write(advance(1))
    assert await move_numbers(database) == [1]
    with pytest.raises(CannotOpen, match="claimed shard 0"):
        await Database.open(database_url)


async def test_a_process_whose_shard_was_taken_meanwhile_commits_nothing(database, database_url):
    await database.write(create(table_row()))
    end_sessions(database_url)
    async with opened(database_url) as usurper:
        with pytest.raises(StorageError, match="claimed shard 0"):
            await database.write(advance(1))
        await usurper.write(advance(1))
    with pytest.raises(Conflict):
        await database.write(advance(1))
    await database.write(advance(2))


@pytest.mark.parametrize("hangs_at", ["the start", "the commit"])
async def test_a_hung_server_times_out_and_the_claim_is_taken_back(cable, monkeypatch, hangs_at):
    async with opened(cable.url) as database:
        await database.write(create(table_row()))
        if hangs_at == "the start":
            cable.cut()
        else:
            cable.cut_at = b"COMMIT"
        with monkeypatch.context() as patch:
            patch.setattr("data.engine.postgres.ANSWER_WAIT", 0.5)
            with pytest.raises(StorageError, match="not answering"):
                await database.write(advance(1))
        # The server still has the old session, and its claim. An unanswered commit was made.
        made = await move_numbers(database)
        assert made == ([] if hangs_at == "the start" else [1])
        await database.write(advance(len(made) + 1))


async def test_a_lock_fails_a_write_and_its_end_lets_the_next_through(database_url, monkeypatch):
    monkeypatch.setattr("data.engine.postgres.LOCK_WAIT", 0.1)
    async with opened(database_url) as database:
        await database.write(create(table_row()))
        with psycopg.connect(database_url) as other:
            other.execute("LOCK TABLE moves IN EXCLUSIVE MODE")
            with pytest.raises(StorageError, match="locked"):
                await database.write(advance(1))
        await database.write(advance(1))
        assert await move_numbers(database) == [1]


async def test_writes_resume_when_the_database_is_no_longer_read_only(database, database_url):
    await database.write(create(table_row()))
    alter = f"ALTER DATABASE {make_url(database_url).database} SET default_transaction_read_only ="
    on_server(f"{alter} on")
    end_sessions(database_url)
    with pytest.raises(StorageError, match="read-only"):
        await database.write(advance(1))
    on_server(f"{alter} off")
    await database.write(advance(1))
    assert await move_numbers(database) == [1]


async def test_a_server_that_hangs_among_many_rows_times_out(cable, monkeypatch, caplog):
    async with opened(cable.url) as database:
        cable.cut_at = b"INSERT INTO seats"
        monkeypatch.setattr("data.engine.postgres.ANSWER_WAIT", 0.5)
        with pytest.raises(StorageError, match="not answering"):
            await database.write(create(table_row()))
    assert caplog.text == ""


async def test_an_untimed_connection_outwaits_the_limit(database_url, monkeypatch):
    async with closed_after(await backend_at(database_url).reader(untimed=True)) as connection:
        monkeypatch.setattr("data.engine.postgres.ANSWER_WAIT", 0)
        slow = "SELECT 7 FROM pg_sleep(0.3)"
        assert await connection.transact(lambda conn: conn.exec_driver_sql(slow).scalar()) == 7


async def test_a_start_that_waits_for_another_process_can_be_stopped(database_url, monkeypatch):
    monkeypatch.setattr("data.engine.postgres.ANSWER_WAIT", 3600)
    waiting = "SELECT 1 FROM pg_stat_activity WHERE wait_event = 'advisory' AND datname = '{}'"
    async with closed_after(await backend_at(database_url).migrator()):
        start = asyncio.create_task(Database.open(database_url))
        while not on_server(waiting.format(make_url(database_url).database)):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        start.cancel()
        with pytest.raises(asyncio.CancelledError):
            await start
    async with opened(database_url) as database:
        await database.write(create(table_row()))


@pytest.mark.parametrize(
    "setting", ["extra_float_digits = 0", "DateStyle = German", "client_encoding = LATIN1"]
)
async def test_values_come_back_whole_however_the_server_would_write_them(database_url, setting):
    on_server(f"ALTER DATABASE {make_url(database_url).database} SET {setting}")
    row = table_row(touched_at=1_800_000_000.1234567, salt="李")
    async with opened(database_url) as database:
        await database.write(create(row))
        assert (await database.read(lambda conn: tables.load(conn, 1))).table == row


async def test_a_refused_row_among_many_is_not_logged(database, caplog):
    rows = [
        {"table_id": 404, "number": number, "seat": None, "move": "hidden", "own": True}
        for number in range(2000)
    ]
    with pytest.raises(StorageError, match="NotNullViolation"):
        await database.write(lambda conn: conn.execute(insert(schema.moves), rows))
    assert caplog.text == ""
