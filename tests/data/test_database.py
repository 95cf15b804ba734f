import asyncio
import traceback

import pytest
from sqlalchemy import event, insert

from data import schema
from data.database import CannotOpen, Conflict, Database, StorageError
from data.queries import tables
from tests.support.databases import opened
from tests.support.rows import GUILD, advance, create, move_numbers, table_row


@pytest.fixture(autouse=True)
async def one_table(database):
    await database.write(create(table_row()))


async def test_writes_that_arrive_together_share_a_commit_and_keep_their_order(database):
    commits = []
    await database.write(lambda conn: event.listen(conn, "commit", commits.append))
    commits.clear()
    await asyncio.gather(*(database.write(advance(number)) for number in range(1, 51)))
    assert len(commits) == 1
    assert await move_numbers(database) == list(range(1, 51))


async def test_a_failing_write_leaves_nothing_and_spoils_no_other(database):
    def half_done(conn):
        advance(2)(conn)
        raise KeyError("a bug")

    works = [advance(1), half_done, advance(1), advance(2), advance(2), lambda conn: "answer"]
    answers = await asyncio.gather(*map(database.write, works), return_exceptions=True)
    assert [type(each) for each in answers] == [
        type(None), KeyError, Conflict, type(None), Conflict, str,
    ]  # fmt: skip
    assert await move_numbers(database) == [1, 2]


@pytest.mark.parametrize("turns", range(4))
async def test_cancelled_callers_harm_nobody(database, turns):
    writes = [asyncio.create_task(database.write(advance(number))) for number in (1, 2, 3)]
    reads = [asyncio.create_task(move_numbers(database)) for _ in range(5)]
    for _ in range(turns + 1):
        await asyncio.sleep(0)
    for task in (writes[1], *reads):
        task.cancel()
    await asyncio.gather(writes[0], writes[2])
    assert await move_numbers(database) == [1, 2, 3]


async def test_a_read_cannot_write(database):
    with pytest.raises(StorageError, match="read-only"):
        await database.read(advance(1))
    assert await move_numbers(database) == []


async def test_closing_finishes_the_writes_in_hand_and_refuses_more(database, database_url):
    write = asyncio.create_task(database.write(advance(1)))
    await asyncio.sleep(0)
    await database.close()
    await write
    with pytest.raises(StorageError, match="closed"):
        await database.write(advance(2))
    async with opened(database_url) as again:
        assert await move_numbers(again) == [1]


@pytest.mark.parametrize("values", [{}, {"revision": object()}])
async def test_an_error_shows_no_stored_value(database, values):
    hidden = "the-seed"
    row = {"id": 2, "guild_id": GUILD, "seed": hidden} | values
    with pytest.raises(StorageError) as raised:
        await database.write(lambda conn: conn.execute(insert(schema.tables), row))
    assert hidden not in "".join(traceback.format_exception(raised.value))


async def test_foreign_keys_are_enforced(database):
    orphan = {"table_id": 404, "number": 1, "seat": 0, "move": "ready", "own": True}
    with pytest.raises(StorageError, match=r"(?i)foreign ?key"):
        await database.write(lambda conn: conn.execute(insert(schema.moves), orphan))


async def test_a_second_claim_is_refused_until_the_first_ends(database, database_url):
    with pytest.raises(CannotOpen, match="Another Tableside process"):
        await Database.open(database_url)
    await database.write(advance(1))
    await database.close()
    async with opened(database_url) as again:
        assert await again.read(lambda conn: tables.load(conn, 1))


async def test_an_action_runs_once_for_a_value_and_lets_writes_through(database):
    done = []

    async def action(earlier):
        done.append(earlier)
        await database.write(advance(len(done)))

    ran = await asyncio.gather(*(database.once("commands", value, action) for value in "aab"))
    assert ran == [True, False, True]
    assert done == [None, "a"]
    assert await move_numbers(database) == [1, 2]


async def test_an_action_that_failed_is_tried_again(database):
    async def fail(earlier):
        raise TimeoutError

    with pytest.raises(TimeoutError):
        await database.once("commands", "a", fail)
    assert await database.once("commands", "a", lambda earlier: asyncio.sleep(0))
