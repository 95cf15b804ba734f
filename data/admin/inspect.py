"""Facts about a database, found without changing it or disturbing the bot."""

from dataclasses import dataclass, replace

from sqlalchemy import Connection, func, select

from data.engine.backend import Backend, closed_after
from data.engine.urls import store_at
from data.errors import opening
from data.migrations.runner import known_versions, version_of
from data.queries import restored
from data.schema import IS_OPEN, beats, games, servers, tables
from data.shards import Shards


@dataclass(frozen=True, slots=True)
class Facts:
    location: str
    engine: str
    size: int
    """In bytes."""
    in_use: bool
    claimed: Shards | None
    """On PostgreSQL, the shards that running processes hold between them."""
    problems: tuple[str, ...]
    """In sentences; none if all is well."""
    exists: bool = False
    """Whether Tableside has ever opened it."""
    version: str | None = None
    up_to_date: bool = False
    is_backup: bool = False
    # The rest are known only of a database that is up to date and has no problems.
    servers: int = 0
    open_tables: int = 0
    finished_games: int = 0
    last_beat: float | None = None


async def inspect_database(url: str) -> Facts:
    """Raises `CannotOpen` if the database cannot be read at all, or is a newer release's."""
    store = store_at(url)
    with opening(store.location):
        found = await store.checkup()
        facts = Facts(
            store.location, found.engine, found.size, found.in_use, found.claimed, found.problems
        )
        if not store.exists():
            return facts
        async with closed_after(await store.reader(patient=True)) as reader:
            return await reader.transact(lambda conn: _with_contents(facts, store, conn))


def _with_contents(facts: Facts, store: Backend, conn: Connection) -> Facts:
    version = version_of(store, conn)
    up_to_date = version == known_versions()[0]
    facts = replace(facts, exists=version is not None, version=version, up_to_date=up_to_date)
    if facts.exists and not facts.problems:
        facts = replace(facts, is_backup=restored.is_backup(conn))
    if facts.problems or not up_to_date:
        return facts
    count = select(func.count())
    return replace(
        facts,
        servers=conn.execute(count.select_from(servers)).scalar_one(),
        open_tables=conn.execute(count.select_from(tables).where(IS_OPEN)).scalar_one(),
        finished_games=conn.execute(count.select_from(games)).scalar_one(),
        last_beat=conn.scalar(select(func.max(beats.c.at))),
    )
