"""The end of a season: its podium, and the champions who wear a crown through the next."""

from dataclasses import dataclass, replace

from bot.games import GAMES
from bot.tables.records import zones
from bot.tables.records.careers import RATING, SOLO
from data import announcements, calendars, players, rankings, servers
from data.announcements import Announcement
from data.database import Connection, Shards
from data.rankings import Ladder

PODIUM = "podium"
"""The kind of announcement."""

_MOST_ON_A_PODIUM = 10
_ENDED_AT_ONCE = 20
"""In one transaction, which every server's moves must wait for."""


@dataclass(frozen=True, slots=True)
class Medallist:
    rank: int
    user_id: int | None
    name: str
    score: int


@dataclass(frozen=True, slots=True)
class Podium:
    game: str
    by: str
    """RATING or, if nobody was rated, SOLO."""
    medallists: tuple[Medallist, ...]


def end_season(
    conn: Connection, guild_id: int, season: int, now: float, channel_id: int | None
) -> None:
    """Begin the season after `season`. Asking twice begins only one, and posts one podium."""
    if servers.load(conn, guild_id).season == season:
        servers.change(conn, guild_id, season=season + 1)
        announcements.add(conn, Announcement(guild_id, PODIUM, season, now, channel_id))


def end_months(conn: Connection, shards: Shards, now: float) -> None:
    """End some of the seasons whose month is over. Months missed in an outage end as one."""
    for calendar in calendars.ending_by(conn, shards, now, _ENDED_AT_ONCE):
        season = servers.load(conn, calendar.guild_id).season
        end_season(conn, calendar.guild_id, season, now, calendar.podium_channel_id)
        next_end = zones.end_of_month(now, calendar.zone)
        calendars.save(conn, replace(calendar, season_ends_at=next_end))


def podiums(conn: Connection, guild_id: int, season: int) -> list[Podium]:
    return [found for game in GAMES if (found := _podium(conn, guild_id, game, season))]


def champions(conn: Connection, guild_id: int, game: str) -> frozenset[int]:
    """The user ids of those who came first at a game last season."""
    last = servers.load(conn, guild_id).season - 1
    podium = _podium(conn, guild_id, game, last) if last else None
    medallists = podium.medallists if podium else ()
    return frozenset(each.user_id for each in medallists if each.rank == 1 and each.user_id)


def _podium(conn: Connection, guild_id: int, game: str, season: int) -> Podium | None:
    for by in (RATING, SOLO):
        ladder = Ladder(guild_id, game, season, by)
        ranks = rankings.page(conn, ladder, 0, _MOST_ON_A_PODIUM)
        people = players.numbered(conn, guild_id, ranks) if ranks else {}
        medallists = tuple(
            Medallist(rank, people[player].user_id, people[player].name, score)
            for player, rank in ranks.items()
            if rank <= 3 and (score := rankings.score_of(conn, ladder, player))
        )
        if medallists:
            return Podium(game, by, medallists)
    return None
