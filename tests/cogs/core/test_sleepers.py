"""After a start, a table works before its turn to be caught up has come."""

import pytest

from bot.tables.running.waker import Waker
from tests.support.world import moves


@pytest.fixture
async def asleep(world, monkeypatch):
    """A game of Golf at Ann's first turn, far down the queue."""

    async def never(waker):
        pass

    await world.deal("golf")
    await world.take_turn()
    monkeypatch.setattr(Waker, "_take_turns", never)
    await world.restart(down_for=3600)
    assert len(world.bot.tables.sleepers) == 1
    return world


async def test_a_tap_on_an_old_panel_makes_its_move(asleep):
    assert moves(asleep.panel(asleep.ann))
    await asleep.tap_a_move(asleep.ann)
    assert asleep.table.move_count == 3


async def test_autocomplete_offers_the_moves(asleep):
    offered = await asleep.ann.autocomplete(asleep.channel, "move", "move", "")
    assert len(offered) == 2


async def test_the_deadline_comes_with_the_downtime_given_back(asleep):
    await asleep.wait(57)
    assert asleep.table is None
    await asleep.wait(5)
    assert asleep.table.seats[0].missed == 1


async def test_the_table_ends_when_the_bot_is_removed_from_its_server(asleep):
    with asleep.env._bot_scope():
        asleep.bot.dispatch("guild_remove", asleep.bot.get_guild(asleep.guild.id))
    await asleep.env.settle()
    assert len(asleep.bot.tables) == 0


async def test_the_table_ends_when_its_channel_is_deleted(asleep):
    with asleep.env._bot_scope():
        asleep.bot.dispatch("guild_channel_delete", asleep.bot.get_channel(asleep.channel.id))
    await asleep.env.settle()
    assert len(asleep.bot.tables) == 0
