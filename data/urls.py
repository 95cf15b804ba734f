"""From `DATABASE_URL` to the store that it names."""

from importlib.util import find_spec
from pathlib import Path

from sqlalchemy import make_url
from sqlalchemy.exc import ArgumentError

from data.errors import CannotOpen
from data.postgres import PostgresServer
from data.sqlite import SqliteFile
from data.store import Store

_FORMS = "Write sqlite:///tableside.db or postgresql://user:password@host/database."


def store_at(url: str) -> Store:
    """Connects to nothing. A refusal never repeats the URL, which may hold a password."""
    try:
        parsed = make_url(url.strip())
    except (ArgumentError, ValueError):
        raise CannotOpen(f"The database URL is not a URL. {_FORMS}") from None
    match parsed.get_backend_name():
        case "sqlite":
            if parsed.host or not parsed.database or parsed.database == ":memory:":
                raise CannotOpen(f"The database URL names no file. {_FORMS}")
            return SqliteFile(Path(parsed.database).expanduser().resolve())
        case "postgresql" | "postgres":
            if find_spec("asyncpg") is None:
                raise CannotOpen(
                    "PostgreSQL needs the `postgres` extra. Install `tableside[postgres]`, "
                    "or in a checkout run `uv sync --extra postgres`."
                )
            if "@" in (parsed.host or ""):
                raise CannotOpen("The database URL has an @ in its password. Write it as %40.")
            return PostgresServer(parsed)
        case other:
            raise CannotOpen(f"Tableside cannot use a {other!r:.30} database. {_FORMS}")
