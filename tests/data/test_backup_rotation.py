import asyncio
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import date
from types import SimpleNamespace

import pytest

from data.admin.backup_rotation import DailyBackups
from data.database import StorageError
from tests.support.databases import opened
from tests.support.rows import advance, create, move_numbers, table_row


@pytest.fixture
async def backups(database, tmp_path):
    await database.write(create(table_row()))
    return DailyBackups(tmp_path / "kept" / "daily", bot_id=42, keep=2)


def may(day):
    return date(2030, 5, day)


def name(day):
    return f"tableside-42-daily-2030-05-{day:02}.db"


def listed(backups):
    return {each.name for each in backups.folder.iterdir()} - {".tableside-42-daily-lock"}


async def test_each_day_has_one_private_backup_and_the_newest_are_kept(
    backups, database, database_url
):
    for move, day in enumerate((1, 2, 9), 1):
        await database.write(advance(move))
        made = await backups.make(database_url, may(day))
        assert await backups.make(database_url, may(day)) is None
    assert listed(backups) == {name(2), name(9)}
    if sys.platform != "win32":
        assert [each.stat().st_mode & 0o777 for each in (backups.folder, made)] == [0o700, 0o600]
    async with opened(f"sqlite:///{made}") as restored:
        assert await move_numbers(restored) == [1, 2, 3]


@pytest.mark.skipif(sys.platform == "win32", reason="needs symbolic links")
async def test_rotation_deletes_nothing_but_its_own_files(backups, database_url):
    await backups.make(database_url, may(20))
    others = {
        *("tableside.db", "tableside-2030-05-01.db", "2030-05-01.db", f"{name(1)}.gz"),
        *("tableside-43-daily-2030-05-01.db", "tableside-42-daily-20300501.db"),
        *("tableside-42-daily-2030-05-01.txt", "tableside-42-daily-2030-13-01.db"),
    }
    for other in others:
        (backups.folder / other).touch()
    (backups.folder / name(2)).mkdir()
    (backups.folder / name(3)).symlink_to("tableside.db")
    await replace(backups, keep=1).make(database_url, may(21))
    assert listed(backups) == others | {name(2), name(3), name(21)}


async def test_backups_made_under_a_wrong_clock_push_out_no_later_ones(backups, database_url):
    for day in (30, 31, 1, 2):
        await backups.make(database_url, may(day))
    assert listed(backups) == set(map(name, (1, 2, 30, 31)))


async def test_a_disk_without_room_is_not_filled_and_keeps_the_old_backups(
    backups, database_url, monkeypatch
):
    for day in (1, 2):
        await backups.make(database_url, may(day))
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=10**6))
        with pytest.raises(StorageError, match=r"needs \d+ MB free"):
            await backups.make(database_url, may(3))
    assert listed(backups) == {name(1), name(2)}


async def test_a_disk_that_fills_meanwhile_leaves_no_part_of_a_backup(backups, database_url):
    resource = pytest.importorskip("resource", reason="needs a limit on the size of files")
    await backups.make(database_url, may(1))
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (40_000, before[1]))
    try:
        with pytest.raises(StorageError, match="full"):
            await replace(backups, keep=1).make(database_url, may(2))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    assert listed(backups) == {name(1)}


async def test_what_a_killed_backup_left_is_cleared(backups, database_url):
    draft = backups.folder / ".tableside-42-daily-draft"
    draft.mkdir(parents=True)
    (draft / name(1)).write_text("Half of a backup")
    await backups.make(database_url, may(1))
    assert listed(backups) == {name(1)}


async def test_of_several_at_once_one_makes_the_backup(backups, database_url):
    with ThreadPoolExecutor(3) as threads:
        made = list(threads.map(asyncio.run, [backups.make(database_url, may(1)) for _ in "abc"]))
    assert made.count(None) == 2
    assert listed(backups) == {name(1)}
