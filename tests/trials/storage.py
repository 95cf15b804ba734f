"""The database fails under a running bot, holds a corrupt table, or is backed up or migrated."""

import asyncio
import random
import shutil
import sqlite3
import time
from collections import Counter
from contextlib import closing, contextmanager

from data import schema
from tests.support.databases import opened
from tests.support.standin import until
from tests.support.standin.screens import acknowledged, buttons, is_live, table_of
from tests.trials import audit, stored
from tests.trials.stage import staged
from tests.trials.stored import latest_in

_WRITE_VERSION = 18
"""The byte of an SQLite file that, above 2, makes the library refuse every write."""


def _connect(stage):
    return closing(sqlite3.connect(stage.folder / "tableside.db", timeout=30, isolation_level=None))


@contextmanager
def locked(stage):
    with _connect(stage) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full(stage):
    """The kernel lets the process write nothing past the first 64 KiB of any file."""
    import resource  # Not on Windows, where this module must still import.

    pid, unlimited = stage.bot.process.pid, resource.RLIM_INFINITY
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (64 * 1024, unlimited))
    yield
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))


@contextmanager
def read_only(stage):
    """A file's mode binds neither root nor a descriptor already open, but its header does."""

    def mark(version):
        with (stage.folder / "tableside.db").open("r+b") as file:
            file.seek(_WRITE_VERSION)
            file.write(bytes([version]))

    with _connect(stage) as other:
        # The bot reads the file's own header only if the log holds no newer one, so the log is
        # emptied first. Any commit of ours then makes it read the header again.
        while True:
            other.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            other.execute("BEGIN IMMEDIATE")
            if (stage.folder / "tableside.db-wal").stat().st_size == 0:
                break
            other.execute("ROLLBACK")
        mark(3)
        other.execute("UPDATE beats SET at = at + 0.001")
        other.execute("COMMIT")
    yield
    mark(2)


async def database_fault(folder, fault, *, seconds, tables, time_scale=1):
    """The fault lasts for `seconds`, and in any case until every table has been told of it."""
    async with staged(folder, TIME_SCALE=time_scale) as stage:
        parties = [stage.add_party(holes=9) for _ in range(tables)]
        await stage.see_play()
        with fault(stage):
            began = time.monotonic()
            await until(lambda: all(map(_was_told, parties)), "every table to be told")
            before = await stage.stored()
            await asyncio.sleep(began + seconds - time.monotonic())
            assert (await stage.stored()).moves == before.moves, "The fault let a move through."
        await stage.see_play()
        figures = await stage.audit()
        late = sum(not asked.answer for asked in stage.taps)
        assert not late, f"{late} taps had no answer within 3 s."
        return {"taps refused": sum(not acknowledged(each) for each in stage.taps)} | figures


def _was_told(party):
    return any("database" in text for asked in party.moves for text in asked.said[:1])


_DAMAGE = (
    "UPDATE moves SET move = 'replace 99' WHERE table_id = ? AND number = 1",
    "DELETE FROM moves WHERE table_id = ? AND number = 1",
    "UPDATE tables SET options = '{\"cards\": ' WHERE id = ?",
    "UPDATE tables SET game = 'snap' WHERE id = ?",
    "UPDATE tables SET seed = x'ff00', deadline = 'soon' WHERE id = ?",
    "DELETE FROM seats WHERE table_id = ?",
)


