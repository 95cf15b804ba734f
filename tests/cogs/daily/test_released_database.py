"""A daily deal that release 1.1 left half played."""

from tests.fixtures.opening import play_out, upgraded

ANN, HER_TABLE = 1456074443980800027, 1853070351085859049


async def test_the_game_goes_on_and_joins_the_one_that_was_finished(world, tmp_path):
    async with upgraded(world, "schema-0009.db", tmp_path) as bot:
        assert bot.tables.get(HER_TABLE).move_count == 10
        await play_out(world, HER_TABLE)
        with world.env.time_context():
            leaderboard = await bot.get_cog("Daily").daily_deals.leaderboard(world.guild.id, ANN)
        assert [(each.rank, each.name) for each in leaderboard.entries] == [(1, "Bo"), (2, "Ann")]
        assert (leaderboard.own.to_par, leaderboard.own.streak) == (59, 1)
