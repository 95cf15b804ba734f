import pytest

from bot.tables.records import Records
from tests.data.databases import database, database_url

__all__ = ["database", "database_url"]


@pytest.fixture
def records(database):
    return Records(database)
