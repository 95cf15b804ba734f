"""What /leaderboard and /stats ask of the database, with 100,000 results and with 1,000,000.

    uv run python -m benchmarks.leaderboard

Ten times the results come with ten times the players. Only the look-ups are timed: drawing the
answer costs the same at any size, and would flatter the ratio.
"""

import asyncio
import random
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from itertools import combinations
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from sqlalchemy import insert

from bot.games.game import places_by
from bot.results.careers import ALL_TIME, AVERAGE, WINS, Career, save_careers
from bot.results.leaderboards import LeaderboardChoice
from bot.results.outcome import CountsAs, Finisher, Outcome
from bot.results.results import Results
from data import schema
from data.database import Connection, Database
from data.queries import players, rankings, servers

SIZES = (100_000, 1_000_000)
RESULTS_A_PLAYER = 25
RESULTS_A_SMALL_SERVER = 200
SEATS = 4
CALLS = 300
REGULAR = 1
"""This player is in every tenth game, so their own history grows with the server's."""


@dataclass(frozen=True)
class World:
    results: Results
    servers: int
    players: int


Query = Callable[[Results, int, int], Awaitable[object]]
QUERIES: dict[str, Query] = {
    "/leaderboard": lambda r, guild, user: r.leaderboard(guild, user, LeaderboardChoice()),
    "  by wins": lambda r, guild, user: r.leaderboard(guild, user, LeaderboardChoice(by=WINS)),
    "  by average": lambda r, guild, user: r.leaderboard(
        guild, user, LeaderboardChoice(by=AVERAGE)
    ),
    "/stats": lambda r, guild, user: r.stats(guild, user, REGULAR),
    "  of a regular": lambda r, guild, user: r.stats(guild, REGULAR, user),
}


def _game(guild_id: int, number: int, people: int, rng: random.Random) -> Outcome:
    seated = rng.sample(range(REGULAR + 1, people + 1), SEATS)
    if number % 10 == 0:
        seated[0] = REGULAR
    scores = [tuple(rng.choices(range(12 + person % 20), k=9)) for person in seated]
    places = places_by([sum(holes) for holes in scores])
    seats = frozenset(range(SEATS))
    finishers = tuple(
        Finisher(seat, person, "", None, places[seat], False, scores[seat], seats - {seat})
        for seat, person in enumerate(seated)
    )
    table_id, ended_at = guild_id * 10**6 + number, number * 3600
    return Outcome(table_id, guild_id, "golf", "6 cards", ended_at, CountsAs.RATED, True, finishers)


def _fill_server(conn: Connection, guild_id: int, results: int) -> None:
    """Leaves what `record` would, game by game, in a fraction of the time."""
    rng, people = random.Random(guild_id), results // RESULTS_A_PLAYER
    server = {"guild_id": guild_id}
    servers.ensure(conn, guild_id)
    conn.execute(
        insert(schema.players),
        [server | {"player": n, "user_id": n, "name": f"Player {n}"} for n in range(1, people + 1)],
    )
    careers: defaultdict[int, Career] = defaultdict(Career)
    games: list[dict[str, Any]] = []
    rows: list[dict[str, Any]] = []
    last = results // SEATS
    for number in range(1, last + 1):
        game = _game(guild_id, number, people, rng)
        seated = [each.user_id or 0 for each in game.finishers]
        before = [careers[person].rating.shown for person in seated]
        game.add_to(dict(enumerate(careers[person] for person in seated)), rate=True)
        places = list(zip(seated, game.places_among_people().values(), strict=True))
        players.add_meetings(conn, guild_id, game.game, list(combinations(places, 2)))
        shared = server | {"number": number, "game": game.game}
        games.append(
            shared
            | {"table_id": game.table_id, "scoring": game.scoring, "season": 1}
            | {"ended_at": game.ended_at, "complete": True, "kind": CountsAs.RATED}
            | {"company": ",".join(map(str, sorted(seated)))}
        )
        for each, person, was in zip(game.finishers, seated, before, strict=True):
            rating = careers[person].rating
            rows.append(
                shared
                | {"seat": each.seat, "player": person, "place": each.place, "forfeit": False}
                | {"scores": each.scores, "rating_before": was, "rating_after": rating.shown}
                | {"all_time_rating": rating.shown, "provisional": rating.provisional}
            )
        if number % 1000 == 0 or number == last:
            conn.execute(insert(schema.games), games)
            conn.execute(insert(schema.results), rows)
            games, rows = [], []
    for season in (ALL_TIME, 1):
        save_careers(conn, guild_id, "golf", season, careers)
        steps = (
            rankings.ScoreChange(
                rankings.Ranking(guild_id, "golf", season, measure), person, None, score
            )
            for person, career in careers.items()
            for measure, score in career.standings().items()
        )
        rankings.move(conn, steps)


async def _world(database: Database, results: int, results_a_server: int) -> World:
    count = results // results_a_server

    def fill(guild_ids: range, conn: Connection) -> None:
        for guild_id in guild_ids:
            _fill_server(conn, guild_id, results_a_server)

    await database.write(partial(fill, range(count)))
    await database.scrub()  # empties the log, as in a database that grew over time
    return World(Results(database), count, results_a_server // RESULTS_A_PLAYER)


async def _medians(query: Query, worlds: list[World]) -> list[float]:
    """CPU seconds a call, for random callers, taking the worlds in turn."""
    rng = random.Random(0)
    times: list[list[float]] = [[] for _ in worlds]
    for _ in range(CALLS):
        for world, taken in zip(worlds, times, strict=True):
            guild_id, user_id = rng.randrange(world.servers), rng.randint(2, world.players)
            start = time.process_time()
            await query(world.results, guild_id, user_id)
            taken.append(time.process_time() - start)
    return [median(taken) for taken in times]


async def main() -> None:
    for shape, each in (("One big server", None), ("Many small servers", RESULTS_A_SMALL_SERVER)):
        with TemporaryDirectory() as folder:
            databases = [await Database.open(f"sqlite:///{folder}/{size}.db") for size in SIZES]
            worlds = [
                await _world(database, size, each or size)
                for database, size in zip(databases, SIZES, strict=True)
            ]
            sizes = " and ".join(f"{w.servers:,} × {w.players:,} players" for w in worlds)
            print(f"{shape} ({sizes})")
            for name, query in QUERIES.items():
                small, large = await _medians(query, worlds)
                print(
                    f"{name:15} {small * 1e3:5.2f} ms {large * 1e3:5.2f} ms {large / small:5.2f}×"
                )
            for database in databases:
                await database.close()


if __name__ == "__main__":
    asyncio.run(main())
