"""The commands' own part. What a backup or a copy holds is tested with the storage."""

import asyncio
from pathlib import Path

import pytest

from data.database import Database
from data.queries import process


async def remembered(path, value=None):
    database = await Database.open(f"sqlite:///{path}")
    try:
        if value:
            await database.write(lambda conn: process.remember(conn, "key", value))
        return await database.read(lambda conn: process.recall(conn, "key"))
    finally:
        await database.close()


@pytest.fixture
def database(folder):
    asyncio.run(remembered("cards.db", "kept"))
    Path(".env").write_text("DATABASE_URL=sqlite:///cards.db")


def test_backup_saves_the_database_of_the_settings_and_never_overwrites(tableside, database):
    assert str(Path("copy.db").resolve()) in tableside("backup", "copy.db").stdout
    assert asyncio.run(remembered("copy.db")) == "kept"
    again = tableside("backup", "copy.db")
    assert again.exit_code == 1
    assert "already exists" in again.stderr


def test_backup_in_the_wrong_folder_says_where_it_looked(tableside):
    result = tableside("backup", "copy.db")
    assert result.exit_code == 1
    assert f"no database at {Path('tableside.db').resolve()}" in result.stderr


def test_copy_database_takes_a_path_or_a_url_and_refuses_a_target_that_is_not_empty(
    tableside, database
):
    assert "Copied and checked" in tableside("copy-database", "cards.db", "sqlite:///to.db").stdout
    assert asyncio.run(remembered("to.db")) == "kept"
    again = tableside("copy-database", "cards.db", "to.db")
    assert again.exit_code == 1
    assert "not empty" in again.stderr


def test_a_mistyped_url_is_not_taken_for_a_file_and_its_password_is_not_repeated(
    tableside, database
):
    result = tableside("copy-database", "cards.db", "postgresql:me:hunter2@db")
    assert result.exit_code == 1
    assert "hunter2" not in result.output
    assert not list(Path().glob("postgresql*"))
