"""A lock between processes, held on an empty SQLite database.

That works wherever SQLite does, and ends with the process however the process ends.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

from data.errors import Unwritable


def lock(path: Path, timeout: float) -> sqlite3.Connection | None:
    """Take the lock, held until the result is closed. None if it is still taken after `timeout`."""
    held = None
    try:
        held = sqlite3.connect(path, timeout=timeout, check_same_thread=False)
        held.execute("PRAGMA journal_mode = OFF")
        held.execute("BEGIN EXCLUSIVE")
        # SQLite opens an unwritable file read-only and locks nothing. A write detects that.
        held.execute("PRAGMA user_version = 1")
    except sqlite3.Error as error:
        if held is not None:
            held.close()
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            return None
        raise Unwritable(f"Cannot write {path}: {error}.") from None
    return held


def is_locked(path: Path) -> bool:
    try:
        with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True, timeout=0)) as probe:
            probe.execute("PRAGMA schema_version")
    except sqlite3.Error as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False
