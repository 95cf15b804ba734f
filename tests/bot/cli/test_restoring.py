"""The real process's first start on what an earlier release stored."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.standin import BotProcess

FIXTURES = Path(__file__).parents[2] / "fixtures"


def query(statement):
    with closing(sqlite3.connect("tableside.db")) as database:
        return database.execute(statement).fetchall()


@pytest.mark.long
@pytest.mark.parametrize("is_backup", [True, False], ids=["its backup", "its live file"])
async def test_a_backup_of_release_1_0_is_told_from_its_live_file(discord, folder, is_backup):
    shutil.copy(FIXTURES / "schema-0001.db", "tableside.db")
    query(f"PRAGMA journal_mode = {'DELETE' if is_backup else 'WAL'}")
    playing = "SELECT id FROM tables WHERE status = 'playing'"
    lobbies = "SELECT id, secret FROM tables WHERE seed IS NULL"
    games, waiting = query(playing), query(lobbies)
    bot = BotProcess(discord, folder)
    assert ("It is a backup" in (await bot.tableside("doctor"))[1]) == is_backup
    async with bot:
        assert "It is a backup" not in (await bot.tableside("doctor"))[1]
    assert query("SELECT id FROM tables WHERE stakes = 'restored'") == (games if is_backup else [])
    assert (query(lobbies) != waiting) == is_backup
    assert "it is saved in" in bot.log
    assert len(games) == 2 and len(waiting) == 1
