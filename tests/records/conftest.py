import pytest

from bot.tables.records import Records


@pytest.fixture
def records(database):
    return Records(database)
