"""In each real language, nothing about a tournament is said in English."""

from cogs.tournament import taps as tournament_taps
from tests.bot.language.test_whole_games_in_the_bot import press
from tests.support.world import buttons


async def test_a_tournament_round(world, language):
    def message():
        return [each for each in world.public() if each.attachments or len(buttons(each)) > 1][-1]

    world.allow_threads()
    await world.slash(world.ann, "tournament start", game="golf", rounds=1, computers=2, holes=1)
    for kind in (tournament_taps.HowItWorks, tournament_taps.Enter):
        await press(world, world.bo, kind, message())
    await press(world, world.ann, tournament_taps.Manage, message())
    for kind in (tournament_taps.SetRule, tournament_taps.OpenRulesForm):
        await press(world, world.ann, kind, world.panel(world.ann))
    await press(world, world.ann, tournament_taps.Begin, message())
    await world.wait(5)
    await press(world, world.bo, tournament_taps.MyTable, message())
    await world.slash(world.bo, "tournament show")

    (thread,) = world.channel.threads
    there = world.within(thread)
    for person in (world.ann, world.bo):
        await there.slash(person, "hand")
    await there.play_out()
    await world.wait(5)
    assert await world.bot.get_cog("Tournaments").tournaments.running(world.guild.id) == []
    await press(world, world.bo, tournament_taps.Standings, message())
