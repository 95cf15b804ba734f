import pytest

from tests.bot.contests.daily.club import Club


@pytest.fixture
def club(database):
    return Club(database)
