"""Bringing a database's schema up to this release's, in one transaction."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from data.errors import CannotOpen
from data.store import Store

SCRIPTS = Path(__file__).with_name("migrations")


def known_versions() -> list[str]:
    """The schema versions that this release knows, newest first."""
    return [script.revision for script in ScriptDirectory(SCRIPTS).walk_revisions()]


def stored_version(conn: Connection) -> str | None:
    """None in a database that has never been opened."""
    return MigrationContext.configure(conn).get_current_revision()


async def migrate(store: Store) -> None:
    # Look before anything is changed, the journal mode included.
    reader = await store.reader()
    try:
        refuse_newer(store, await reader.transact(stored_version))
    finally:
        await reader.close()
    migrator = await store.migrator()
    try:
        await migrator.transact(lambda conn: upgrade(store, conn))
    finally:
        await migrator.close()


def refuse_newer(store: Store, version: str | None) -> None:
    known = known_versions()
    if version is not None and version not in known:
        raise CannotOpen(
            f"{store.location} was written by a newer release of Tableside: its schema is "
            f"{version!r:.40}, and this release knows up to {known[0]!r}. Nothing was changed. "
            "Upgrade Tableside, or restore a backup."
        )


def upgrade(store: Store, conn: Connection) -> None:
    """Run the missing migrations, inside a transaction of `store.migrator()`."""
    version = stored_version(conn)
    refuse_newer(store, version)
    if version == known_versions()[0]:
        return
    config = Config(attributes={"connection": conn})
    config.set_main_option("script_location", str(SCRIPTS).replace("%", "%%"))
    command.upgrade(config, "head")
    if conn.dialect.name == "sqlite" and conn.exec_driver_sql("PRAGMA foreign_key_check").first():
        raise CannotOpen(
            f"Upgrading {store.location} would leave rows that refer to missing ones, "
            "so nothing was changed."
        )
