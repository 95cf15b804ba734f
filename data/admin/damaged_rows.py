"""Bulk reads and writes that skip and describe a damaged row instead of failing as a whole.

A row is described by its key alone, since its other values may be seeds or people's names.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from sqlalchemy import JSON, Connection, Row, Table, insert, literal, select, tuple_
from sqlalchemy.exc import IntegrityError, StatementError

Key = Sequence[Any]


class Batch(NamedTuple):
    rows: Sequence[Row[Any]]
    damaged: list[str]
    """For each row that is left out, where it is and what is wrong."""


def read(table: Table, after: Key | None, limit: int, conn: Connection) -> tuple[Batch, Key | None]:
    """Return the next rows in key order, and the last key read, which is None at the end."""
    key = list(table.primary_key)
    query = select(table).order_by(*key).limit(limit)
    if after is not None:
        values = (literal(value, column.type) for value, column in zip(after, key, strict=True))
        query = query.where(tuple_(*key) > tuple_(*values))
    try:
        rows = conn.execute(query).all()
        return Batch(rows, []), _key_of(table, rows[-1]) if rows else None
    except (ValueError, TypeError, RecursionError):  # A JSON column does not hold valid JSON.
        keys = conn.execute(query.with_only_columns(*key)).all()
    whole, damaged = [], []
    for each in keys:
        try:
            whole.append(conn.execute(select(table).where(tuple_(*key) == tuple(each))).one())
        except (ValueError, TypeError, RecursionError):
            damaged.append(_describe(table, each, "it cannot be read"))
    return Batch(whole, damaged), keys[-1]


def write(table: Table, rows: Sequence[Row[Any]], conn: Connection) -> Batch:
    """Insert the rows that the database accepts. Returns those, and describes the others."""
    # SQLite keeps any value in any column, so what came from it may not suit PostgreSQL.
    strict = conn.dialect.name == "postgresql"
    whole, damaged = [], []
    kinds = list(_column_types(table)) if strict else []
    for row in rows:
        if column := next((name for at, name, kind in kinds if not _fits(row[at], kind)), None):
            damaged.append(_describe(table, _key_of(table, row), f"`{column}` has no fit value"))
        else:
            whole.append(row)
    if not whole or _try_insert(table, whole, conn) is None:
        return Batch(whole, damaged)
    taken = []
    for row in whole:
        if why := _try_insert(table, [row], conn):
            damaged.append(_describe(table, _key_of(table, row), why))
        else:
            taken.append(row)
    return Batch(taken, damaged)


def _try_insert(table: Table, rows: Sequence[Row[Any]], conn: Connection) -> str | None:
    """Insert all the rows or none. Returns why not if the rows are at fault; other errors raise."""
    try:
        with conn.begin_nested():
            conn.execute(insert(table), [row._asdict() for row in rows])
    except IntegrityError:
        return "it belongs to a missing row, or clashes with another"
    except StatementError as error:
        bad_data = (getattr(error.orig, "sqlstate", None) or "").startswith("22")
        if not bad_data and not isinstance(error.orig, ValueError | TypeError):
            raise
        return "it holds a value that the target cannot store"
    return None


def _column_types(table: Table) -> Iterator[tuple[int, str, type]]:
    for at, column in enumerate(table.columns):
        if not isinstance(column.type, JSON):
            yield at, column.name, column.type.python_type


def _fits(value: object, kind: type) -> bool:
    if isinstance(value, str) and "\0" in value:
        return False
    return value is None or isinstance(value, kind)


def _key_of(table: Table, row: Row[Any]) -> Key:
    return [row._mapping[column.name] for column in table.primary_key]


def _describe(table: Table, key: Key, why: str) -> str:
    parts = zip(table.primary_key, key, strict=True)
    where = " and ".join(f"{column.name} = {value!r:.60}" for column, value in parts)
    return f"`{table.name}` where {where}: {why}."
