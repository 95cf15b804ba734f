"""Events, each stored as one value, and who was placed where in them."""

from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass, field

from sqlalchemy import Connection, bindparam, exists, func, select

from data.queries import servers
from data.queries.upsert import upsert
from data.schema import event_places, events
from data.shards import Shards


@dataclass(frozen=True, slots=True)
class ContestRow:
    id: int
    guild_id: int
    kind: str
    key: str | None
    """No two events of one kind in a server share a key."""
    state: str = field(repr=False)
    """JSON. It names a person only by their number in the server, as results do."""
    due_at: float | None
    """When it next has something to do."""


_LOAD = select(events).where(events.c.id == bindparam("event"))
_OF_A_KIND = select(events).where(
    events.c.guild_id == bindparam("guild"), events.c.kind == bindparam("kind")
)
_FIND = _OF_A_KIND.where(events.c.key == bindparam("key"))
_STATES = select(events.c.id, events.c.state).where(
    events.c.id.in_(bindparam("ids", expanding=True, type_=events.c.id.type)),
)


def save(conn: Connection, row: ContestRow) -> None:
    servers.ensure(conn, row.guild_id)
    upsert(conn, events, [asdict(row)], "replace")


def load(conn: Connection, event_id: int) -> ContestRow | None:
    row = conn.execute(_LOAD, {"event": event_id}).first()
    return ContestRow(*row) if row else None


def find(conn: Connection, guild_id: int, kind: str, key: str) -> ContestRow | None:
    row = conn.execute(_FIND, {"guild": guild_id, "kind": kind, "key": key}).first()
    return ContestRow(*row) if row else None


def with_a_key(conn: Connection, guild_id: int, kind: str) -> list[ContestRow]:
    query = _OF_A_KIND.where(events.c.key.is_not(None))
    return [ContestRow(*row) for row in conn.execute(query, {"guild": guild_id, "kind": kind})]


def before_key(conn: Connection, guild_id: int, kind: str, key: str, most: int) -> list[ContestRow]:
    """The contests whose keys come just before `key`, the nearest first."""
    query = _OF_A_KIND.where(events.c.key < key).order_by(events.c.key.desc()).limit(most)
    return [ContestRow(*row) for row in conn.execute(query, {"guild": guild_id, "kind": kind})]


def key_after(conn: Connection, guild_id: int, kind: str, key: str) -> str | None:
    query = _OF_A_KIND.with_only_columns(func.min(events.c.key)).where(events.c.key > key)
    return conn.scalars(query, {"guild": guild_id, "kind": kind}).first()


def from_key(conn: Connection, kind: str, key: str) -> list[ContestRow]:
    """Every server's contests that have this key or a later one."""
    query = select(events).where(events.c.kind == kind, events.c.key >= key)
    return [ContestRow(*row) for row in conn.execute(query)]


def due_times(conn: Connection, shards: Shards) -> dict[int, float]:
    """By id, when each of the shards' contests next has something to do, if it ever has."""
    query = select(events.c.id, events.c.guild_id, events.c.due_at)
    rows = conn.execute(query.where(events.c.due_at.is_not(None)))
    return {row.id: row.due_at for row in rows if shards.hold(row.guild_id)}


def set_places(conn: Connection, event_id: int, guild_id: int, places: Mapping[int, int]) -> None:
    """`places` is by player."""
    shared = {"event_id": event_id, "guild_id": guild_id}
    rows = [shared | {"player": player, "place": place} for player, place in places.items()]
    upsert(conn, event_places, rows, "replace")


def places(conn: Connection, guild_id: int, kind: str, player: int) -> list[int]:
    """A player's place in each event of a kind."""
    theirs = (event_places.c.guild_id == guild_id) & (event_places.c.player == player)
    query = select(event_places.c.place).join(events).where(theirs, events.c.kind == kind)
    return list(conn.scalars(query))


def placed(conn: Connection, guild_id: int, kind: str, player: int | None) -> list[int]:
    """The events of a kind in which a player or, with None, anyone has a place; newest first."""
    has_place = exists().where(event_places.c.event_id == events.c.id)
    if player is not None:
        has_place = has_place.where(event_places.c.player == player)
    query = _OF_A_KIND.with_only_columns(events.c.id).where(has_place).order_by(events.c.id.desc())
    return list(conn.scalars(query, {"guild": guild_id, "kind": kind}))


def states(conn: Connection, event_ids: Collection[int]) -> list[tuple[int, str]]:
    """The id and state of each of these events."""
    rows = conn.execute(_STATES, {"ids": list(event_ids)})
    return [(event_id, state) for event_id, state in rows]
