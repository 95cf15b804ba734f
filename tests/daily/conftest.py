import pytest

from tests.daily.club import Club


@pytest.fixture
def club(database):
    return Club(database)
