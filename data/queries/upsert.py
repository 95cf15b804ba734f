"""`INSERT … ON CONFLICT`, which both databases spell alike but SQLAlchemy builds apart."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, Literal

from sqlalchemy import Connection, Executable, Table
from sqlalchemy.dialects import postgresql, sqlite

Existing = Literal["keep", "replace", "add"]


def upsert(
    conn: Connection, table: Table, rows: Sequence[Mapping[str, Any]], existing: Existing
) -> None:
    """Insert rows. Where the key exists, keep that row, replace its values, or add to them."""
    if rows:
        conn.execute(_statement(conn.dialect.name, table, existing), rows)


@cache
def _statement(dialect: str, table: Table, existing: Existing) -> Executable:
    insert = sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)
    if existing == "keep":
        return insert.on_conflict_do_nothing()
    values = {
        column.name: column + new if existing == "add" else new
        for column, new in zip(table.columns, insert.excluded, strict=True)
        if not column.primary_key
    }
    return insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=values)
