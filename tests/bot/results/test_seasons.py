from bot.results.careers import ALL_TIME
from bot.results.leaderboards import LeaderboardChoice
from bot.results.seasons import PODIUM, Medallist, Podium, champions, podiums
from data.queries import announcements
from data.queries.announcements import Announcement
from tests.support.outcomes import ANN, BO, CY, DEE, finish, finish_all, outcome, ranking
from tests.support.rows import GUILD


async def test_ending_a_season_twice_begins_one_and_announces_one_podium(database, results):
    await finish(database, ANN, BO)
    for now in (500, 600):
        await results.end_season(GUILD, 1, now, channel_id=9)
    assert (await results.leaderboard(GUILD, ANN, LeaderboardChoice())).current_season == 2
    waiting = await database.read(lambda conn: announcements.earliest(conn, database.shards, 9))
    assert waiting == [Announcement(GUILD, PODIUM, 1, 500, 9)]


async def test_a_podium_has_three_ranks_by_rating_or_else_by_points_against_computers(database):
    palace = {"game": "palace", "scoring": None}
    games = [outcome(ANN, BO, CY, DEE), outcome(DEE, "hard")]
    await finish_all(
        database, [*games, outcome(BO, "hard", **palace), outcome("easy", CY, **palace)]
    )
    golf, palace = await database.read(lambda conn: podiums(conn, GUILD, 1))
    assert (golf.game, golf.by) == ("golf", "rating")
    assert [(each.rank, each.user_id) for each in golf.medallists] == [(1, ANN), (2, BO), (3, CY)]
    assert palace == Podium("palace", "solo", (Medallist(1, BO, "Bo", 9),))


async def test_the_champions_are_all_who_came_first_in_the_season_before(database, results):
    async def reigning():
        return await database.read(lambda conn: champions(conn, GUILD, "golf"))

    await finish(database, ANN, BO, CY, places=[1, 1, 3])
    assert await reigning() == set()
    await results.end_season(GUILD, 1)
    await finish(database, CY, BO)
    assert await reigning() == {ANN, BO}
    await results.end_season(GUILD, 2)
    assert await reigning() == {CY}
    await results.end_season(GUILD, 3)
    assert await reigning() == set()


async def ann_wins_a_season(database, results):
    await finish(database, ANN, BO, CY, DEE)
    await finish(database, DEE, "hard")
    await results.end_season(GUILD, 1)


async def honours(database):
    """Who wears the crown, and the podium as it would be posted now."""
    crowned = await database.read(lambda conn: champions(conn, GUILD, "golf"))
    found = await database.read(lambda conn: podiums(conn, GUILD, 1))
    return crowned, [(each.rank, each.name) for podium in found for each in podium.medallists]


async def test_a_forgotten_champion_leaves_the_crown_and_first_place_empty(database, results):
    await ann_wins_a_season(database, results)
    await results.forget(ANN)
    assert await honours(database) == (set(), [(2, "Bo"), (3, "Cy")])
    assert await ranking(results, season=1, by="rating") == [(2, "Bo"), (3, "Cy"), (4, "Dee")]
    assert (await ranking(results, season=ALL_TIME, by="rating"))[0] == (1, "Bo")


async def test_a_champion_who_is_taken_off_has_the_crown_again_when_put_back(database, results):
    await ann_wins_a_season(database, results)
    await results.set_off_leaderboards(GUILD, 1, off=True)
    assert await honours(database) == (set(), [(2, "Bo"), (3, "Cy")])
    assert (await results.leaderboard(GUILD, ANN, LeaderboardChoice(season=1))).own.rank is None
    await results.set_off_leaderboards(GUILD, 1, off=False)
    assert await honours(database) == ({ANN}, [(1, "Ann"), (2, "Bo"), (3, "Cy")])
    assert (await results.leaderboard(GUILD, BO, LeaderboardChoice(season=1))).own.rank == 2


async def test_the_crown_does_not_pass_to_the_solo_board(database, results):
    await finish(database, ANN, BO)
    await finish(database, CY, "hard")
    await results.end_season(GUILD, 1)
    for user_id in (ANN, BO):
        await results.forget(user_id)
    assert await honours(database) == (set(), [])


async def test_someone_taken_off_before_the_season_ends_is_not_its_champion(database, results):
    await finish(database, ANN, BO)
    await results.set_off_leaderboards(GUILD, 1, off=True)
    await results.end_season(GUILD, 1)
    assert await honours(database) == ({BO}, [(1, "Bo")])
