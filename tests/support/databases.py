"""The database that a test runs on: SQLite, or PostgreSQL if TABLESIDE_TEST_POSTGRES is set.

That variable holds the URL of a server on which the tests may create and drop databases.
"""

import asyncio
import os
import shutil
import uuid
from contextlib import asynccontextmanager, closing, contextmanager
from pathlib import Path

import psycopg
import pytest
from sqlalchemy import make_url

from data.database import Database
from data.shards import UNSHARDED
from tests.support.fast_sqlite import use_shortcuts

POSTGRES = os.environ.get("TABLESIDE_TEST_POSTGRES")

needs_postgres = pytest.mark.skipif(
    not POSTGRES, reason="needs a PostgreSQL server's URL in TABLESIDE_TEST_POSTGRES"
)


def on_server(statement, url=POSTGRES):
    """Run one statement on PostgreSQL, and return its rows."""
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else []


@contextmanager
def fresh_postgres(server=POSTGRES):
    name = f"tableside_test_{uuid.uuid4().hex}"
    on_server(f"CREATE DATABASE {name}", server)
    try:
        yield make_url(server).set(database=name).render_as_string(hide_password=False)
    finally:
        on_server(f"DROP DATABASE {name} WITH (FORCE)", server)


@pytest.fixture
def database_url(tmp_path):
    """The URL of an empty database."""
    if POSTGRES:
        with fresh_postgres() as url:
            yield url
    else:
        yield f"sqlite:///{tmp_path / 'tableside.db'}"


@asynccontextmanager
async def opened(url, shards=UNSHARDED):
    database = await Database.open(url, shards)
    try:
        yield database
    finally:
        await database.close()


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    """An SQLite file with today's schema and no rows. Copying it is far quicker than migrating."""
    file = tmp_path_factory.mktemp("migrated") / "tableside.db"

    async def migrate():
        async with opened(f"sqlite:///{file}"):
            pass

    with closing(asyncio.new_event_loop()) as loop:
        loop.run_until_complete(migrate())
    return file


@pytest.fixture
def quick_database_url(database_url, migrated_file, monkeypatch):
    """`database_url`, on which SQLite is already migrated and takes shortcuts."""
    if not POSTGRES:
        file = Path(make_url(database_url).database)
        if not file.exists():
            shutil.copy(migrated_file, file)
        use_shortcuts(monkeypatch)
    return database_url


@pytest.fixture
async def database(quick_database_url):
    async with opened(quick_database_url) as database:
        yield database
