"""The database that a test runs on: SQLite, or PostgreSQL if TABLESIDE_TEST_POSTGRES is set.

That variable holds the URL of a server on which the tests may create and drop databases.
"""

import os
import uuid
from contextlib import asynccontextmanager, contextmanager

import psycopg
import pytest
from sqlalchemy import make_url

from data.database import Database
from data.shards import UNSHARDED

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


@pytest.fixture
async def database(database_url):
    async with opened(database_url) as database:
        yield database
