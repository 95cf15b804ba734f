"""What a process leaves for the next: heartbeats, and notes stored under a key."""

from dataclasses import dataclass

from sqlalchemy import Connection, select

from data.queries.upsert import upsert
from data.schema import heartbeats, notes
from data.shards import Shards


@dataclass(frozen=True, slots=True)
class Heartbeat:
    shard_count: int
    shard_id: int
    at: float


def beat(conn: Connection, shards: Shards, now: float) -> None:
    """Note that these shards were alive and connected at `now`."""
    rows = [{"shard_count": shards.count, "shard_id": shard, "at": now} for shard in shards.ids]
    upsert(conn, heartbeats, rows, "replace")


def last_beats(conn: Connection) -> list[Heartbeat]:
    """The last beat of every shard, under every shard count there has been; oldest first."""
    return [Heartbeat(*row) for row in conn.execute(select(heartbeats).order_by(heartbeats.c.at))]


def recall(conn: Connection, key: str) -> str | None:
    return conn.scalars(select(notes.c.value).where(notes.c.key == key)).first()


def remember(conn: Connection, key: str, value: str) -> None:
    upsert(conn, notes, [{"key": key, "value": value}], "replace")
