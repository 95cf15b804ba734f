"""Rows for tests to store."""

from dataclasses import replace

from sqlalchemy import MetaData, select

from data.queries import tables
from data.queries.table_rows import MoveRow, SeatRow, TableRow

GUILD = 900_000_000_000_000_001


def table_row(table_id=1, **changes):
    row = TableRow(
        id=table_id,
        guild_id=GUILD,
        channel_id=800_000_000_000_000_000 + table_id,
        game="golf",
        rules_version=1,
        options={"holes": 1},
        pace="live",
        level="normal",
        status="playing",
        ending=None,
        secret="the-secret",
        salt="123",
        seed="the-seed",
        stakes="rated",
        deadline=1_800_000_060.25,
        touched_at=1_800_000_000.5,
        created_at=1_800_000_000.5,
        ended_at=None,
        revision=0,
    )
    return replace(row, **changes)


def seat_row(seat, user_id, name, level=None):
    return SeatRow(seat, user_id, name, level, seat == 0, "seated", 0, None)


SEATS = [seat_row(0, 700_000_000_000_000_001, "Ann"), seat_row(1, None, "Robin", "easy")]


def move_row(number):
    """A numbered move, whose notation is its number."""
    return number, MoveRow(0, str(number), True)


def create(row, seats=SEATS):
    return lambda conn: tables.create(conn, row, seats)


def advance(number, table_id=1):
    """The work that stores a table's `number`th move."""
    return lambda conn: tables.advance(conn, table_id, number, None, 1.0, [move_row(number)])


async def move_numbers(database, table_id=1):
    stored = await database.read(lambda conn: tables.load(conn, table_id))
    assert stored.table.revision == len(stored.moves)
    return [int(move.move) for move in stored.moves]


async def everything(database):
    """A dump: every row of every table that the database really has."""

    def dump(conn):
        found = MetaData()
        found.reflect(conn)
        return {
            name: sorted((tuple(row) for row in conn.execute(select(table))), key=repr)
            for name, table in found.tables.items()
        }

    return await database.read(dump)


def steps_of(work):
    """Work that does the same, and returns how many instructions SQLite ran for it."""

    def counted(conn):
        steps = []
        raw = conn.connection.driver_connection
        raw.set_progress_handler(lambda: steps.append(1), 1)
        work(conn)
        raw.set_progress_handler(None, 1)
        return len(steps)

    return counted
