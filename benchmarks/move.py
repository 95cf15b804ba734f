"""CPU time a move, with a picture on every update, beside that of release 1.0.0.

    uv run python -m benchmarks.move [--tables N] [--laps N] [--old FOLDER]

Both bots run at once, each at a stand-in of its own. The old tree is taken from git and installed
with uv, unless a checkout is named that has its `.venv`.
"""

import argparse
import os
import subprocess
import sys
import time
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from subprocess import PIPE

from benchmarks import rig
from benchmarks.watched import Watched, pictured
from tests.support.standin import BotProcess, StandIn
from tests.support.standin.process import ROOT, TABLESIDE

RELEASE = "a35c4b7"
PEOPLE = 4
GAP = 1.3
"""Between a table's moves. Any quicker, and two would share an update."""
WARM_UP = 24
"""Laps. A table that fell back to text in the rush of dealing stays so for 30 s."""


def released(tree: Path) -> Path:
    """The old release, with an environment of its own on this Python."""
    tree.mkdir()
    archive = subprocess.run(["git", "archive", RELEASE], cwd=ROOT, check=True, stdout=PIPE)
    subprocess.run(["tar", "-x", "-C", tree], input=archive.stdout, check=True)
    uv_sync = ["uv", "sync", "--quiet", "--no-dev", "--python", sys.executable]
    own = {"UV_PROJECT_ENVIRONMENT": str(tree / ".venv"), "VIRTUAL_ENV": ""}
    subprocess.run(uv_sync, cwd=tree, env=os.environ | own, check=True)
    return tree


class Contender:
    def __init__(self, name: str, discord: StandIn, bot: BotProcess, tables: list[Watched]) -> None:
        self.name, self.discord, self.bot, self.tables = name, discord, bot, tables

    def report(self, since: float, cpu: float) -> float:
        """Print the figures, and return the CPU time a move."""
        assert "ERROR" not in self.bot.log, self.bot.log
        moves = sum(len(each.lags(since)) for each in self.tables)
        calls = [call for call in self.discord.calls if call.at >= since]
        print(
            f"{self.name}: {cpu / moves * 1000:.2f} ms of CPU a move, over {moves} moves; "
            f"{len(calls) / moves:.2f} requests, {sum(c.has_files for c in calls) / moves:.2f} "
            f"pictures and {sum(c.size for c in calls) / moves / 1000:.0f} kB a move\n"
            f"  {pictured(self.tables, since)}"
        )
        return cpu / moves


async def measure(folder: Path, tables: int, laps: int, old: Path | None) -> None:
    old = old or released(folder / "released")
    async with AsyncExitStack() as stack:

        async def started(name: str, tree: Path, command: str) -> Contender:
            (folder / name).mkdir()
            discord = await stack.enter_async_context(StandIn())
            rig.add_emojis(discord)
            bot = BotProcess(discord, folder / name, command=(command, "run"), PYTHONPATH=tree)
            await stack.enter_async_context(bot)
            parties = await rig.dealt_parties(discord, tables, PEOPLE)
            return Contender(name, discord, bot, [Watched(party) for party in parties])

        both = [
            await started(old.name, old, str(old / ".venv/bin/tableside")),
            await started("this tree", ROOT, *TABLESIDE),
        ]
        moves = [
            table.move for pair in zip(*(e.tables for e in both), strict=True) for table in pair
        ]
        await rig.at_leisure(GAP, WARM_UP, moves)
        began, before = time.monotonic(), [rig.cpu_seconds(each.bot) for each in both]
        await rig.at_leisure(GAP, laps, moves)
        # Older trees replace their buttons' ids at each move, which the stand-in complains of.
        assert not both[-1].discord.complaints, both[-1].discord.complaints
        theirs, ours = (
            each.report(began, rig.cpu_seconds(each.bot) - cpu)
            for each, cpu in zip(both, before, strict=True)
        )
    print(f"A move takes {ours / theirs:.2f}× the CPU time that it did.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=40)
    parser.add_argument("--laps", type=int, default=25, help="moves at each table")
    parser.add_argument(
        "--old",
        type=lambda path: Path(path).resolve(),
        help=f"a checkout with its .venv, to compare with in place of {RELEASE}",
    )
    rig.run(partial(measure, **vars(parser.parse_args())))