async def corrupt_tables(folder):
    """Each damaged table is closed, its players are told, and its channel is free again."""
    async with staged(folder) as stage:
        stage.expected_errors += ["is corrupt", "does not replay"]
        healthy, *damaged = [stage.add_party(holes=9) for _ in range(len(_DAMAGE) + 1)]
        await stage.see_play(moves=3)
        await stage.audit()
        await stage.bot.kill()
        now = await stage.stored()
        ids = [latest_in(now, party.channel).id for party in damaged]
        with _connect(stage) as database:
            for table_id, damage in zip(ids, _DAMAGE, strict=True):
                database.execute(damage, (table_id,))
        await stage.bot.start()
        await stage.see_play([healthy])
        for party in damaged:
            if party.table_message and is_live(party.table_message):
                asked = party.tap(
                    party.people[0], party.table_message, buttons(party.table_message, "cards")[0]
                )
                await until(lambda asked=asked: asked.said, "a word about the damaged table")
        messages = lambda: (m for party in damaged for m in party.channel.seen_by(None))  # noqa: E731
        await until(lambda: not any(map(is_live, messages())), "the dead buttons to go")
        now = await stage.stored()
        assert all(table.ending == "corrupt" for table in now.tables if table.id in ids)

        with _connect(stage) as database:  # The audit has no more to say about these.
            database.execute("PRAGMA foreign_keys = ON")
            database.executemany("DELETE FROM tables WHERE id = ?", [(each,) for each in ids])
        for party in damaged:
            party.moves.clear()
        await stage.see_play()
        return {"tables damaged": len(ids)} | await stage.audit()


async def killed_migrations(folder, *, kills):
    """A first start is killed at a random moment soon after it has made the database's file."""
    rng, versions = random.Random(kills), Counter()
    async with staged(folder, start=False) as stage:
        bot, file = stage.add_bot(), folder / "tableside.db"
        for _ in range(kills):
            for each in folder.glob("tableside.db*"):
                each.unlink()
            await bot.launch()
            await until(file.exists, "the database's file")
            await asyncio.sleep(rng.uniform(0, 0.2))
            await bot.kill()
            with _connect(stage) as database:
                assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
                found = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
                names = {name for (name,) in found}
            assert names in (set(), {*schema.metadata.tables, "alembic_version"}), names
            versions["left at the new version" if names else "left at the old version"] += 1
            async with opened(stage.settings["DATABASE_URL"]):
                pass
        return dict(versions)


async def backups(folder, *, count, tables):
    """Every backup holds all that was acknowledged before it began. The last one is played on."""
    async with staged(folder) as stage:
        stage.add_parties(tables)
        await stage.see_play()
        for number in range(count):
            promised, path = list(filter(acknowledged, stage.taps)), folder / f"backup{number}.db"
            status, output = await stage.bot.tableside("backup", path)
            assert status == 0, output
            with closing(sqlite3.connect(path)) as copy:
                assert copy.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            now = await stored.read(f"sqlite:///{path}")
            lost = [each for each in audit.moves_count_once(now, promised) if "nobody" not in each]
            wrong = [*lost, *audit.games_are_whole(now), *audit.results_count_once(now)]
            assert not wrong, "\n".join(wrong)
        await stage.audit()
        await stage.bot.kill()

        for file in folder.glob("tableside.db*"):
            file.unlink()
        shutil.copy(path, folder / "tableside.db")
        await stage.bot.start()
        for party in stage.parties:  # What was played after the backup is gone, as it must be.
            _scroll_past_later_tables(party.channel, now)
            party.moves.clear()
            party.another = False
            party.play()
        restored = {table.id for table in now.tables if table.status == "playing"}
        await stage.eventually(
            lambda now: [t.id for t in now.tables if t.id in restored and not t.ended_at], 600
        )
        now = await stage.stored()
        checks = (audit.games_are_whole, audit.results_count_once, audit.nobody_is_timed_out)
        wrong = [each for check in checks for each in check(now)]
        assert not wrong, "\n".join(wrong)
        assert {game.kind for game in now.games if game.table_id in restored} <= {"unrated"}
        return {"backups": count, "games finished from the last": len(restored)}


def _scroll_past_later_tables(channel, backup):
    """The players keep to the newest table that they see, which the backup may not hold."""
    held = {table.id for table in backup.tables}
    for message in list(channel.messages.values()):
        if table_of(message) and table_of(message) not in held:
            del channel.messages[message.id]
