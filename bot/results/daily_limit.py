"""The daily limit: only so many games a day against any one person are rated.

It counts games by their deal, so that a lobby can tell and games played side by side count too. It
counts by pair, so neither a third player nor being forgotten resets it.
"""

from collections.abc import Mapping
from itertools import combinations

from bot.durations import DAY
from data.database import Connection
from data.marks import keyed_hash
from data.queries import rated_pairs

RATED_GAMES_A_DAY = 3

Pair = tuple[int, int]


def hashed_pairs(
    conn: Connection, guild_id: int, game: str, user_ids: Mapping[int, int]
) -> dict[Pair, str]:
    """For every two seats, the hash under which their people's games are counted."""
    key = rated_pairs.key(conn)
    return {
        (one, other): keyed_hash(key, (guild_id, game, sorted((user_ids[one], user_ids[other]))))
        for one, other in combinations(sorted(user_ids), 2)
    }


def at_the_limit(conn: Connection, pairs: Mapping[Pair, str], now: float) -> tuple[Pair, ...]:
    games = rated_pairs.count(conn, list(pairs.values()), since=now - DAY)
    return tuple(pair for pair, hashed in pairs.items() if games[hashed] >= RATED_GAMES_A_DAY)
