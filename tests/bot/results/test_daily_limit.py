"""Three games a day against any one person are rated."""

import pytest

from bot.results.storing import store_outcome
from tests.bot.results.builders import forgotten, untouched
from tests.support.outcomes import ANN, BO, CY, START, outcome


def game(minute, *seats):
    return outcome(*seats, ended_at=START + 60 * minute)


def against_someone_forgotten(minute):
    return forgotten(game(minute, ANN, BO), 1)


async def is_the_last_rated_for_ann(database, games):
    last = await database.write(lambda conn: [store_outcome(conn, each) for each in games][-1])
    return ANN in [change.user_id for change in last.changes]


async def test_the_limit_holds_beside_someone_for_whom_the_game_does_not_count(database):
    games = [*(game(n, ANN, BO) for n in range(3)), untouched(game(3, ANN, BO, CY), 2)]
    assert not await is_the_last_rated_for_ann(database, games)


@pytest.mark.parametrize(("first_game", "is_rated"), [(-1, True), (0, False)])
async def test_someone_forgotten_is_taken_to_be_whoever_is_new_since(
    database, first_game, is_rated
):
    games = [game(first_game, CY, "easy"), *[against_someone_forgotten(0) for _ in range(3)]]
    assert await is_the_last_rated_for_ann(database, [*games, game(5, ANN, CY)]) == is_rated


async def test_all_who_are_forgotten_are_taken_to_be_one(database):
    assert not await is_the_last_rated_for_ann(database, map(against_someone_forgotten, range(4)))
