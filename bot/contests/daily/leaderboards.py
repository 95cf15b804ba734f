"""The daily deal's leaderboards, of a day and of streaks, and one person's statistics."""

import datetime
from dataclasses import dataclass

from bot.contests.daily.day import Day, today
from bot.contests.store import find
from bot.results.leaderboards import PAGE_SIZE, nearest_page, ranks_of
from data.database import Connection
from data.queries import contests, daily_attempts, players
from data.queries.daily_attempts import AttemptRow, Totals


@dataclass(frozen=True, slots=True)
class DailyEntry:
    name: str
    own: bool
    """Whether this is the caller's entry."""
    streak: int
    rank: int | None = None
    to_par: int | None = None
    accuracy: float | None = None
    playing: bool = False
    table_id: int = 0


@dataclass(frozen=True, slots=True)
class DailyLeaderboard:
    """A day's results. Scores hint at the cards, so it has none, and no par, until `revealed`."""

    date: datetime.date
    closes_at: float
    streak: int
    """The server's streak."""
    entries: tuple[DailyEntry, ...] = ()
    """The ranked attempts, best first, and then the others in the order in which they began."""
    earlier: datetime.date | None = None
    later: datetime.date | None = None
    """`earlier` and `later` are the nearest dates that have a leaderboard."""
    closed: bool = False
    is_today: bool = True
    revealed: bool = False
    par: int | None = None
    restored: bool = False
    """See `Day.restored`."""

    @property
    def own(self) -> DailyEntry | None:
        return next((each for each in self.entries if each.own), None)

    def page(self, number: int) -> tuple[int, int, tuple[DailyEntry, ...]]:
        """The nearest page that exists, how many there are, and who is on it."""
        number, pages = nearest_page(number, len(self.entries))
        return number, pages, self.entries[number * PAGE_SIZE :][:PAGE_SIZE]


@dataclass(frozen=True, slots=True)
class DailyStats:
    streak: int
    server_streak: int
    totals: Totals


def leaderboard(
    conn: Connection, guild_id: int, user_id: int, on: datetime.date | None, now: float
) -> DailyLeaderboard:
    """Return a date's leaderboard as this person may see it, or today's if nobody played then."""
    current = today(conn, guild_id, now)
    day = (find(conn, Day, guild_id, on.isoformat()) if on else None) or current.day
    shown = day.date if day else current.date
    before = contests.preceding(conn, guild_id, Day.kind, shown.isoformat(), limit=1)
    earlier = datetime.date.fromisoformat(before[0].key or "") if before else None
    if day is None:
        return DailyLeaderboard(current.date, current.ends_at, current.streak, earlier=earlier)
    after = contests.key_after(conn, guild_id, Day.kind, day.key)
    later = datetime.date.fromisoformat(after) if after else current.date

    closed, caller = now >= day.closes_at, players.find(conn, guild_id, user_id)
    attempts = daily_attempts.of_days(conn, [day.id])
    revealed = closed or any(a.ended for a in attempts if caller and a.player == caller.player)
    return DailyLeaderboard(
        date=day.date,
        closes_at=day.closes_at,
        closed=closed,
        is_today=day.date == current.date,
        revealed=revealed,
        par=day.par if revealed else None,
        streak=day.streak,
        entries=_entries(conn, user_id, attempts, revealed=revealed, closed=closed),
        earlier=earlier,
        later=later if later > day.date else None,
        restored=day.restored,
    )


def streaks(conn: Connection, guild_id: int, user_id: int, now: float) -> DailyLeaderboard:
    """Everyone whose streak is alive, the longest first."""
    current = today(conn, guild_id, now)
    attempts = daily_attempts.of_days(conn, [day.id for day in current.played])
    alive = {attempt.player: attempt.streak for attempt in attempts}
    people = players.by_numbers(conn, guild_id, alive)
    order = sorted((n for n in alive if people[n].is_rankable), key=lambda n: -alive[n])
    entries = tuple(
        DailyEntry(people[n].name, people[n].user_id == user_id, alive[n], rank)
        for n, rank in zip(order, ranks_of([alive[n] for n in order]), strict=True)
    )
    return DailyLeaderboard(current.date, current.ends_at, current.streak, entries)


def figures(conn: Connection, guild_id: int, user_id: int, now: float) -> DailyStats | None:
    last = daily_attempts.latest(conn, guild_id, user_id)
    if last is None:
        return None
    current = today(conn, guild_id, now)
    alive = any(each.id == last.day_id for each in current.played)
    totals = daily_attempts.totals(conn, guild_id, last.player, now)
    return DailyStats(last.streak if alive else 0, current.streak, totals)


def _entries(
    conn: Connection, user_id: int, attempts: list[AttemptRow], *, revealed: bool, closed: bool
) -> tuple[DailyEntry, ...]:
    people = players.by_numbers(conn, attempts[0].guild_id, [each.player for each in attempts])
    rankable = {number for number, person in people.items() if person.is_rankable}
    # Someone who is off the leaderboards still sees their own result, unranked.
    listed = [a for a in attempts if a.player in rankable or people[a.player].user_id == user_id]
    scored = [a for a in listed if revealed and a.to_par is not None and a.player in rankable]
    scored.sort(key=lambda a: (a.to_par, -(a.accuracy or 0)))
    places = ranks_of([a.to_par or 0 for a in scored])
    ranks = {a.player: rank for a, rank in zip(scored, places, strict=True)}
    return tuple(
        DailyEntry(
            name=people[a.player].name,
            own=people[a.player].user_id == user_id,
            streak=a.streak,
            rank=ranks.get(a.player),
            to_par=a.to_par if revealed else None,
            accuracy=a.accuracy if revealed else None,
            playing=not (a.ended or closed),
            table_id=a.table_id,
        )
        for a in (*scored, *(a for a in listed if a.player not in ranks))
    )
