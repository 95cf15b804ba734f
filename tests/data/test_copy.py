import asyncio
import errno
import filecmp
import os
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from bot.results.storing import store_outcome
from data.admin import copy
from data.admin import damaged_rows as damaged
from data.admin.backup import backup
from data.admin.copy import copy_database
from data.admin.inspect import inspect_database
from data.database import CannotOpen, Database, StorageError
from tests.data.conftest import fill
from tests.support.databases import opened
from tests.support.outcomes import ANN, BO, outcome
from tests.support.rows import advance, create, everything, move_numbers, table_row

FIXTURES = Path(__file__).parents[1] / "fixtures"


def quietly(done, total):
    pass


async def test_a_copy_there_and_back_holds_everything_and_plays_on(
    original, file_url, database_url, tmp_path, monkeypatch
):
    monkeypatch.setattr(copy, "_BATCH_SIZE", 3)
    steps = []
    rows = await copy_database(file_url, database_url, lambda *step: steps.append(step))
    assert rows == sum(map(len, original.values())) - 1  # less the schema's version
    assert steps == sorted(steps) and steps[-1] == (2 * rows, 2 * rows)
    back = f"sqlite:///{tmp_path / 'back.db'}"
    await copy_database(database_url, back, quietly)
    async with opened(back) as database:
        assert await everything(database) == original
    async with opened(database_url) as database:
        await database.write(advance(9))
        changes = (await database.write(lambda conn: store_outcome(conn, outcome(ANN, BO)))).changes
        assert changes[0].before > 1500


async def test_a_target_that_is_not_empty_is_refused_untouched(original, file_url, migrated_url):
    async with opened(migrated_url) as database:
        await database.write(create(table_row(7)))
        before = await everything(database)
    with pytest.raises(CannotOpen, match="not empty"):
        await copy_database(file_url, migrated_url, quietly)
    async with opened(migrated_url) as database:
        assert await everything(database) == before


async def test_a_database_in_use_is_neither_source_nor_target(
    original, file_url, database, database_url
):
    for source, target in ((database_url, file_url), (file_url, database_url)):
        with pytest.raises(CannotOpen, match="Stop"):
            await copy_database(source, target, quietly)


async def test_a_source_that_is_missing_or_is_the_target_is_refused(file_url, path, database_url):
    with pytest.raises(CannotOpen, match="There is no database"):
        await copy_database(file_url, database_url, quietly)
    assert not path.exists()
    with pytest.raises(CannotOpen, match="onto itself"):
        await copy_database(database_url, database_url, quietly)


async def test_a_copy_that_differs_is_undone_and_can_be_made_again(
    original, file_url, database_url, monkeypatch
):
    write = damaged.write

    def lose_a_move(table, rows, conn):
        write(table, rows[1:] if table.name == "moves" else rows, conn)
        return damaged.Batch(rows, [])

    with monkeypatch.context() as patch:
        patch.setattr(damaged, "write", lose_a_move)
        with pytest.raises(StorageError, match="`moves`: The copy differs"):
            await copy_database(file_url, database_url, quietly)
    assert await copy_database(file_url, database_url, quietly)


async def test_a_backup_taken_during_play_restores_whole(database, path, file_url, database_url):
    await fill(database)
    taking = asyncio.create_task(backup(database_url, path))
    played = 8
    while not taking.done():
        played += 1
        await database.write(advance(played))
    await taking
    assert [each.name for each in path.parent.glob(f"*{path.name}*")] == [path.name]
    assert not list(path.parent.glob(".backup*"))
    async with opened(file_url) as restored:
        saved = await move_numbers(restored)
        assert 8 <= len(saved) <= played
        assert all((await everything(restored)).values())
        await restored.write(advance(len(saved) + 1))


async def test_a_backup_never_overwrites_and_names_what_stops_it(database, database_url, path):
    path.write_text("precious")
    with pytest.raises(StorageError, match="already exists"):
        await backup(database_url, path)
    assert path.read_text() == "precious"
    with pytest.raises(StorageError, match=r"Cannot write .*No such file"):
        await backup(database_url, path.with_name("nowhere") / "backup.db")
    with pytest.raises(StorageError, match="There is no database"):
        await backup(f"sqlite:///{path.with_name('none.db')}", path.with_name("backup.db"))


async def test_damage_is_found_by_a_backup_and_by_an_inspection(original, file_url, path):
    with closing(sqlite3.connect(path)) as raw:
        (page,) = raw.execute("SELECT rootpage FROM sqlite_master WHERE name = 'moves'").fetchone()
    with path.open("rb+") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    with pytest.raises(StorageError, match="damaged"):
        await backup(file_url, path.with_name("backup.db"))
    assert not path.with_name("backup.db").exists()
    assert "damaged" in (await inspect_database(file_url)).problems[0]


async def test_an_inspection_works_before_during_and_after_a_run(database_url, tmp_path):
    assert not (await inspect_database(database_url)).exists
    assert not list(tmp_path.iterdir())
    async with opened(database_url) as database:
        await fill(database)
        facts = await inspect_database(database_url)
        assert (facts.in_use, facts.up_to_date, facts.problems) == (True, True, ())
        assert (facts.open_tables, facts.finished_games) == (2, 1)
        with pytest.raises(CannotOpen):
            await Database.open(database_url)
    assert not (await inspect_database(database_url)).in_use


async def test_a_backup_is_made_on_a_share_that_refuses_chmod(
    database, database_url, path, monkeypatch
):
    def refuse(*args, **kwargs):
        raise PermissionError(errno.EPERM, "Operation not permitted")

    monkeypatch.setattr(os, "chmod", refuse)
    await backup(database_url, path)
    assert sys.platform == "win32" or path.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    "release", ["schema-0001.db", pytest.param("schema-0009.db", marks=pytest.mark.long)]
)
async def test_an_older_release_is_copied_and_backed_up_as_it_is(release, database_url, tmp_path):
    def dump(path):
        with closing(sqlite3.connect(path)) as raw:
            names = raw.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
            return {name: set(raw.execute(f"SELECT * FROM {name}")) for (name,) in names}

    async with opened(database_url):  # The target has this release's tables, with no rows.
        pass
    old = shutil.copy(FIXTURES / release, tmp_path)
    await copy_database(f"sqlite:///{old}", database_url, quietly)
    await backup(database_url, tmp_path / "again.db")
    assert filecmp.cmp(old, FIXTURES / release, shallow=False)
    original, again = dump(old), dump(tmp_path / "again.db")
    assert original.pop("notes") < again.pop("notes")
    assert again == original
    assert (await inspect_database(database_url)).is_backup
