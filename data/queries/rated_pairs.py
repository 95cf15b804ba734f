"""The pairs of people who were lately dealt a rated game. A pair is known by a keyed hash alone."""

import secrets
from collections import Counter
from collections.abc import Collection

from sqlalchemy import Connection, delete, select

from data.queries import process
from data.queries.upsert import upsert
from data.schema import notes, rated_pairs

_KEY = "key of rated pairs"


def key(conn: Connection) -> str:
    """The database's key for these hashes, which is made when it is first needed."""
    if found := process.recall(conn, _KEY):
        return found
    upsert(conn, notes, [{"key": _KEY, "value": secrets.token_hex(32)}], "keep")
    return key(conn)


def count(conn: Connection, pairs: Collection[str], since: float) -> Counter[str]:
    recent = select(rated_pairs.c.pair).where(rated_pairs.c.dealt_at > since)
    return Counter(conn.scalars(recent.where(rated_pairs.c.pair.in_(pairs))))


def add(conn: Connection, table_id: int, pairs: Collection[str], now: float) -> None:
    rows = [{"table_id": table_id, "pair": pair, "dealt_at": now} for pair in pairs]
    upsert(conn, rated_pairs, rows, "keep")


def drop_table(conn: Connection, table_id: int) -> None:
    conn.execute(delete(rated_pairs).where(rated_pairs.c.table_id == table_id))


def drop_until(conn: Connection, time: float) -> None:
    conn.execute(delete(rated_pairs).where(rated_pairs.c.dealt_at <= time))
