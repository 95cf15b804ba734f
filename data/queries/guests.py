"""A table's guests: people without a seat, who were removed from it or have asked for one."""

from collections.abc import Sequence
from dataclasses import asdict

import sqlalchemy as sql
from sqlalchemy import Connection

from data.queries.table_rows import GuestRow
from data.schema import guests


def store(conn: Connection, table_id: int, rows: Sequence[GuestRow]) -> None:
    """Replace all of a table's guests."""
    conn.execute(sql.delete(guests).where(guests.c.table_id == table_id))
    if rows:
        conn.execute(sql.insert(guests), [{"table_id": table_id, **asdict(row)} for row in rows])
