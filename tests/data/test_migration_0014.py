"""Head-to-heads that earlier releases stored are counted again, from rated games alone."""

from dataclasses import replace
from importlib import import_module

from sqlalchemy import text

from bot.results.outcome import CountsAs
from bot.results.results import Results
from data.queries import players
from data.queries.players import Rivalry
from tests.support.outcomes import ANN, BO, CY, DEE, finish, finish_all, outcome
from tests.support.rows import GUILD

RECOUNT = import_module("data.migrations.versions.0014_head_to_heads").RECOUNT


async def test_a_head_to_head_loses_the_games_that_were_not_rated_between_the_two(database):
    await finish(database, ANN, BO)
    await finish(database, ANN, BO, left=[ANN])
    await finish(database, ANN, BO, DEE, places=[1, 1, 3])
    await finish(database, ANN, BO, counts_as=CountsAs.UNRATED)
    capped = outcome(ANN, BO, CY)
    rivals = [{2}, {2}, {0, 1}]
    finishers = [replace(each, rivals=rivals[each.seat]) for each in capped.finishers]
    await finish_all(database, [replace(capped, finishers=finishers)])
    results = Results(database)
    await results.forget(DEE)

    def upgrade(conn):
        # Release 1.1 counted the last two games for Ann and Bo, and 1.0 stored no `against`.
        players.add_meetings(conn, GUILD, "golf", [[(1, 1), (2, 2)]] * 2)
        conn.execute(text("UPDATE results SET against = NULL WHERE number = 1"))
        for statement in RECOUNT:
            conn.execute(text(statement))
        return conn.scalar(text("SELECT COUNT(*) FROM rivalries"))

    assert await database.write(upgrade) == 3, "None is kept for someone forgotten."
    met = [(await results.stats(GUILD, ANN, each))[0].against_caller for each in (BO, CY)]
    assert met == [Rivalry(ahead=1, behind=1, tied=1), Rivalry(1, 0, 0)]
