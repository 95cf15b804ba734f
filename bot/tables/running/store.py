"""Saving and loading tables, and making the game record of a stored one."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from functools import partial
from typing import TypeVar

from bot.games import IllegalMove, InvalidOptions, Move, View, new_game
from bot.games.fair import Proof, commitment_to
from bot.games.record import Record, TableResult
from bot.results import seasons, storing
from bot.tables.model.sleeper import Sleeper
from bot.tables.model.table import Status, Table
from bot.tables.model.terms import Terms
from bot.tables.model.timing import Timing
from bot.tables.running import rows
from bot.tables.steps.placing import outcome
from data.database import Connection, Corrupt, Database, Shards
from data.queries import outlines, process
from data.queries import tables as queries
from data.queries.table_rows import ClockRow, StoredTable, TableMessageRow

__all__ = ["TableMessageRow", "TableStore"]

log = logging.getLogger(__name__)

_NEWER = "Table %d needs a newer release, and is left as it is."

T = TypeVar("T")


class TableStore:
    def __init__(self, database: Database, shards: Shards, timing: Timing) -> None:
        self._database = database
        self.shards = shards
        self._timing = timing
        self._replaying = asyncio.Lock()
        self.on_contest_table_end: list[Callable[[Connection, Table], None]] = []
        """Called inside the transaction that ends a contest's table."""

    async def create(self, table: Table) -> None:
        row, seats = rows.table_row(table), rows.seat_rows(table)

        def write(conn: Connection) -> None:
            queries.create(conn, row, seats)
            if table.guests:
                queries.set_guests(conn, table.id, rows.guest_rows(table))

        await self._database.write(write)

    async def with_champions(self, table: Table) -> Table:
        """Add to the table who won the server's last season at its game."""
        champions = await self._database.read(
            lambda conn: seasons.champions(conn, table.guild_id, table.game_name)
        )
        return replace(table, champions=champions) if champions else table

    async def save(self, before: Table, after: Table) -> Table:
        """Commit a step. A game's last move, its results and the ratings go in together."""
        saved = replace(after, revision=before.revision + 1, unsaved=())
        if rows.only_moved(before, after):  # Most steps only move, and need no rows built.
            clock = saved.revision, saved.deadline, saved.touched_at
            await self._database.write(
                lambda c: queries.advance(c, saved.id, *clock, after.unsaved)
            )
            return saved
        old_row, row = rows.table_row(before), rows.table_row(saved)
        seats = rows.changed_seat_rows(before, saved)
        on_the_record = saved.event is None or saved.event.on_the_record
        result = outcome(saved) if saved.status is Status.FINISHED and on_the_record else None

        def write(conn: Connection) -> storing.ResultSummary | None:
            queries.update(conn, row, seats, after.unsaved, old_row)
            if saved.guests != before.guests:
                queries.set_guests(conn, saved.id, rows.guest_rows(saved))
            if saved.event and not saved.is_open:
                for listener in self.on_contest_table_end:
                    listener(conn, saved)
            return None if result is None else storing.store_outcome(conn, result)

        return replace(saved, recorded=await self._database.write(write))

    async def load(self, table_id: int, now: float) -> Table | None:
        """Read and replay a table. Return None if it is not there, or cannot be played."""
        table, _ = await self.load_with_table_message(table_id, now)
        return table

    async def load_with_table_message(
        self, table_id: int, now: float
    ) -> tuple[Table | None, TableMessageRow | None]:
        try:
            stored = await self._database.read(lambda conn: queries.load(conn, table_id))
        except Corrupt:
            await self._close_corrupt(table_id, now)
            return None, None
        return (await self._replay(stored, now), stored.message_row) if stored else (None, None)

    async def load_sleepers(self, now: float) -> list[tuple[Sleeper, float]]:
        """List the tables that are open, or whose end is not shown yet, without reading moves.

        Each comes with the last time at which a process was running it.
        """
        live, corrupt = await self._database.read(lambda conn: outlines.load(conn, self.shards))
        beats = await self._database.read(process.last_beats)
        sleepers = []
        for outline in live:
            try:
                sleepers.append(rows.sleeper(outline, self._timing))
            except rows.NewerRules:
                log.error(_NEWER, outline.id)
            except (ValueError, LookupError):
                corrupt.append(outline.id)
        for table_id in corrupt:
            await self._close_corrupt(table_id, now)
        beat_in = {guild: _last_heartbeat(beats, guild) for guild in {s.guild_id for s in sleepers}}
        return [(each, max(each.touched_at, beat_in[each.guild_id])) for each in sleepers]

    async def _replay(self, stored: StoredTable, now: float) -> Table | None:
        table_id = stored.table.id
        try:
            if stored.table.status == Status.FINISHED:  # All its players may ask at once.
                table = await self._in_thread(partial(rows.replay_at_once, stored, self._timing))
            else:
                table = await rows.replay(stored, self._timing)
        except rows.NewerRules:
            log.error(_NEWER, table_id)
            return None
        except (ValueError, TypeError, LookupError):  # Not logged: it may name a hidden card.
            await self._close_corrupt(table_id, now)
            return None
        table = await self.with_champions(table)
        if table.status is not Status.FINISHED:
            return table
        recorded = await self._database.read(lambda conn: storing.load_summary(conn, table_id))
        return replace(table, recorded=recorded)

    async def _close_corrupt(self, table_id: int, now: float) -> None:
        log.error("Table %d is corrupt. It is closed, and its rows are kept.", table_id)
        await self._database.write(lambda conn: queries.close_corrupt(conn, table_id, now))

    async def game_record(self, table_id: int, now: float = 0) -> bytes | None:
        """The record, with its proof, of a table that was dealt and has ended.

        A contest's sealed table has none until `now` is past its seal.
        """
        try:
            stored, placed = await self._database.read(
                lambda conn: (queries.load(conn, table_id), storing.load_summary(conn, table_id))
            )
        except Corrupt:
            return None
        # The longest games are thousands of moves to play again.
        return await asyncio.to_thread(_game_record, stored, placed, now) if stored else None

    async def decisions(self, table_id: int, seat: int) -> list[tuple[View, Move]]:
        """The moves that a seat's person made themselves, each with what they knew then."""
        stored = await self._database.read(lambda conn: queries.load(conn, table_id))
        return (
            [] if stored is None else await self._in_thread(partial(self._decisions, stored, seat))
        )

    def _decisions(self, stored: StoredTable, seat: int) -> list[tuple[View, Move]]:
        game, decisions = rows.as_dealt(stored, self._timing).game, []
        for row in stored.moves:
            move = game.read_move(row.move)
            if row.own and row.seat == seat:
                decisions.append((game.view(seat), move))
            game.play(row.seat, move)
        return decisions

    async def _in_thread(self, replay: Callable[[], T]) -> T:
        """Run a replay off the event loop. One runs at a time, as each busy thread slows it."""
        async with self._replaying:
            return await asyncio.to_thread(replay)

    async def beat(
        self, shard_ids: Sequence[int], now: float, postponed: Sequence[Table | Sleeper]
    ) -> None:
        """Store a heartbeat for these shards, together with the deadlines that were postponed."""
        shards = Shards(self.shards.count, tuple(shard_ids))
        clocks = [ClockRow(t.id, t.revision, t.deadline, t.touched_at) for t in postponed]

        def write(conn: Connection) -> None:
            queries.postpone(conn, clocks)
            process.beat(conn, shards, now)

        await self._database.write(write)

    async def set_table_message(self, table_id: int, row: TableMessageRow | None) -> None:
        await self._database.write(lambda conn: queries.set_table_message(conn, table_id, row))


