"""A tournament whose cards may be known, since a backup was restored."""

from bot.contests.tournament.parts import Stage
from tests.cogs.play.test_restored_backup import restore
from tests.cogs.tournament.cup import Cup

__all__ = ["restore"]


async def test_a_tournaments_game_gives_everyone_the_same_and_no_title(world, restore):
    cup = Cup(world)
    await cup.begin(rounds=1)
    await (await restore())()
    await cup.play_round()
    tournament = await cup.stored()
    assert tournament.stage is Stage.OVER
    assert [each.points for each in tournament.standings] == [5] * 4
    assert not tournament.has_title
