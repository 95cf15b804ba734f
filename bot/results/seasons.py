"""The end of a season: its podium, and the champions who wear a crown through the next."""

from dataclasses import dataclass

from bot.games import GAMES
from bot.results.careers import RATING, SOLO
from data.database import Connection
from data.queries import announcements, players, rankings, servers
from data.queries.announcements import Announcement
from data.queries.rankings import Ranking

PODIUM = "podium"
"""The `kind` of the announcement of a season's end."""

_MOST_ON_A_PODIUM = 10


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


def podiums(conn: Connection, guild_id: int, season: int) -> list[Podium]:
    return [found for game in GAMES if (found := _podium(conn, guild_id, game, season))]


def champions(conn: Connection, guild_id: int, game: str) -> frozenset[int]:
    """The user ids of those who came first at a game last season."""
    last = servers.load(conn, guild_id).season - 1
    podium = _podium(conn, guild_id, game, last) if last else None
    medallists = podium.medallists if podium else ()
    return frozenset(each.user_id for each in medallists if each.rank == 1 and each.user_id)


def _podium(conn: Connection, guild_id: int, game: str, season: int) -> Podium | None:
    """The place of someone who has since been forgotten, or taken off the boards, stays empty."""
    for by in (RATING, SOLO):
        ranking = Ranking(guild_id, game, season, by)
        ranks = rankings.page(conn, ranking, 0, _MOST_ON_A_PODIUM)
        scores = {
            player: score
            for player, rank in ranks.items()
            if rank <= 3 and (score := rankings.score_of(conn, ranking, player))
        }
        if scores:
            people = players.by_numbers(conn, guild_id, scores)
            medallists = tuple(
                Medallist(ranks[player], people[player].user_id, people[player].name, score)
                for player, score in scores.items()
                if people[player].is_rankable
            )
            return Podium(game, by, medallists) if medallists else None
    return None
