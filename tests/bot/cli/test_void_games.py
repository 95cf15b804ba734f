import asyncio
import shutil
from pathlib import Path

from bot.results.results import Results
from bot.tables import Ending, Status, Timing
from bot.tables.running.store import TableStore
from tests.fixtures.test_schema_0001 import GOLF, GUILD, HERE, LOBBY, PALACE
from tests.support.databases import opened
from tests.support.outcomes import SEES_ALL


def test_it_closes_every_open_table_and_changes_no_result(tableside):
    async def what_is_left():
        async with opened("sqlite:///tableside.db") as database:
            store = TableStore(database, database.shards, Timing())
            tables = [await store.load(table_id, 0) for table_id in (GOLF, PALACE, LOBBY)]
            return tables, await Results(database).history(GUILD, SEES_ALL)

    shutil.copy(HERE / "schema-0001.db", "tableside.db")
    Path(".env").write_text("DATABASE_URL=sqlite:///tableside.db")
    assert "3 open tables: 2 in play and 1 not yet dealt" in tableside("void-games").stdout
    tables, history = asyncio.run(what_is_left())
    assert [(table.status, table.ending) for table in tables] == [
        (Status.CLOSED, Ending.VOIDED)
    ] * 3
    assert len(history.games) == 3


def test_it_makes_no_database_where_there_is_none(tableside):
    Path(".env").write_text("DATABASE_URL=sqlite:///missing.db")
    result = tableside("void-games")
    assert result.exit_code == 1 and "no database" in result.stderr
    assert not Path("missing.db").exists()
