from dataclasses import replace

from bot.tables import Limits
from tests.cogs.daily.test_daily import play
from tests.support.world import refusal


async def test_share_does_not_post_at_every_tap(world):
    await world.restart(limits=replace(world.limits, posts_in_a_row=Limits().posts_in_a_row))
    await play(world, world.ann)
    for _ in range(12):
        answer = await world.tap_on_panel(world.ann, "Share")
    assert len(world.public()) == 8
    assert "Try again in" in refusal(answer)
