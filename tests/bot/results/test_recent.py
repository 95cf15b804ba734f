"""The leaderboards of the last day and week."""

from dataclasses import replace

from bot.results.leaderboards import LeaderboardChoice
from bot.results.outcome import Caveat, CountsAs
from bot.results.recent import LAST_DAY, LAST_WEEK
from tests.bot.results.builders import for_some, unrated_between
from tests.support.outcomes import ANN, BO, CY, DAY, DEE, START, finish_all, outcome
from tests.support.rows import GUILD


def today(*seats, **how):
    return outcome(*seats, ended_at=START - 1, **how)


async def lately(results, caller=ANN, season=LAST_DAY, **choice):
    return await results.leaderboard(
        GUILD, caller, LeaderboardChoice(season=season, **choice), START
    )


def gains(leaderboard):
    return [(entry.rank, entry.name, entry.gain) for entry in leaderboard.entries]


async def test_they_rank_the_rating_gained_at_one_game_in_that_time(database, results):
    await finish_all(
        database,
        [
            outcome(CY, DEE, ended_at=START - 7 * DAY),
            outcome(ANN, BO, ended_at=START - DAY),
            today(BO, ANN),
            today(CY, DEE, game="palace"),
        ],
    )
    day, week = [await lately(results, BO, season) for season in (LAST_DAY, LAST_WEEK)]
    assert gains(day) == [(1, "Bo", 121), (2, "Ann", -121)]
    assert gains(week) == [(1, "Bo", 16), (2, "Ann", -16)]
    assert (day.by, day.season, day.size, day.own) == ("rating", LAST_DAY, 2, day.entries[0])
    assert (day.taken_off, day.cut_short) == (False, False)


async def test_they_count_each_game_as_the_season_did(database, results):
    three, two = [[1], [2], [3]], [[1], [2]]
    games = [
        unrated_between(today(ANN, BO, CY, scores=three), 0, 1),
        unrated_between(unrated_between(today(DEE, BO, CY, scores=three), 0, 2), 1, 2),
        for_some(today(ANN, CY, left=[CY], scores=two), Caveat.STAYED, 0),
        today(ANN, BO, counts_as=CountsAs.UNRATED, scores=two),
        today(ANN, BO, counts_as=CountsAs.FRIENDLY, scores=two),
        today(ANN, "hard", counts_as=CountsAs.HINTED, scores=two),
        today("easy", ANN, scores=two),
        today(ANN, "easy", scores=two),
        *(today("easy", ANN, DEE, scores=three) for _ in range(4)),
        today(ANN, DEE, BO, places=[1, 2, 1], scores=three),
    ]
    await finish_all(database, games)
    for user_id in (ANN, BO, CY, DEE):
        season = (await results.leaderboard(GUILD, user_id, LeaderboardChoice())).own.career
        day = (await lately(results, user_id)).own.career
        assert day == replace(season, rating=day.rating) and day.rating.games == 0


async def test_they_have_pages_shared_ranks_and_averages(database, results):
    await finish_all(database, [today(*range(1, 13), scores=[[n // 2] * 27 for n in range(12)])])
    first, second = [await lately(results, 12, by="average", page=page) for page in (0, 5)]
    assert [entry.rank for entry in first.entries] == [1, 1, 3, 3, 5, 5, 7, 7, 9, 9]
    assert [(entry.rank, entry.user_id) for entry in second.entries] == [(11, 11), (11, 12)]
    assert (second.scoring, second.page, second.pages, second.own.rank) == ("6 cards", 1, 2, 11)


async def test_callers_see_one_that_they_are_on_and_nobody_taken_off(database, results):
    await finish_all(database, [today(ANN, BO), today(CY, "easy")])
    await results.set_off_leaderboards(GUILD, 1, off=True)
    ann, cy, dee = [await lately(results, each) for each in (ANN, CY, DEE)]
    assert (ann.taken_off, ann.own.rank, gains(ann)) == (True, None, [(1, "Bo", -105)])
    assert (cy.by, gains(cy)) == ("solo", [(1, "Cy", None)])
    assert (dee.by, dee.own) == ("rating", None)


async def test_callers_see_the_averages_of_the_scoring_that_they_play_most(database, results):
    holes = [[1] * 27] * 2
    await finish_all(
        database, [today(ANN, BO, scores=holes), today(CY, DEE, scores=holes, scoring="8 cards")]
    )
    assert (await lately(results, CY, by="average")).scoring == "8 cards"


async def test_a_busy_server_has_only_its_latest_games_added_up(database, results, monkeypatch):
    monkeypatch.setattr("bot.results.recent.MOST_GAMES", 2)
    await finish_all(database, [today(ANN, "easy"), today(BO, "easy")])
    assert not (await lately(results)).cut_short
    await finish_all(database, [today(CY, "easy")])
    leaderboard = await lately(results)
    assert leaderboard.cut_short and [entry.name for entry in leaderboard.entries] == ["Bo", "Cy"]
