"""From tap to answer, beside the bare bot.

    uv run python -m benchmarks.tap [--moves N]

Taps go to the two bots in turn, so that both meet the same disk and the same machine. A time runs
from the stand-in sending the interaction to its having the answer.
"""

import argparse
import asyncio
from functools import partial
from itertools import cycle
from pathlib import Path
from statistics import median

from benchmarks import rig
from tests.support.standin import BotProcess, StandIn
from tests.support.standin.screens import acknowledged

WARM_UP = 40
TABLES = 20
PAUSE = 0.05


async def measure(folder: Path, moves: int) -> None:
    discord = StandIn()
    rig.add_emojis(discord)
    async with discord, BotProcess(discord, folder), rig.bare_bot(folder) as (_, tap_bare):
        parties = cycle(await rig.dealt_parties(discord, TABLES, people=4))
        times: dict[str, list[float]] = {"bare bot": [], "golf": [], "palace": []}
        for number in range(-WARM_UP, moves):
            party = next(parties)
            taps = await rig.next_move(party)
            await asyncio.sleep(PAUSE)
            bare = tap_bare()
            assert await bare.answered()
            await asyncio.sleep(PAUSE)
            if number >= 0 and taps and taps[-1] in party.moves and acknowledged(taps[-1]):
                times[party.game].append(taps[-1].latency)
                times["bare bot"].append(bare.latency)
    for name, each in times.items():
        print(
            f"{name:9} median {median(each) * 1000:5.2f} ms, "
            f"{median(each) / median(times['bare bot']):.2f}× the bare bot's; "
            f"99th percentile {rig.percentile(each, 0.99) * 1000:5.2f} ms; {len(each)} taps"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=600)
    rig.run(partial(measure, **vars(parser.parse_args())))
