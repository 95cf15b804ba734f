import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from data.database import Conflict, Corrupt, Shards
from data.queries import outlines, process, tables
from data.queries.process import Heartbeat
from data.queries.table_rows import ClockRow, StoredTable, TableMessageRow
from data.shards import UNSHARDED
from tests.support.databases import opened
from tests.support.rows import SEATS, advance, create, move_numbers, move_row, table_row


async def load(database, table_id=1):
    return await database.read(lambda conn: tables.load(conn, table_id))


async def live(database, shards=UNSHARDED):
    """The ids of the tables that a start finds, and of those that it finds corrupt."""
    found, corrupt = await database.read(lambda conn: outlines.load(conn, shards))
    return sorted(outline.id for outline in found), corrupt


async def test_a_table_is_the_same_after_a_restart(migrated_url):
    row = table_row(2**63 - 1, channel_id=5, options={"holes": 3, "jokers": True})
    seats = [replace(SEATS[0], name="Ånn 🂡 '; --"), SEATS[1]]
    async with opened(migrated_url) as database:
        await database.write(create(row, seats))
    async with opened(migrated_url) as database:
        assert await load(database, row.id) == StoredTable(
            row, seats, [], TableMessageRow(None, False), []
        )
        assert await load(database, 2) is None


async def test_a_channel_has_one_open_table(database):
    await database.write(create(table_row(1, channel_id=5)))
    with pytest.raises(Conflict):
        await database.write(create(table_row(2, channel_id=5, status="lobby")))
    ended = table_row(1, channel_id=5, status="finished", revision=1)
    await database.write(lambda conn: tables.update(conn, ended, SEATS, []))
    await database.write(create(table_row(2, channel_id=5, status="lobby")))
    assert (await load(database, 2)).table.status == "lobby"


async def test_an_update_replaces_the_row_and_the_seats_and_adds_the_moves(database):
    await database.write(create(table_row()))
    row = table_row(revision=1, stakes="helped")
    await database.write(lambda conn: tables.update(conn, row, SEATS[:1], [move_row(1)]))
    stored = await load(database)
    assert (stored.table, stored.seats, stored.moves) == (row, SEATS[:1], [move_row(1)[1]])


async def test_a_change_to_a_stale_copy_is_refused(database):
    await database.write(create(table_row()))
    await database.write(advance(1))
    stale = table_row(revision=1)
    for work in (
        advance(1),
        advance(3),
        lambda conn: tables.update(conn, stale, [], []),
    ):
        with pytest.raises(Conflict):
            await database.write(work)
    assert await move_numbers(database) == [1]


async def test_postponing_changes_the_clock_and_nothing_else(database):
    await database.write(create(table_row()))
    clocks = [ClockRow(1, 0, 99.5, 7.5), ClockRow(404, 0, 1.0, 1.0)]
    await database.write(lambda conn: tables.postpone(conn, clocks))
    assert (await load(database)).table == table_row(deadline=99.5, touched_at=7.5)


async def test_an_ended_table_is_live_until_its_last_state_is_delivered(database):
    await database.write(create(table_row(1)))
    await database.write(create(table_row(2, status="finished")))
    await database.write(lambda conn: tables.set_table_message(conn, 2, TableMessageRow(77, True)))
    assert await live(database) == ([1, 2], [])
    assert (await load(database, 2)).message_row == TableMessageRow(77, True)
    for table_id in (1, 2):
        await database.write(
            lambda conn, table_id=table_id: tables.set_table_message(conn, table_id, None)
        )
    await database.write(
        lambda conn: tables.set_table_message(conn, 404, TableMessageRow(1, False))
    )
    assert await live(database) == ([1], [])


async def test_a_process_restores_the_tables_of_its_own_shards(database):
    for number in range(1, 9):
        await database.write(create(table_row(number, guild_id=number << 22)))
    assert await live(database, Shards(4, (1, 2))) == ([1, 2, 5, 6], [])


@pytest.mark.parametrize(
    ("damage", "is_found_at_the_start"),
    [
        ("UPDATE tables SET options = '{oops' WHERE id = 2", False),
        ("UPDATE tables SET options = '[]' WHERE id = 2", False),
        ("UPDATE tables SET options = CAST(x'ff' AS TEXT) WHERE id = 2", False),
        ("UPDATE tables SET deadline = 'soon' WHERE id = 2", True),
        ("UPDATE tables SET guild_id = 'mine' WHERE id = 2", True),
        ("UPDATE seats SET missed = 'many' WHERE table_id = 2", False),
        ("UPDATE moves SET move = x'00' WHERE table_id = 2", False),
        ("DELETE FROM moves WHERE table_id = 2 AND number = 1", False),
    ],
)
async def test_a_corrupt_table_spoils_no_other_and_can_be_closed(
    migrated_file_url, path, damage, is_found_at_the_start
):
    async with opened(migrated_file_url) as database:
        for table_id in (1, 2, 3):
            for work in (create(table_row(table_id)), advance(1, table_id), advance(2, table_id)):
                await database.write(work)
        with closing(sqlite3.connect(path)) as raw, raw:
            raw.execute(damage)
        at_the_start = ([1, 3], [2]) if is_found_at_the_start else ([1, 2, 3], [])
        assert await live(database) == at_the_start
        assert [await move_numbers(database, table_id) for table_id in (1, 3)] == [[1, 2], [1, 2]]
        with pytest.raises(Corrupt):
            await load(database, 2)
        await database.write(lambda conn: tables.close_corrupt(conn, 2, 5.0))
        await database.write(create(table_row(4, channel_id=table_row(2).channel_id)))


async def test_printing_a_table_shows_neither_secret_nor_seed():
    assert "the-se" not in repr(table_row())


async def test_each_shard_keeps_its_last_beat(database):
    for shards, now in ((Shards(2, (0, 1)), 1.0), (Shards(2, (1,)), 2.0), (Shards(), 3.0)):
        await database.write(lambda conn, shards=shards, now=now: process.beat(conn, shards, now))
    assert await database.read(process.last_beats) == [
        Heartbeat(2, 0, 1),
        Heartbeat(2, 1, 2),
        Heartbeat(1, 0, 3),
    ]
