"""A tournament's players need Send Messages in Threads, and become members of theirs."""

from tests.cogs.delivery.test_thread_players import LACKING, keep_out_of_threads, members
from tests.cogs.tournament.cup import Cup
from tests.support.world import refusal, text


async def test_a_tournament_is_not_opened_by_someone_who_may_not_write_in_threads(world):
    world.allow_threads()
    await keep_out_of_threads(world, world.ann)
    assert LACKING in refusal(await world.slash(world.ann, "tournament start", game="golf"))


async def test_a_tournament_is_not_entered_by_someone_who_may_not_write_in_its_threads(world):
    cup = Cup(world)
    await cup.open([world.ann, world.cy])
    await keep_out_of_threads(world, world.bo)
    assert LACKING in refusal(await cup.tap(world.bo, "Join"))
    elsewhere = world.within(world.guild.create_text_channel("talk"))
    await elsewhere.slash(world.bo, "tournament show")
    assert LACKING in refusal(await elsewhere.tap_on_panel(world.bo, "Join"))
    assert "Bo" not in text(cup.message)


async def test_players_are_members_of_their_threads(world):
    cup = Cup(world)
    await cup.begin()
    assert len(cup.tables) == 2
    for table in cup.tables:
        assert members(world.within(cup.thread(table))) == {seat.user_id for seat in table.seats}
