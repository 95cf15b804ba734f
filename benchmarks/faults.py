"""The long form of each trial: `uv run python -m benchmarks.faults NAME...`, or none for all.

A trial prints its figures, or fails with what was wrong and where its logs and database are.
"""

import argparse
import asyncio
import shutil
import tempfile
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import Any

from tests.trials import calls, channels, codes, crowd, kills, outages, shards, storage, waiting
from tests.trials.postgres import Cluster
from tests.trials.stage import side_by_side
from tests.trials.tournament import tournament

Trial = Callable[[Path], Awaitable[dict[str, Any]]]


async def each_way(
    folder: Path, trial: Callable[..., Any], ways: tuple[Any, ...], **size: float
) -> dict[str, Any]:
    return await side_by_side(
        **{way.__name__: trial(folder / way.__name__, way, **size) for way in ways}
    )


async def with_postgres(folder: Path, trial: Callable[..., Any], **size: int) -> dict[str, Any]:
    async with Cluster() as cluster:
        return await trial(folder, cluster, **size)


_gateway = partial(
    each_way,
    trial=outages.gateway_outage,
    ways=(outages.dropped, outages.session_lost, outages.silent, outages.refused),
    tables=4,
)
TRIALS: dict[str, Trial] = {
    "kills": partial(kills.sigkills, kills=200, tables=12),
    "gateway-seconds": partial(_gateway, seconds=5),
    "gateway-ten-minutes": partial(_gateway, seconds=600),
    "calls": partial(calls.bad_weather, seconds=180, tables=12, hangs=True),
    "lasting-failure": partial(calls.lasting_failure, seconds=120),
    "codes": codes.error_codes,
    "channels": partial(channels.real_channels, seconds=150),
    "frozen": partial(waiting.frozen, seconds=65, time_scale=1),
    "database": partial(
        each_way,
        trial=storage.database_fault,
        ways=(storage.locked, storage.full, storage.read_only),
        seconds=90,
        tables=4,
    ),
    "corrupt": storage.corrupt_tables,
    "crowd": partial(crowd.all_at_once, rounds=50, tables=4),
    "tournament": partial(
        tournament, people=50, rounds=4, no_shows=4, kills_in_play=1, time_scale=0.25
    ),
    "backups": partial(storage.backups, count=20, tables=8),
    "migrations": partial(storage.killed_migrations, kills=40),
    "shard-killed": partial(with_postgres, trial=shards.one_shard_is_killed, kills=10, tables=8),
    "shard-claimed": partial(with_postgres, trial=shards.a_shard_is_claimed_twice, tables=4),
    "resharding": partial(with_postgres, trial=shards.two_shards_become_four, tables=12),
    "postgres": partial(with_postgres, trial=shards.postgres_restarts, restarts=10, tables=8),
    "copy": partial(with_postgres, trial=shards.sqlite_moves_to_postgres, tables=8),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(TRIALS))
    names = parser.parse_args().names or list(TRIALS)
    if unknown := set(names) - set(TRIALS):
        parser.error(f"There is no trial {unknown.pop()}. The trials are {', '.join(TRIALS)}.")
    for name in names:
        folder = Path(tempfile.mkdtemp(prefix=f"tableside-{name}-"))
        figures = asyncio.run(TRIALS[name](folder))
        shutil.rmtree(folder)
        print(f"{name}: passed")
        for what, figure in figures.items():
            print(f"  {what}: {figure}", flush=True)


if __name__ == "__main__":
    main()
