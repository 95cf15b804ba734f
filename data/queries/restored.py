"""How a database knows that it is a backup, until the first start on it has acted on that.

A backup holds a note that says so. Those of releases 1.0 and 1.1 have no note, but no backup is in
WAL mode, and every file that a bot has run on is.
"""

from sqlalchemy import Connection, delete

from data.queries import process
from data.schema import notes

_KEY = "is a backup"


def is_backup(conn: Connection) -> bool:
    """Only for a database that has Tableside's tables."""
    if process.recall(conn, _KEY):
        return True
    return conn.dialect.name == "sqlite" and (
        conn.exec_driver_sql("PRAGMA journal_mode").scalar() != "wal"
    )


def mark(conn: Connection) -> None:
    process.remember(conn, _KEY, "yes")


def take_mark(conn: Connection) -> bool:
    """Remove the note, and say whether it was there. Of several processes only one finds it."""
    return conn.execute(delete(notes).where(notes.c.key == _KEY)).rowcount == 1
