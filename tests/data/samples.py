"""Rows for tests to store."""

from dataclasses import replace

from data.tables import MoveRow, SeatRow, TableRow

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
        hinted=False,
        deadline=1_800_000_060.25,
        touched_at=1_800_000_000.5,
        created_at=1_800_000_000.5,
        ended_at=None,
        revision=0,
    )
    return replace(row, **changes)


def seat_row(seat, user_id, name, level=None):
    return SeatRow(seat, user_id, name, level, seat == 0, "present", 0, None, False)


SEATS = [seat_row(0, 700_000_000_000_000_001, "Ann"), seat_row(1, None, "Robin", "easy")]


def move_row(number):
    return MoveRow(number, 0, "draw stock", True)
