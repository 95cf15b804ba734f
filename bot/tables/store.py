"""Saving and loading tables."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeVar

from bot.games import Move, View
from bot.tables import rows
from bot.tables.placing import outcome
from bot.tables.records import results
from bot.tables.table import Status, Table
from bot.tables.timing import Timing
from data import process
from data import tables as queries
from data.database import Connection, Corrupt, Database, Shards
from data.table_rows import BoardRow, ClockRow, StoredTable

__all__ = ["BoardRow", "Restored", "Store"]

log = logging.getLogger(__name__)

T = TypeVar("T")


class Restored(NamedTuple):
    table: Table
    board: BoardRow | None
    last_alive: float
    """When a process last had this table in its care."""


class Store:
    def __init__(self, database: Database, shards: Shards, timing: Timing) -> None:
        self._database = database
        self.shards = shards
        self._timing = timing
        self._replaying = asyncio.Lock()

    async def create(self, table: Table) -> None:
        row, seats = rows.table_row(table), rows.seat_rows(table)
        await self._database.write(lambda conn: queries.create(conn, row, seats))

    async def save(self, before: Table, after: Table) -> Table:
        """Commit a step. A game's last move, its results and the ratings go in together."""
        saved = replace(after, revision=before.revision + 1, unsaved=())
        if rows.only_moved(before, after):  # As most steps have, which spares making the rows.
            clock = saved.revision, saved.deadline, saved.touched_at
            await self._database.write(
                lambda c: queries.advance(c, saved.id, *clock, after.unsaved)
            )
            return saved
        old_row, row = rows.table_row(before), rows.table_row(saved)
        seats = rows.changed_seat_rows(before, saved)
        result = outcome(saved) if saved.status is Status.FINISHED else None

        def write(conn: Connection) -> results.Recorded | None:
            queries.update(conn, row, seats, after.unsaved, old_row)
            return None if result is None else results.record(conn, result)

        return replace(saved, recorded=await self._database.write(write))

    async def load(self, table_id: int, now: float) -> Table | None:
        """None if the table is not there, or cannot be played."""
        try:
            stored = await self._database.read(lambda conn: queries.load(conn, table_id))
        except Corrupt:
            await self._close_corrupt(table_id, now)
            return None
        return None if stored is None else await self._restored(stored, now, aside=True)

    async def load_live(self, now: float) -> list[Restored]:
        """Every table that is open, or whose end has not been shown yet."""
        live, corrupt = await self._database.read(lambda c: queries.load_live(c, self.shards))
        beats = await self._database.read(process.last_beats)
        for table_id in corrupt:
            await self._close_corrupt(table_id, now)
        restored = []
        for stored in live:
            if table := await self._restored(stored, now):
                alive = [
                    b.at for b in beats if Shards(b.shard_count).of(table.guild_id) == b.shard_id
                ]
                restored.append(Restored(table, stored.board, max([table.touched_at, *alive])))
        return restored

    async def _restored(
        self, stored: StoredTable, now: float, *, aside: bool = False
    ) -> Table | None:
        """At a start nobody is waiting yet, and setting each replay `aside` would slow it down."""
        table_id, replay = stored.table.id, partial(rows.restored, stored, self._timing)
        try:
            table = await self._aside(replay) if aside else replay()
        except rows.NewerRules:
            log.error("Table %d needs a newer release, and is left as it is.", table_id)
            return None
        except (ValueError, TypeError, LookupError):  # Not logged: it may name a hidden card.
            await self._close_corrupt(table_id, now)
            return None
        if table.status is not Status.FINISHED:
            return table
        recorded = await self._database.read(lambda conn: results.recorded(conn, table_id))
        return replace(table, recorded=recorded)

    async def _close_corrupt(self, table_id: int, now: float) -> None:
        log.error("Table %d is corrupt. It is closed, and its rows are kept.", table_id)

        def write(conn: Connection) -> None:
            queries.close_corrupt(conn, table_id, now)
            queries.set_board(conn, table_id, None)

        await self._database.write(write)

    async def decisions(self, table_id: int, seat: int) -> list[tuple[View, Move]]:
        """The moves that a seat's person made themselves, each with what they knew then."""
        stored = await self._database.read(lambda conn: queries.load(conn, table_id))
        return [] if stored is None else await self._aside(partial(self._decisions, stored, seat))

    def _decisions(self, stored: StoredTable, seat: int) -> list[tuple[View, Move]]:
        game, decisions = rows.as_dealt(stored, self._timing).game, []
        for row in stored.moves:
            move = game.read_move(row.move)
            if row.own and row.seat == seat:
                decisions.append((game.view(seat), move))
            game.play(row.seat, move)
        return decisions

    async def _aside(self, replay: Callable[[], T]) -> T:
        """Off the event loop, and one at a time, since each busy thread slows the loop."""
        async with self._replaying:
            return await asyncio.to_thread(replay)

    async def beat(self, shard_ids: Sequence[int], now: float, postponed: Sequence[Table]) -> None:
        """Note that these shards are running, together with the time that was given back."""
        shards = Shards(self.shards.count, tuple(shard_ids))
        clocks = [ClockRow(t.id, t.revision, t.deadline, t.touched_at) for t in postponed]

        def write(conn: Connection) -> None:
            queries.postpone(conn, clocks)
            if shard_ids:
                process.beat(conn, shards, now)

        await self._database.write(write)

    async def set_board(self, table_id: int, board: BoardRow | None) -> None:
        await self._database.write(lambda conn: queries.set_board(conn, table_id, board))