def _last_heartbeat(beats: Sequence[process.Heartbeat], guild_id: int) -> float:
    its_own = (beat.at for beat in beats if Shards(beat.shard_count).of(guild_id) == beat.shard_id)
    return max(its_own, default=0)


def _game_record(
    stored: StoredTable, placed: storing.ResultSummary | None, now: float
) -> bytes | None:
    """The table's record with its proof, or None while its cards must stay secret."""
    table = stored.table
    if table.status not in ("finished", "closed") or table.seed is None or table.salt is None:
        return None
    if table.event and now < (Terms.read(table.event).sealed_until or 0):
        return None
    try:
        game = new_game(
            table.game, len(stored.seats), table.seed, table.options, table.rules_version
        )
        for move in stored.moves:
            game.play(move.seat, move.move)
    except (IllegalMove, InvalidOptions):
        return None  # It was closed as corrupt, or its rules are a newer release's.
    table_result = None
    if placed and (placed.left or not game.over):
        table_result = TableResult(placed.places, tuple(sorted(placed.left)))
    return Record(
        game=table.game,
        options=table.options,
        players=tuple(seat.name for seat in stored.seats),
        seed=table.seed,
        moves=tuple((move.seat, move.move) for move in stored.moves),
        result=asdict(game.result()) if game.over else None,
        proof=Proof(commitment_to(table.secret), table.secret, table.salt),
        rules_version=table.rules_version,
        table_result=table_result,
    ).to_json()
