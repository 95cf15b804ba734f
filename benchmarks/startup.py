"""Start-up time by the number of open tables and of finished games, and the database's size.

    uv run python -m benchmarks.startup [--postgres] [--size]

A time runs from launching `tableside run` until it has identified, and is the best of three.
"""

import argparse
import time
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path

import asyncpg

from benchmarks import rig
from benchmarks.seeding import seed
from tests.faults.postgres import Cluster
from tests.standin import BotProcess, StandIn
from tests.standin.players import Party

CASES = [(0, 0), (1000, 0), (5000, 0), (10_000, 0), (0, 10_000), (1000, 10_000)]
GAMES_TO_WEIGH = 2000


async def size_of(url: str, folder: Path) -> int:
    if url.startswith("sqlite"):
        return (folder / "tableside.db").stat().st_size
    server = await asyncpg.connect(url)
    size: int = await server.fetchval("SELECT pg_database_size(current_database())")
    await server.close()
    return size


async def case(folder: Path, url: str, open_tables: int, finished: int) -> None:
    async with StandIn() as discord:
        parties = [Party(discord, each, people=4) for each in rig.add_channels(discord, 10_000)]
        await seed(url, parties[: finished // 10] * 10, finished=True)
        await seed(url, parties[:open_tables])
        times = []
        for _ in range(3):
            began = time.monotonic()
            async with BotProcess(discord, folder, DATABASE_URL=url) as bot:
                times.append(time.monotonic() - began)
                assert f"Open tables: {open_tables}\n" in bot.log, bot.log
    print(f"{open_tables:6} open, {finished:6} finished: {min(times):5.2f} s", flush=True)


async def weigh(folder: Path, url: str) -> None:
    """Ten games for each party, with ids as large as Discord's."""
    async with StandIn() as discord:
        channels = rig.add_channels(discord, GAMES_TO_WEIGH // 10)
        parties = [Party(discord, each, people=4) for each in channels]
        await seed(url, [])
        empty = await size_of(url, folder)
        moves = await seed(url, parties * 10, finished=True)
        grown = await size_of(url, folder) - empty
    print(
        f"stored: {grown / GAMES_TO_WEIGH:.0f} bytes a finished game of "
        f"{moves / GAMES_TO_WEIGH:.0f} moves, {grown / moves:.0f} a move with results and indexes"
    )


async def measure(folder: Path, postgres: bool, size: bool) -> None:
    async with AsyncExitStack() as stack:
        cluster = await stack.enter_async_context(Cluster()) if postgres else None

        async def fresh(name: str) -> tuple[Path, str]:
            own = folder / name
            own.mkdir()
            url = f"sqlite:///{own / 'tableside.db'}"
            return own, await cluster.new_database(name) if cluster else url

        await weigh(*await fresh("size"))
        for number, sizes in enumerate([] if size else CASES):
            await case(*await fresh(f"case{number}"), *sizes)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", action="store_true", help="start a server, and use that")
    parser.add_argument("--size", action="store_true", help="only the stored size of a game")
    rig.run(partial(measure, **vars(parser.parse_args())))
