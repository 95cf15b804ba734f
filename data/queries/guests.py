"""The people whom a table knows of, though they have no seat at it."""

from collections.abc import Sequence
from dataclasses import asdict

import sqlalchemy as sql
from sqlalchemy import Connection

from data.queries.table_rows import GuestRow
from data.queries.tables import raise_revisions
from data.schema import guests


def store(conn: Connection, table_id: int, rows: Sequence[GuestRow]) -> None:
    """These take the place of all that the table had."""
    conn.execute(sql.delete(guests).where(guests.c.table_id == table_id))
    if rows:
        conn.execute(sql.insert(guests), [{"table_id": table_id, **asdict(row)} for row in rows])


def forget(conn: Connection, user_id: int) -> list[int]:
    """Returns the open tables that this changed. Their next step is stale, and reads them again."""
    theirs = guests.c.user_id == user_id
    changed = raise_revisions(conn, sql.select(guests.c.table_id).where(theirs))
    conn.execute(sql.delete(guests).where(theirs))
    return changed
