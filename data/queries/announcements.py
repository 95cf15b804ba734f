"""Announcements that wait to be posted. Each is stored with its cause, and deleted once posted."""

from dataclasses import asdict, dataclass

from sqlalchemy import ColumnElement, Connection, and_, delete, select, update

from data.queries import servers
from data.queries.upsert import upsert
from data.schema import announcements
from data.shards import Shards


@dataclass(frozen=True, slots=True)
class Announcement:
    guild_id: int
    kind: str
    number: int
    """The season or the day that it is about."""
    due_at: float
    channel_id: int | None = None
    """The channel last tried. Until then, where it goes if the server has chosen no channel."""
    tried_at: float | None = None
    """Set before it is sent, so from then on it may be in the channel already."""
    tries: int = 0


def add(conn: Connection, announcement: Announcement) -> None:
    upsert(conn, announcements, [asdict(announcement)], "keep")


def save(conn: Connection, announcement: Announcement) -> None:
    conn.execute(update(announcements).where(_same_key(announcement)).values(asdict(announcement)))


def remove(conn: Connection, announcement: Announcement) -> None:
    conn.execute(delete(announcements).where(_same_key(announcement)))


def earliest(conn: Connection, shards: Shards, limit: int) -> list[Announcement]:
    query = select(announcements).where(servers.in_shards(announcements.c.guild_id, shards))
    rows = conn.execute(query.order_by(announcements.c.due_at).limit(limit))
    return [Announcement(*row) for row in rows]


def _same_key(announcement: Announcement) -> ColumnElement[bool]:
    return and_(*(key == getattr(announcement, key.name) for key in announcements.primary_key))
