"""A person's statistics at each game that they have played in a server, for `/stats`."""

from dataclasses import dataclass

from bot.games import GAMES
from bot.results.careers import ALL_TIME, RATING, Career, load_careers
from data.database import Connection
from data.queries import players, rankings, results, servers
from data.queries.players import Rivalry
from data.queries.rankings import Ranking

CHARTED_GAMES = 50


@dataclass(frozen=True, slots=True)
class Stats:
    """One person's statistics at one game. All but `in_season` are of all time."""

    game: str
    career: Career
    rank: int | None
    """By rating."""
    ratings: tuple[tuple[float, int], ...]
    """When each of the latest rated games ended, and the rating after it."""
    against_caller: Rivalry | None
    """None if the person is the caller, or has never played them."""
    season: int
    in_season: Career
    rank_in_season: int | None


def stats(conn: Connection, guild_id: int, user_id: int, caller_id: int) -> list[Stats]:
    person = players.find(conn, guild_id, user_id)
    if person is None:
        return []
    player = person.player
    caller = players.find(conn, guild_id, caller_id)
    rival = caller.player if caller and caller_id != user_id else None
    season, found = servers.load(conn, guild_id).season, []
    for game in GAMES:
        career = load_careers(conn, guild_id, game, ALL_TIME, [player])[player]
        if career.social.games or career.solo.games:
            rank = rankings.rank_of(conn, Ranking(guild_id, game, ALL_TIME, RATING), player)
            ratings = tuple(results.ratings(conn, guild_id, player, game, CHARTED_GAMES))
            rivalry = players.rivalry(conn, guild_id, game, player, rival) if rival else None
            in_season = load_careers(conn, guild_id, game, season, [player])[player]
            place = rankings.rank_of(conn, Ranking(guild_id, game, season, RATING), player)
            found.append(Stats(game, career, rank, ratings, rivalry, season, in_season, place))
    return found
