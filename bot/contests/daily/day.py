"""A day of the daily deal, and which day it is in a server."""

import hmac
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from typing import ClassVar, NamedTuple, Self

from bot.contests.contest import Contest
from bot.contests.store import read, save
from bot.durations import HOUR, MINUTE
from bot.servers import time_zones
from bot.tables import Table
from bot.tables.steps import placing
from data.database import Connection
from data.queries import calendars, contests, daily_attempts

TIME_TO_FINISH = 15 * MINUTE
"""How long after midnight a game that was begun before it may go on."""

_SHORTEST_DAY = 23 * HOUR


@dataclass(frozen=True)
class Day(Contest):
    """One server's daily deal of one date. It is stored with its first attempt, fixing its end."""

    kind: ClassVar[str] = "daily"

    date: date
    ends_at: float
    """The server's midnight, after which no attempt begins."""
    secret: str = field(repr=False)
    salt: str
    par: int
    par_moves: tuple[tuple[int, str], ...] = field(repr=False)
    streak: int = 1
    """The days in a row on which somebody in the server has played, this one included."""
    follows: int | None = None
    """The id of the day before, if anybody played on it."""
    restored: bool = False
    """Whether it was still open when a backup was restored. Attempts since then get no score."""

    @property
    def key(self) -> str:
        return self.date.isoformat()

    @property
    def closes_at(self) -> float:
        """When its last game must end, and its secrets may be shown."""
        return self.ends_at + TIME_TO_FINISH

    def mark_of(self, user_id: int) -> str:
        """A hash that recognises a person on this day alone, even after they are forgotten."""
        return hmac.new(self.secret.encode(), str(user_id).encode(), "sha256").hexdigest()[:16]

    def table_ended(self, conn: Connection, table: Table) -> Self:
        is_scored = table.game.over and not table.is_restored
        to_par = score(placing.totals(table)) - self.par if is_scored else None
        daily_attempts.change(conn, table.id, ended=True, to_par=to_par)
        return self


def score(totals: list[int]) -> int:
    """The person's total less the computer's."""
    own, computers = totals
    return own - computers


def restore_open_days(conn: Connection, now: float) -> None:
    """Mark the open days as restored: the backup lacks later attempts, which saw the cards."""
    earliest = time_zones.date_at(now, "UTC") - timedelta(days=2)  # In any time zone.
    for row in contests.from_key(conn, Day.kind, earliest.isoformat()):
        if (day := read(Day, row)) and now < day.closes_at:
            save(conn, replace(day, restored=True))


class Today(NamedTuple):
    """A server's current date, whether or not anybody has played on it."""

    date: date
    ends_at: float
    day: Day | None
    """None until somebody has played."""
    yesterday: Day | None
    """None if nobody played on it."""

    @property
    def played(self) -> list[Day]:
        """The days that keep a streak alive, the latest first."""
        return [each for each in (self.day, self.yesterday) if each]

    @property
    def streak(self) -> int:
        return self.played[0].streak if self.played else 0


def today(conn: Connection, guild_id: int, now: float) -> Today:
    """Find a server's current day. A new time zone changes no begun day, and repeats no date."""
    rows = contests.preceding(conn, guild_id, Day.kind, date.max.isoformat(), limit=2)
    latest, before, *_ = [*(read(Day, row) for row in rows), None, None]
    if latest and now < latest.ends_at:
        yesterday = before if before and before.id == latest.follows else None
        return Today(latest.date, latest.ends_at, latest, yesterday)
    zone = calendars.load(conn, guild_id).zone
    after_latest = date.fromisoformat(rows[0].key or "") + timedelta(days=1) if rows else date.min
    its_date = max(time_zones.date_at(now, zone), after_latest)
    # A move to the east can skip a date, which must cost nobody their streak.
    in_a_row = latest and (its_date == after_latest or now < latest.ends_at + _SHORTEST_DAY)
    return Today(its_date, time_zones.end_of(its_date, zone), None, latest if in_a_row else None)
