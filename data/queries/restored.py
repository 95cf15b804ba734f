"""The mark that says that a database is a backup. The first start on it takes the mark away."""

from sqlalchemy import Connection, delete

from data.queries import process
from data.schema import notes

_KEY = "is a backup"


def is_backup(conn: Connection) -> bool:
    """Whether the database, which must have Tableside's tables, is a backup not yet started on.

    Backups of releases 1.0 and 1.1 have no mark. But no backup is in WAL mode, and every file that
    a bot has run on is.
    """
    if process.recall(conn, _KEY):
        return True
    return conn.dialect.name == "sqlite" and (
        conn.exec_driver_sql("PRAGMA journal_mode").scalar() != "wal"
    )


def mark(conn: Connection) -> None:
    process.remember(conn, _KEY, "yes")


def take_mark(conn: Connection) -> bool:
    """Remove the mark, and return whether it was there. Of several processes only one finds it."""
    return conn.execute(delete(notes).where(notes.c.key == _KEY)).rowcount == 1
