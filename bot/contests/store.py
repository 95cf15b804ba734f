"""The one way in which any event changes. The database has the only copy."""

import logging
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import cache
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from pydantic import BaseModel, TypeAdapter

from bot.contests.contest import Contest
from bot.games.words import phrase
from bot.tables import Refusal, Table, Tables
from data.database import Connection, Database
from data.queries import contests as queries
from data.queries.contests import ContestRow

log = logging.getLogger(__name__)

E = TypeVar("E", bound=Contest)
P = ParamSpec("P")

_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


class ContestStore:
    """Any coroutine here may raise `StorageError`."""

    def __init__(self, database: Database, tables: Tables) -> None:
        self.database = database
        self.now = tables.now
        self.kinds: dict[str, type[Contest]] = {}
        self.on_change: list[Callable[[Contest], None]] = []
        """Called with each event once a step of its own, not a table's, is committed."""
        self.on_restore: list[Callable[[Connection, float], None]] = []
        """Called with the time, inside the first transaction on a restored backup."""
        tables.store.on_contest_table_end.append(self._table_ended)

    async def get(self, kind: type[E], event_id: int) -> E | None:
        return await self.database.read(lambda conn: load(conn, kind, event_id))

    async def find(self, kind: type[E], guild_id: int, key: str) -> E | None:
        return await self.database.read(lambda conn: find(conn, kind, guild_id, key))

    async def any(self, event_id: int) -> Contest | None:
        return await self.database.read(lambda conn: self._load_any(conn, event_id))

    async def channels(self, event_ids: Collection[int]) -> dict[int, int]:
        """By id, the channel of each of these events that is held in one."""
        if not event_ids:
            return {}
        return await self.database.read(lambda conn: _channels(conn, event_ids))

    async def open(self, event: E) -> E:
        """Store a new event. If one already has its key, that one is returned instead."""

        def work(conn: Connection) -> E:
            earlier = find(conn, type(event), event.guild_id, event.key) if event.key else None
            return earlier or save(conn, event)

        return await self.write(work)

    async def change(
        self,
        event: E,
        step: Callable[Concatenate[E, float, P], E],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> E:
        """Take one pure step, from the event as it is stored. The step may raise `Refusal`."""
        now = self.now()

        def work(conn: Connection) -> E:
            before = load(conn, type(event), event.id)
            if before is None:
                raise Refusal(phrase("I no longer have that event."))
            after = step(before, now, *args, **kwargs)
            return before if after == before else save(conn, after)

        return await self.write(work)

    async def write(self, work: Callable[[Connection], E]) -> E:
        """For a step that needs the database too. `work` loads, saves and returns the event."""
        event = await self.database.write(work)
        for listener in self.on_change:
            listener(event)
        return event

    def _table_ended(self, conn: Connection, table: Table) -> None:
        assert table.event
        if before := self._load_any(conn, table.event.id):
            after = before.table_ended(conn, table)
            if after != before:
                save(conn, after)

    def _load_any(self, conn: Connection, event_id: int) -> Contest | None:
        row = queries.load(conn, event_id)
        return read(self.kinds[row.kind], row) if row and row.kind in self.kinds else None


def load(conn: Connection, kind: type[E], event_id: int) -> E | None:
    return read(kind, queries.load(conn, event_id))


def find(conn: Connection, kind: type[E], guild_id: int, key: str) -> E | None:
    return read(kind, queries.find(conn, guild_id, kind.kind, key))


def save(conn: Connection, event: E) -> E:
    state = _adapter(type(event)).dump_json(event).decode()
    row = ContestRow(event.id, event.guild_id, event.kind, event.key, state, event.due_at)
    queries.save(conn, row)
    event.on_saved(conn)
    return event


def read(kind: type[E], row: ContestRow | None) -> E | None:
    """None for a damaged event too, so that its tables can still be played to their end."""
    if row is None or row.kind != kind.kind:
        return None
    try:
        return cast(E, _adapter(kind).validate_json(row.state))
    except ValueError:  # Not logged: it may quote a secret.
        log.error("Event %d is corrupt. Its row is kept.", row.id)
        return None


class _Venue(BaseModel):
    """One field of a stored event, which is many times quicker to read than the whole."""

    channel_id: int


def _channels(conn: Connection, event_ids: Collection[int]) -> dict[int, int]:
    found = {}
    for event_id, state in queries.states(conn, event_ids):
        with suppress(ValueError):  # It is held in no channel, or is damaged.
            found[event_id] = _Venue.model_validate_json(state).channel_id
    return found
