"""Whether the leaderboards find who is best, where the weak play far more than the strong.

uv run python -m benchmarks.league
"""

import asyncio
import random
from itertools import combinations
from math import log
from statistics import fmean
from tempfile import TemporaryDirectory

from bot.games.game import places_by
from bot.results.careers import RATING, WINS
from bot.results.leaderboards import LeaderboardChoice
from bot.results.outcome import CountsAs, Finisher, Outcome
from bot.results.results import Results
from bot.results.storing import store_outcome
from data.database import Database

# How keen each player is to sit down, from the strongest to the weakest.
KEENNESS = (1, 3, 1, 20, 2, 20)
# Each player finishes ahead of the next in two games out of three.
STEP = log(2)
GAMES = 500
LEAGUES = 50


def _game(guild_id: int, number: int, rng: random.Random) -> Outcome:
    size, seated = rng.randint(2, 4), set[int]()
    while len(seated) < size:
        seated.update(rng.choices(range(len(KEENNESS)), KEENNESS))
    people = sorted(seated)
    places = places_by([STEP * person + log(rng.expovariate(1)) for person in people])
    seats = frozenset(range(size))
    finishers = tuple(
        Finisher(seat, person, f"Player {person}", None, places[seat], False, (), seats - {seat})
        for seat, person in enumerate(people)
    )
    table_id, ended_at = guild_id + number, number * 3 * 3600
    return Outcome(table_id, guild_id, "palace", None, ended_at, CountsAs.RATED, True, finishers)


async def play_league(
    database: Database, guild_id: int, rng: random.Random
) -> tuple[list[int], list[int]]:
    """The players in order of rating and in order of wins. Player 0 is the strongest."""
    games = [_game(guild_id, number, rng) for number in range(GAMES)]
    await database.write(lambda conn: [store_outcome(conn, game) for game in games])

    async def order(by: str) -> list[int]:
        board = await Results(database).leaderboard(guild_id, 0, LeaderboardChoice("palace", by))
        return [entry.user_id for entry in board.entries if entry.user_id is not None]

    return await order(RATING), await order(WINS)


async def main() -> None:
    with TemporaryDirectory() as folder:
        database = await Database.open(f"sqlite:///{folder}/league.db")
        leagues = [
            await play_league(database, seed * GAMES, random.Random(seed))
            for seed in range(LEAGUES)
        ]
        await database.close()
    print(f"{LEAGUES} leagues of {len(KEENNESS)} players and {GAMES} games")
    for by, orders in zip((RATING, WINS), zip(*leagues, strict=True), strict=True):
        exact = sum(order == sorted(order) for order in orders)
        best = sum(order[0] == 0 for order in orders)
        pairs = fmean(a < b for order in orders for a, b in combinations(order, 2))
        print(f"by {by}: exact order in {exact}, the best on top in {best}, {pairs:.1%} of pairs")


if __name__ == "__main__":
    asyncio.run(main())
