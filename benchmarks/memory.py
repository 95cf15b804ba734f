"""Resident memory: for each of 10,000 open tables, and over 10,000 finished games.

uv run python -m benchmarks.memory open|finished [--count N]
"""

import argparse
import asyncio
from functools import partial
from pathlib import Path
from tempfile import mkdtemp

from benchmarks import rig
from benchmarks.seeding import seed
from tests.support.standin import BotProcess, Channel, StandIn, until
from tests.support.standin.players import Party

FEW = 100
AT_ONCE = 60


async def with_open_tables(folder: Path, count: int) -> int:
    """KiB with this many half-played games of four, each with its message and four live panels."""
    async with StandIn() as discord:
        parties = [Party(discord, each, people=4) for each in rig.add_channels(discord, count)]
        rig.add_emojis(discord)
        await seed(f"sqlite:///{folder / 'tableside.db'}", parties)
        async with BotProcess(discord, folder) as bot:
            waiting = iter(parties)

            async def look_at_cards() -> None:
                for party in waiting:
                    for person in party.people:
                        while not await discord.slash(person, party.channel, "hand").answered():
                            pass
                    await until(lambda party=party: party.table_message, "the table's message")

            await asyncio.gather(*(look_at_cards() for _ in range(10)))
            assert "ERROR" not in bot.log, bot.log
            return rig.resident_kib(bot)


async def open_tables(folder: Path, count: int) -> None:
    few, many = [await with_open_tables(Path(mkdtemp(dir=folder)), each) for each in (FEW, count)]
    print(f"{FEW} tables: {few / 1024:.0f} MiB; {count} tables: {many / 1024:.0f} MiB")
    print(f"{(many - few) / (count - FEW):.1f} KiB a table")


async def finished_games(folder: Path, count: int) -> None:
    """One-hole games from `start` to the result, each between two people never seen before."""
    async with StandIn() as discord:
        channels, numbers = rig.add_channels(discord, AT_ONCE), iter(range(1, count + 1))
        async with BotProcess(discord, folder) as bot:

            async def play_in(channel: Channel) -> None:
                for number in numbers:
                    party = Party(discord, channel, cards=4, holes=1)
                    party.another, party.pause = False, 0.1
                    party.play()
                    await until(lambda party=party: party.over, "the result", 300)
                    await party.rest()
                    channel.messages.clear()
                    if number % (count // 10) == 0:
                        print(
                            f"{number:6} games: {rig.resident_kib(bot) / 1024:.1f} MiB", flush=True
                        )

            await asyncio.gather(*map(play_in, channels))
            assert bot.log.count("ended: played") == count and "ERROR" not in bot.log


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("which", choices=["open", "finished"])
    parser.add_argument("--count", type=int, default=10_000)
    given = parser.parse_args()
    rig.run(partial(open_tables if given.which == "open" else finished_games, count=given.count))
