"""The cogs' access to the daily deal. Any coroutine here may raise `StorageError`."""

import asyncio
import secrets
from contextlib import suppress
from datetime import date
from functools import partial
from weakref import WeakValueDictionary

from bot.computer.pool import Busy, ComputerPool
from bot.contests.contest import new_id
from bot.contests.daily import deal, leaderboards
from bot.contests.daily.day import Day, Today, restore_open_days, today
from bot.contests.daily.leaderboards import DailyLeaderboard, DailyStats
from bot.contests.store import ContestStore, load, save
from bot.games.fair import seed_from
from bot.games.words import phrase
from bot.tables import Person, Refusal, Table, Tables
from bot.tables.steps import play, private
from data.database import Connection
from data.queries import announcements, daily_attempts, players
from data.queries.announcements import Announcement
from data.queries.daily_attempts import AttemptRow

DAILY_POST = "daily"
"""The `kind` of the announcement of a day's results. Its `number` is the date's ordinal."""

_POST_DELAY = 5.0
"""The post waits this long, for a last move that is still being committed as the day closes."""


class DailyDeals:
    def __init__(self, contests: ContestStore, tables: Tables, computer_pool: ComputerPool) -> None:
        contests.kinds[Day.kind] = Day
        contests.on_restore.append(restore_open_days)
        self._contests, self._database = contests, contests.database
        self._tables, self._computer_pool = tables, computer_pool
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        """By server, so that par is worked out once and a double tap opens one table."""

    async def sit_down(self, guild_id: int, person: Person, salt: str) -> Table:
        """Return the person's table for today, open or over, opening one if they have none."""
        async with self._locks.setdefault(guild_id, asyncio.Lock()):
            now = self._tables.now()
            current, last = await self._database.read(
                lambda c: (today(c, guild_id, now), daily_attempts.latest(c, guild_id, person.id))
            )
            if last and now < last.closes_at and await self._tables.wake(last.table_id):
                return await self._tables.change(last.table_id, private.pick_up)
            day = current.day or await self._new_day(guild_id, current, salt)
            if last is None or last.day_id != day.id:
                last = await self._database.write(lambda c: _add_attempt(c, day, person, last, now))
            elif over := await self._tables.store.load(last.table_id, now):
                return over
            # The attempt is stored first, so if opening its table fails, the next tap opens it.
            table = deal.table_of(day, last.table_id, person, now)
            return await self._tables.open(table)

    async def leaderboard_of(self, table: Table) -> DailyLeaderboard | None:
        """The leaderboard that a finished daily table's person sees; None for any other table."""
        found = await self._database.read(partial(_day_of, table_id=table.id))
        if found is None:
            return None
        day, attempt = found
        if attempt.to_par is not None and attempt.accuracy is None:
            await self._store_accuracy(table)
        return await self.leaderboard(table.guild_id, table.seats[0].user_id or 0, day.date)

    async def leaderboard(
        self, guild_id: int, user_id: int, on: date | None = None
    ) -> DailyLeaderboard:
        now = self._tables.now()
        return await self._database.read(
            lambda c: leaderboards.leaderboard(c, guild_id, user_id, on, now)
        )

    async def streaks(self, guild_id: int, user_id: int) -> DailyLeaderboard:
        now = self._tables.now()
        return await self._database.read(lambda c: leaderboards.streaks(c, guild_id, user_id, now))

    async def figures(self, guild_id: int, user_id: int) -> DailyStats | None:
        now = self._tables.now()
        return await self._database.read(lambda c: leaderboards.figures(c, guild_id, user_id, now))

    async def par_record(self, guild_id: int, on: date) -> bytes | None:
        """The record of the game that set par, or None until that day has closed."""
        day = await self._contests.find(Day, guild_id, on.isoformat())
        return deal.par_record(day) if day and self._tables.now() >= day.closes_at else None

    async def close(self, guild_id: int, on: date) -> DailyLeaderboard | None:
        """Erase a closed day's hashes of user ids, and return its leaderboard."""
        day = await self._contests.find(Day, guild_id, on.isoformat())
        if day is None:
            return None
        await self._database.write(lambda conn: daily_attempts.erase_marks(conn, day.id))
        return await self.leaderboard(guild_id, 0, on)

    async def _new_day(self, guild_id: int, current: Today, salt: str) -> Day:
        day_id, secret = new_id(self._tables.now()), secrets.token_hex(32)
        par, moves = await self._computer_pool.run_reliably(
            partial(deal.play_par, day_id, seed_from(secret, salt))
        )
        follows = current.yesterday.id if current.yesterday else None
        return Day(
            *(day_id, guild_id, current.date, current.ends_at, secret, salt, par, moves),
            streak=current.streak + 1,
            follows=follows,
        )

    async def _store_accuracy(self, table: Table) -> None:
        decisions = await self._tables.store.decisions(table, 0)
        with suppress(Busy):  # It is tried again when they next look.
            report = await self._computer_pool.report(decisions, play.computer_seed(table, 0))
            await self._database.write(
                lambda conn: daily_attempts.change(conn, table.id, accuracy=report.accuracy)
            )


def _day_of(conn: Connection, table_id: int) -> tuple[Day, AttemptRow] | None:
    attempt = daily_attempts.at_table(conn, table_id)
    day = load(conn, Day, attempt.day_id) if attempt else None
    return (day, attempt) if day and attempt else None


def _add_attempt(
    conn: Connection, day: Day, person: Person, last: AttemptRow | None, now: float
) -> AttemptRow:
    """Store an attempt. The first also stores the day and its post, so an unplayed day has none."""
    if load(conn, Day, day.id) is None:
        save(conn, day)
        due_at = day.closes_at + _POST_DELAY
        post = Announcement(day.guild_id, DAILY_POST, day.date.toordinal(), due_at)
        announcements.add(conn, post)
    mark = day.mark_of(person.id)
    if daily_attempts.is_marked(conn, day.id, mark):
        raise Refusal(
            phrase(
                "You have had today's try. The next deal is at {time}.",
                time=f"<t:{int(day.ends_at)}:f>",
            )
        )
    player = players.enrol(conn, day.guild_id, person.id, person.name)
    streak = last.streak + 1 if last and last.day_id == day.follows else 1
    attempt = AttemptRow(day.id, player, day.guild_id, new_id(now), day.closes_at, streak, mark)
    daily_attempts.add(conn, attempt)
    return attempt
