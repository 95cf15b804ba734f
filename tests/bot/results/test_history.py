import random
from types import SimpleNamespace

import pytest

from bot.games import GAMES, new_game
from bot.games.fair import seed_from
from bot.games.record import read_record, replay
from bot.results.results import Results
from data.queries import tables
from data.queries.table_rows import MoveRow
from tests.support.databases import opened
from tests.support.outcomes import ANN, BO, CY, SEES_ALL, finish_all, outcome
from tests.support.places import store_games
from tests.support.rows import GUILD, create, steps_of, table_row

SECRET = "ab" * 32


async def store_game(database, name, status, most_moves=10_000, **changes):
    seed = seed_from(SECRET, "123")
    game, rng, moves = new_game(name, 2, seed), random.Random(1), []
    while not game.over and len(moves) < most_moves:
        seat = game.to_act[0]
        move = rng.choice(game.legal_moves(seat))
        game.play(seat, move)
        moves.append(MoveRow(len(moves) + 1, seat, str(move), True))
    usual = {"game": name, "options": {}, "secret": SECRET, "seed": seed, "status": status}
    await database.write(create(table_row(**usual | changes)))
    await database.write(lambda conn: tables.advance(conn, 1, 1, None, 1.0, moves))
    return game


@pytest.mark.parametrize("name", GAMES)
async def test_a_finished_games_record_replays_with_its_proof_and_result(database, store, name):
    game = await store_game(database, name, "finished")
    record = read_record(await store.game_record(1))
    assert record.proof.secret == SECRET and record.players == ("Ann", "Robin")
    assert record.result["places"] == replay(record).result().places == game.result().places


async def test_a_game_that_was_ended_early_states_no_result(database, store):
    await store_game(database, "golf", "closed", most_moves=5)
    record = read_record(await store.game_record(1))
    assert record.result is None and not replay(record).over


@pytest.mark.parametrize(
    ("status", "changes"),
    [("playing", {}), ("closed", {"seed": None}), ("closed", {"game": "palace"})],
)
async def test_no_record_of_a_game_in_play_never_dealt_or_corrupt(database, store, status, changes):
    await store_game(database, "golf", status, most_moves=5, **changes)
    assert await store.game_record(1) is None
    assert await store.game_record(404) is None


async def test_history_is_newest_first_in_pages(database, results):
    games = [outcome(ANN, BO) for _ in range(6)] + [outcome(CY, "easy")]
    await finish_all(database, games)
    ids = [game.table_id for game in games][::-1]

    async def page(user_id, number):
        history = await results.history(GUILD, SEES_ALL, user_id, number)
        return [game.table_id for game in history.games], history.more

    assert await page(None, 0) == (ids[:5], True)
    assert await page(None, 1) == (ids[5:], False)
    assert await page(ANN, 1) == (ids[6:], False)
    assert await page(404, 0) == ([], False)


async def test_a_first_page_does_no_more_work_in_a_server_with_more_games(tmp_path):
    async def sees_all(places):
        return set(places)

    async def steps_for(database, user_id):
        steps = []

        async def read(work):
            steps.append(await database.write(steps_of(work)))
            return await database.read(work)

        viewer = SimpleNamespace(user_id=CY, visible=sees_all)
        history = await Results(SimpleNamespace(read=read)).history(GUILD, viewer, user_id)
        assert len(history.games) == 5
        return sum(steps)

    async def work_after(database, games):
        await store_games(database, [outcome(ANN, BO) for _ in range(games)], channel_id=1)
        return [await steps_for(database, user_id) for user_id in (None, ANN)]

    async with opened(f"sqlite:///{tmp_path / 'file.db'}") as database:
        small, large = await work_after(database, 20), await work_after(database, 100)
    assert max(after / before for before, after in zip(small, large, strict=True)) < 1.2
