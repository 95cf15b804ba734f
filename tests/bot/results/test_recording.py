import pytest

from bot.results.outcome import CountsAs
from bot.results.storing import RatingChange, load_summary, store_outcome
from data.queries.players import Rivalry
from tests.bot.results.builders import unrated_between
from tests.support.databases import opened
from tests.support.outcomes import (
    ANN,
    BO,
    CY,
    SEES_ALL,
    career,
    finish,
    finish_all,
    outcome,
    ranking,
)
from tests.support.rows import GUILD, everything


def gains(result):
    return {change.user_id: change.after - change.before for change in result.changes}


async def test_the_winner_gains_what_an_equal_loser_loses(database):
    result = await finish(database, ANN, BO)
    # By hand: 40 points a unit, times sigma² / (2 * sqrt(2 * sigma² + 2 * beta²)) = 2.635.
    assert result.changes == (
        RatingChange(ANN, 1500, 1605),
        RatingChange(BO, 1500, 1395),
    )
    assert result.verdict == "This game was rated."


async def test_a_result_names_the_season_whose_ratings_it_shows(database, results):
    await finish(database, ANN, BO)
    await results.end_season(GUILD, 1)
    result = await finish(database, ANN, BO)
    assert (result.season, result.changes[0]) == (2, RatingChange(ANN, 1500, 1605))


async def test_computers_move_nobodys_rating_and_take_nobodys_win(database, results):
    result = await finish(database, "hard", ANN, "easy", BO)
    assert gains(result) == {ANN: 105, BO: -105}
    assert (await career(results, ANN)).social.wins == 1


async def test_a_game_against_computers_counts_on_the_solo_board_alone(database, results):
    result = await finish(database, ANN, "hard", scores=[[0] * 27, [1] * 27])
    assert result.changes == () and "solo leaderboard" in result.verdict
    for by in ("rating", "wins", "average"):
        assert await ranking(results, by=by) == []
    assert await ranking(results, by="solo") == [(1, "Ann")]


async def test_a_win_with_a_hint_earns_nothing(database, results):
    result = await finish(database, ANN, "easy", counts_as=CountsAs.HINTED)
    assert "hint" in result.verdict
    assert await results.stats(GUILD, ANN, ANN) == []
    assert len((await results.history(GUILD, SEES_ALL, ANN)).games) == 1


async def test_leaving_is_a_last_place_even_from_the_lead(database, results):
    assert gains(await finish(database, ANN, BO, left=[ANN], complete=False)) == {
        ANN: -105,
        BO: 105,
    }
    assert await ranking(results, by="wins") == [(1, "Bo"), (2, "Ann")]


@pytest.mark.parametrize("places", [[1, 1], [2, 1]])
async def test_when_all_leave_nobody_wins_or_gains(database, results, places):
    for _ in range(5):
        await finish(database, ANN, BO)
    result = await finish(database, ANN, BO, places=places, left=[ANN, BO])
    assert gains(result)[ANN] < 0 == gains(result)[BO]
    assert [(await career(results, each)).social.wins for each in (ANN, BO)] == [5, 0]


async def test_a_result_counts_once_however_often_it_is_recorded(database_url):
    ended = outcome(ANN, BO)

    def crash(conn):
        store_outcome(conn, ended)
        raise InterruptedError

    async with opened(database_url) as database:
        with pytest.raises(InterruptedError):
            await database.write(crash)
        assert await database.read(lambda conn: load_summary(conn, ended.table_id)) is None
        first = await database.write(lambda conn: store_outcome(conn, ended))
        before = await everything(database)
    async with opened(database_url) as database:
        assert await database.write(lambda conn: store_outcome(conn, ended)) == first
        assert await database.read(lambda conn: load_summary(conn, ended.table_id)) == first
        assert await everything(database) == before
    assert gains(first) == {ANN: 105, BO: -105}


async def test_stats_keep_streaks_bests_and_head_to_head(database, results):
    await finish(database, ANN, BO, scores=[(4, 6), (20, 20)])
    await finish(database, ANN, BO, scores=[(-3,), (9,)], complete=False)
    await finish(database, BO, ANN, CY, scores=[(1, 1), (5, 3), (9, 9)])
    await finish(database, ANN, CY, scores=[(7,), (8,)])
    (stats,) = await results.stats(GUILD, ANN, caller_id=BO)
    tally = stats.career.social
    assert (tally.games, tally.wins, tally.streak, tally.best_streak) == (4, 3, 1, 2)
    scores = tally.scores["6 cards"]
    assert (scores.average, scores.best_hole, scores.best_rounds) == (3.67, -3, {2: 8, 1: 7})
    assert stats.against_caller == Rivalry(ahead=2, behind=1, tied=0)
    assert (await results.stats(GUILD, BO, ANN))[0].against_caller == Rivalry(1, 2, 0)
    assert len(stats.ratings) == 4 and stats.ratings[0][1] == 1605
    assert stats.ratings[-1][1] == stats.career.rating.shown


async def test_a_leavers_holes_can_spoil_an_average_but_not_mend_it(database, results):
    await finish(database, ANN, BO, scores=[(10,), (10,)])
    await finish(database, ANN, BO, scores=[(0,), (20,)], left=[ANN, BO])
    averages = [(await career(results, p)).social.scores["6 cards"].average for p in (ANN, BO)]
    assert averages == [10, 15]


async def test_places_and_leavers_are_kept_by_seat(database):
    result = await finish(database, ANN, "easy", BO, places=[3, 1, 2], left=[ANN])
    assert (result.places, result.left) == ((3, 1, 2), {0})


async def test_head_to_head_leaves_out_a_game_that_did_not_count_for_both(database, results):
    await finish_all(database, [outcome(ANN, BO), unrated_between(outcome(ANN, BO, CY), 0, 1)])
    assert (await results.stats(GUILD, ANN, BO))[0].against_caller == Rivalry(1, 0, 0)
    assert (await results.stats(GUILD, ANN, ANN))[0].against_caller is None


async def test_stats_are_of_all_time_and_a_change_of_rating_is_of_the_season(database, results):
    await finish(database, ANN, BO)
    await results.end_season(GUILD, 1)
    assert gains(await finish(database, BO, ANN)) == {BO: 105, ANN: -105}
    await finish(database, ANN, "easy", game="palace")
    golf, palace = await results.stats(GUILD, ANN, ANN)
    assert (golf.rank, [rating for _, rating in golf.ratings]) == (2, [1605, 1484])
    assert (palace.game, palace.rank, palace.ratings) == ("palace", None, ())
