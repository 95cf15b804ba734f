"""From launch to the first answered tap, by what is stored; and the stored size of a game.

    uv run python -m benchmarks.startup [--tables N] [--rounds N] [--finished] [--postgres] [--size]

The tap is on My cards at the last table, as soon as the bot has identified. Each round starts
every case once, and a time is the best of the rounds.
"""

import argparse
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import psycopg

from benchmarks import rig
from benchmarks.seeding import seed
from cogs.core.messages import taps as table_taps
from tests.support.standin import BotProcess, Channel, Message, Person, StandIn, until
from tests.support.standin.players import Party
from tests.trials.postgres import Cluster

GAMES_TO_WEIGH = 2000

Fresh = Callable[[str], Awaitable[tuple[Path, str]]]
"""From a name to a new folder, and the URL of a new database."""


async def size_of(url: str, folder: Path) -> int:
    if url.startswith("sqlite"):
        return (folder / "tableside.db").stat().st_size
    with psycopg.connect(url) as server:
        [(size,)] = server.execute("SELECT pg_database_size(current_database())")
    return int(size)


@dataclass
class Case:
    name: str
    folder: Path
    url: str
    party: Party
    table_id: int = 0
    """Of the party's open table, if it has one."""
    seconds: list[float] = field(default_factory=list)
    cpu: list[float] = field(default_factory=list)

    async def start(self, discord: StandIn) -> None:
        person, tap = self.party.people[0], table_taps.MyCards(self.table_id or 1).id
        row = {"type": 1, "components": [{"type": 2, "style": 1, "label": "Tap", "custom_id": tap}]}
        panel = Message(self.party.channel, only_for=person, components=[row])
        discord.messages.add(panel)
        began = time.monotonic()
        async with BotProcess(discord, self.folder, DATABASE_URL=self.url) as bot:
            asked = discord.click(person, panel, tap)
            assert await asked.answered(), "The tap had no answer in time."
            await until(lambda: asked.said, "the answer's words")
            self.seconds.append(time.monotonic() - began)
            self.cpu.append(rig.cpu_seconds(bot))
        assert asked.said_plainly != bool(self.table_id), asked.said
        assert "ERROR" not in bot.log, bot.log


def party_of(discord: StandIn, channel: Channel, people: int) -> Party:
    party = Party(discord, channel)
    party.people = [Person(f"Player {number}") for number in range(people)]
    return party


async def compare(fresh: Fresh, tables: int, rounds: int, finished: bool) -> None:
    async with StandIn() as discord:
        rig.add_emojis(discord)
        channels = rig.add_channels(discord, tables)
        fours, twelves = ([party_of(discord, c, size) for c in channels] for size in (4, 12))
        cases = [Case("empty", *await fresh("empty"), fours[-1])]
        for name, parties, long in (
            ("games of four", fours, False),
            ("18-hole games of twelve", twelves, True),
        ):
            folder, url = await fresh(f"case{len(cases)}")
            stored = await seed(url, parties, long=long)
            moves = sum(table.move_count for table in stored)
            cases.append(
                Case(
                    f"{tables} open {name}, {moves} moves", folder, url, parties[-1], stored[-1].id
                )
            )
        if finished:
            cases.append(Case(f"{tables} finished games", *await fresh("finished"), fours[-1]))
            await seed(cases[-1].url, fours[: tables // 10] * 10, finished=True)
        for case in cases * rounds:
            await case.start(discord)
    for case in cases:
        seconds, cpu = min(case.seconds), min(case.cpu)
        print(
            f"{case.name}: {seconds:.2f} s, {seconds / min(cases[0].seconds):.2f}× an empty start; "
            f"CPU {cpu:.2f} s, {cpu / min(cases[0].cpu):.2f}×"
        )


async def weigh(folder: Path, url: str) -> None:
    """Ten games for each party, with ids as large as Discord's."""
    async with StandIn() as discord:
        channels = rig.add_channels(discord, GAMES_TO_WEIGH // 10)
        parties = [Party(discord, each, people=4) for each in channels]
        await seed(url, [])
        empty = await size_of(url, folder)
        moves = sum(each.move_count for each in await seed(url, parties * 10, finished=True))
        grown = await size_of(url, folder) - empty
    print(
        f"stored: {grown / GAMES_TO_WEIGH:.0f} bytes a finished game of "
        f"{moves / GAMES_TO_WEIGH:.0f} moves, {grown / moves:.0f} a move with results and indexes"
    )


async def measure(
    folder: Path, tables: int, rounds: int, finished: bool, postgres: bool, size: bool
) -> None:
    async with AsyncExitStack() as stack:
        cluster = await stack.enter_async_context(Cluster()) if postgres else None

        async def fresh(name: str) -> tuple[Path, str]:
            own = folder / name
            own.mkdir()
            url = f"sqlite:///{own / 'tableside.db'}"
            return own, await cluster.new_database(name) if cluster else url

        if size:
            await weigh(*await fresh("size"))
        else:
            await compare(fresh, tables, rounds, finished)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=10_000)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--finished", action="store_true", help="add a case of finished games")
    parser.add_argument("--postgres", action="store_true", help="start a server, and use that")
    parser.add_argument("--size", action="store_true", help="only the stored size of a game")
    rig.run(partial(measure, **vars(parser.parse_args())))
