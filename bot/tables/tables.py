"""The open tables, and the one way in which any of them changes."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from typing import Concatenate, ParamSpec

from bot.games.words import phrase, plural
from bot.metrics import Count, Metrics
from bot.tables import ending
from bot.tables.deadlines import deserted, settled
from bot.tables.errors import NotSaved, Refusal
from bot.tables.limits import Limits
from bot.tables.store import Store
from bot.tables.table import Ending, Status, Table
from data.database import Conflict, StorageError

log = logging.getLogger(__name__)

P = ParamSpec("P")
Step = Callable[Concatenate[Table, float, P], Table]
"""Takes a table and the time, and returns the next table or raises `Refusal`."""


@dataclass(slots=True)
class _Slot:
    table: Table
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    unsure: bool = False
    """A commit failed without saying whether it took, so the database must be asked."""


class Tables:
    def __init__(
        self, store: Store, limits: Limits, now: Callable[[], float], metrics: Metrics | None = None
    ) -> None:
        self.store = store
        self.now = now
        self.on_change: list[Callable[[Table], None]] = []
        """Called with each table once its change is committed."""
        self.on_storage_fault: list[Callable[[], None]] = []
        self.metrics = metrics or Metrics()
        self.counters = self.metrics.counter
        self._limits = limits
        self._slots: dict[int, _Slot] = {}
        self._by_channel: dict[int, _Slot] = {}
        self._unsure_lobbies: set[int] = set()
        self._per_server: Counter[int] = Counter()
        self._per_person: Counter[int] = Counter()

    def __len__(self) -> int:
        return len(self._slots)

    def __contains__(self, table_id: int) -> bool:
        return table_id in self._slots

    def __iter__(self) -> Iterator[Table]:
        return iter([slot.table for slot in self._slots.values()])

    def get(self, table_id: int) -> Table | None:
        """The open table with this id."""
        slot = self._slots.get(table_id)
        return slot.table if slot else None

    def in_channel(self, channel_id: int) -> Table | None:
        slot = self._by_channel.get(channel_id)
        return slot.table if slot else None

    async def find(self, table_id: int) -> Table:
        """The table with this id, open or over."""
        try:
            table = self.get(table_id) or await self.store.load(table_id, self.now())
        except StorageError as error:
            raise self._not_saved(error) from None
        if table is None:
            raise Refusal(phrase("I no longer have that game."))
        return table

    async def open(self, table: Table) -> Table:
        """Add a new lobby, if its channel is free or the table there must give way."""
        if self._per_server[table.guild_id] >= self._limits.tables_a_server:
            raise Refusal(
                plural(
                    "This server has {count} table open, which is the limit. "
                    "Join one, or wait for one to end.",
                    "This server has {count} tables open, which is the limit. "
                    "Join one, or wait for one to end.",
                    self._limits.tables_a_server,
                )
            )
        host_id = table.host.user_id if table.host else None
        if host_id:
            self._need_room_for(host_id)
        if old := self.in_channel(table.channel_id):
            await self.change(old.id, ending.give_way, host_id)
        try:
            await self.store.create(table)
        except Conflict:
            raise Refusal(phrase("This channel already has a table. `/table` shows it.")) from None
        except StorageError as error:
            self._unsure_lobbies.add(table.id)
            raise self._not_saved(error) from None
        self.metrics.count(Count.TABLES_OPENED)
        self._install(table)
        return table

    async def change(
        self, table_id: int, step: Step[P], *args: P.args, **kwargs: P.kwargs
    ) -> Table:
        """Take one step: alone at its table, and committed before anyone can see it."""
        slot = self._slots.get(table_id)
        if slot is None:
            raise Refusal(phrase("That game is over."))
        async with slot.lock:
            try:
                try:
                    return await self._take(slot, lambda t, now: step(t, now, *args, **kwargs))
                except Conflict:  # Another process changed it: step again from what is stored.
                    return await self._take(slot, lambda t, now: step(t, now, *args, **kwargs))
            except StorageError as error:
                raise self._not_saved(error) from None

    async def _take(self, slot: _Slot, step: Callable[[Table, float], Table]) -> Table:
        if slot.unsure:
            await self._reload(slot)
        before, now = slot.table, self.now()
        if not before.is_open:
            raise Refusal(phrase("That game is over."))
        after = step(before, now)
        if after is before:
            return before
        if after.seats is not before.seats:
            for user_id in _people(after) - _people(before):
                self._need_room_for(user_id)
        return await self._commit(slot, settled(before, after, now))

    async def _commit(self, slot: _Slot, table: Table) -> Table:
        slot.unsure = True
        saved = await self.store.save(slot.table, table)
        slot.unsure = False
        self.metrics.count(Count.MOVES, len(table.unsaved))
        if not saved.is_open:
            self.metrics.count(Count.TABLES_ENDED)
            log.info("Table %d (%s) ended: %s.", saved.id, saved.game_name, saved.ending)
        self._install(saved)
        return saved

    async def refresh(self, table_id: int) -> None:
        """Read a table again, after something other than a step has changed what is stored."""
        if slot := self._slots.get(table_id):
            slot.unsure = True
            try:
                await self.change(table_id, lambda table, now: table)
            except NotSaved:
                raise
            except Refusal:
                return  # It turned out to be over.

    async def recheck(self) -> None:
        """Learn what became of the commits that failed, for some may have gone through."""
        for table_id, slot in list(self._slots.items()):
            if slot.unsure and not slot.lock.locked():
                await self.refresh(table_id)
        for table_id in list(self._unsure_lobbies):
            if lobby := await self.store.load(table_id, self.now()):
                self._install(lobby)
            self._unsure_lobbies.remove(table_id)

    async def _reload(self, slot: _Slot) -> None:
        stored = await self.store.load(slot.table.id, self.now())
        slot.unsure = False
        if stored is None:
            gone = replace(slot.table, status=Status.CLOSED, ending=Ending.CORRUPT, deadline=None)
            self._install(gone)
        elif stored.revision != slot.table.revision:
            self._install(stored)
            if stored.is_open and deserted(stored):
                await self._commit(slot, ending.end(stored, self.now(), Ending.DESERTED))

    def put(self, table: Table) -> bool:
        """Place a restored or postponed table in memory, unless a step is under way at it."""
        slot = self._slots.get(table.id)
        if slot and slot.lock.locked():
            return False
        self._index(table)
        return True

    def _install(self, table: Table) -> None:
        self._index(table)
        for listener in self.on_change:
            listener(table)

    def _index(self, table: Table) -> None:
        slot = self._slots.get(table.id)
        if slot and table.is_open and table.seats is slot.table.seats:
            slot.table = table
            return
        if slot:
            self._count(slot.table, -1)
        slot = slot or _Slot(table)
        slot.table = table
        if table.is_open:
            self._slots[table.id] = self._by_channel[table.channel_id] = slot
            self._count(table, +1)
        else:
            self._slots.pop(table.id, None)
            if self._by_channel.get(table.channel_id) is slot:
                del self._by_channel[table.channel_id]

    def _count(self, table: Table, change: int) -> None:
        for counter, keys in (
            (self._per_server, {table.guild_id}),
            (self._per_person, _people(table)),
        ):
            for key in keys:
                counter[key] += change
                if not counter[key]:
                    del counter[key]

    def _need_room_for(self, user_id: int) -> None:
        if self._per_person[user_id] >= self._limits.tables_a_person:
            raise Refusal(
                plural(
                    "You are at {count} table, which is the limit. Finish or `/leave` one first.",
                    "You are at {count} tables, which is the limit. Finish or `/leave` one first.",
                    self._limits.tables_a_person,
                )
            )

    def _not_saved(self, error: StorageError) -> NotSaved:
        log.warning("A change was not saved: %s", error)
        self.metrics.count(Count.FAILED_COMMITS)
        for listener in self.on_storage_fault:
            listener()
        return NotSaved()


def _people(table: Table) -> set[int]:
    """Who counts as sitting here. A seat that is merely held in a lobby does not."""
    seats = table.present if table.dealt is None else [s for s in table.seats if s.occupied]
    return {seat.user_id for seat in seats if seat.user_id is not None}
