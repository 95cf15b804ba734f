"""Bringing a database's schema up to this release's, in one transaction."""

from functools import cache, partial
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from data.engine.backend import Backend, closed_after
from data.errors import CannotOpen

SCRIPTS = Path(__file__).parent


def known_versions() -> list[str]:
    """The schema versions that this release knows, newest first."""
    return _versions_in(SCRIPTS)


@cache  # Listing them runs every script, and each opening of a database asks several times.
def _versions_in(folder: Path) -> list[str]:
    return [script.revision for script in ScriptDirectory(folder).walk_revisions()]


async def migrate(backend: Backend, to: str = "head") -> None:
    # Check the version before anything is changed, even the journal mode.
    async with closed_after(await backend.reader()) as reader:
        await reader.transact(partial(version_of, backend))
    async with closed_after(await backend.migrator()) as migrator:
        await migrator.transact(partial(upgrade, backend, to=to))


def version_of(backend: Backend, conn: Connection) -> str | None:
    """The schema's version, or None for a new database. Raises `CannotOpen` for an unknown one."""
    version = MigrationContext.configure(conn).get_current_revision()
    known = known_versions()
    if version is not None and version not in known:
        raise CannotOpen(
            f"{backend.location} was written by a newer release of Tableside: its schema is "
            f"{version!r:.40}, and this release knows up to {known[0]!r}. Nothing was changed. "
            "Upgrade Tableside, or restore a backup."
        )
    return version


def upgrade(backend: Backend, conn: Connection, to: str = "head") -> None:
    """Run the missing migrations, inside a transaction of `backend.migrator()`."""
    if version_of(backend, conn) == known_versions()[0]:
        # Changes nothing, but finds a read-only database now rather than at the first move.
        conn.exec_driver_sql("UPDATE alembic_version SET version_num = version_num")
        return
    config = Config(attributes={"connection": conn})
    config.set_main_option("script_location", str(SCRIPTS).replace("%", "%%"))
    command.upgrade(config, to)
    if conn.dialect.name == "sqlite" and conn.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise CannotOpen(
            f"Upgrading {backend.location} would leave rows that refer to missing ones, "
            "so nothing was changed."
        )
