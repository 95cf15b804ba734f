"""Who has asked to be called when a lobby opens in a channel, and when they last were."""

from collections.abc import Collection

from sqlalchemy import ColumnElement, Connection, delete, func, or_, select, update

from data.queries import servers
from data.queries.upsert import upsert
from data.schema import lobby_calls as calls


def people(conn: Connection, guild_id: int, channel_id: int) -> set[int]:
    return set(conn.scalars(select(calls.c.user_id).where(_in_channel(guild_id, channel_id))))


def count_channels(conn: Connection, guild_id: int, user_id: int) -> int:
    theirs = calls.c.guild_id == guild_id, calls.c.user_id == user_id
    return conn.scalar(select(func.count()).where(*theirs)) or 0


def add(conn: Connection, guild_id: int, channel_id: int, user_id: int) -> None:
    servers.ensure(conn, guild_id)
    row = {"guild_id": guild_id, "channel_id": channel_id, "user_id": user_id}
    upsert(conn, calls, [row], "keep")


def remove(conn: Connection, guild_id: int, channel_id: int, user_id: int | None = None) -> None:
    """Stop calling one person in a channel or, with None, everybody."""
    whose = [] if user_id is None else [calls.c.user_id == user_id]
    conn.execute(delete(calls).where(_in_channel(guild_id, channel_id), *whose))


def forget(conn: Connection, user_id: int) -> None:
    conn.execute(delete(calls).where(calls.c.user_id == user_id))


def claim(
    conn: Connection, guild_id: int, channel_id: int, skip: Collection[int], now: float, gap: float
) -> list[int]:
    """Return those who were not called in the last `gap` seconds, and mark them as called now."""
    due = or_(calls.c.called_at.is_(None), calls.c.called_at <= now - gap)
    wanted = calls.c.user_id.not_in(skip) & due
    statement = update(calls).where(_in_channel(guild_id, channel_id), wanted)
    return sorted(conn.scalars(statement.values(called_at=now).returning(calls.c.user_id)))


def _in_channel(guild_id: int, channel_id: int) -> ColumnElement[bool]:
    return (calls.c.guild_id == guild_id) & (calls.c.channel_id == channel_id)
