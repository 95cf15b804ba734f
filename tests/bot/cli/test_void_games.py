import asyncio
import shutil
from pathlib import Path

from bot.results.results import Results
from bot.tables import Ending, Status
from tests.fixtures.test_earlier_releases import GUILD, HERE, live_tables
from tests.support.databases import opened
from tests.support.outcomes import SEES_ALL


def test_it_closes_every_open_table_and_changes_no_result(tableside):
    async def what_is_left():
        async with opened("sqlite:///tableside.db") as database:
            return (await live_tables(database))[1], await Results(database).history(
                GUILD, SEES_ALL
            )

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
