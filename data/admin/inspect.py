"""Facts about a database, found without changing it or disturbing the bot."""

from dataclasses import asdict, dataclass, replace

from sqlalchemy import Connection, func, select

from data.engine.backend import Backend, Checkup, closed_after
from data.engine.urls import backend_at
from data.errors import as_cannot_open
from data.migrations.runner import known_versions, version_of
from data.queries import restored
from data.schema import IS_OPEN, games, tables


@dataclass(frozen=True, slots=True)
class Inspection(Checkup):
    """The backend's checkup, and what the database holds."""

    location: str
    exists: bool = False
    """Whether Tableside has ever opened it."""
    up_to_date: bool = False
    is_backup: bool = False
    # These are counted only in a database that is up to date and has no problems.
    open_tables: int = 0
    finished_games: int = 0


async def inspect_database(url: str) -> Inspection:
    """Raises `CannotOpen` if the database is unreadable, or was written by a newer release."""
    backend = backend_at(url)
    with as_cannot_open(backend.location):
        facts = Inspection(**asdict(await backend.checkup()), location=backend.location)
        if not backend.exists():
            return facts
        async with closed_after(await backend.reader(untimed=True)) as reader:
            return await reader.transact(lambda conn: _with_contents(facts, backend, conn))


def _with_contents(facts: Inspection, backend: Backend, conn: Connection) -> Inspection:
    version = version_of(backend, conn)
    up_to_date = version == known_versions()[0]
    facts = replace(facts, exists=version is not None, up_to_date=up_to_date)
    if facts.exists and not facts.problems:
        facts = replace(facts, is_backup=restored.is_backup(conn))
    if facts.problems or not up_to_date:
        return facts
    count = select(func.count())
    return replace(
        facts,
        open_tables=conn.execute(count.select_from(tables).where(IS_OPEN)).scalar_one(),
        finished_games=conn.execute(count.select_from(games)).scalar_one(),
    )
