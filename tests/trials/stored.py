"""What a database holds, read with plain SQL so that the bot's own queries vouch for nothing."""

import asyncio
import json
import sqlite3
from collections import defaultdict
from contextlib import closing
from types import SimpleNamespace

import psycopg
from psycopg.rows import dict_row
from psycopg.types.string import TextLoader

from bot.games import new_game

_TABLES = ("tables", "seats", "moves", "games", "results", "careers", "players")


async def read(url):
    """Every row of each SQL table, from one snapshot. A table also gets its seats and moves."""
    if url.startswith("sqlite"):
        with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as raw:
            raw.row_factory = sqlite3.Row
            raw.execute("BEGIN")
            rows = {name: raw.execute(f"SELECT * FROM {name}").fetchall() for name in _TABLES}
    else:
        rows = await asyncio.to_thread(_from_postgres, url)
    stored = SimpleNamespace(
        **{name: [SimpleNamespace(**dict(row)) for row in rows[name]] for name in _TABLES}
    )
    seats, moves = _by_table(stored.seats, "seat"), _by_table(stored.moves, "number")
    for table in stored.tables:
        table.seats, table.moves = seats[table.id], moves[table.id]
    return stored


def _from_postgres(url):
    with psycopg.connect(url, row_factory=dict_row) as server:
        server.isolation_level = psycopg.IsolationLevel.REPEATABLE_READ
        server.adapters.register_loader("json", TextLoader)  # As SQLite gives it.
        return {name: server.execute(f"SELECT * FROM {name}").fetchall() for name in _TABLES}


def _by_table(rows, order):
    grouped = defaultdict(list)
    for row in sorted(rows, key=lambda row: getattr(row, order)):
        grouped[row.table_id].append(row)
    return grouped


def latest_in(stored, channel):
    here = (table for table in stored.tables if table.channel_id == channel.id)
    return max(here, key=lambda table: table.id)


def as_dealt(table):
    return new_game(table.game, len(table.seats), table.seed, json.loads(table.options))


def replayed(table):
    """The game after its stored moves. Raises if one of them is illegal."""
    game = as_dealt(table)
    for row in table.moves:
        game.play(row.seat, row.move)
    return game
