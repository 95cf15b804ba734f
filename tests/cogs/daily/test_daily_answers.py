"""The daily deal in /help, and where Discord refuses uploads."""

from tests.support.world import labels, moves, refusal


async def test_help_lists_the_daily_deal_first(world):
    listed = "buttons.\n\n-# `/daily` today's deal, the same for everyone\n-# `/hand`"
    assert listed in refusal(await world.slash(world.ann, "help"))


async def test_the_daily_deal_without_uploads_ends_in_its_own_result(world):
    world.limit_uploads()
    await world.slash(world.ann, "daily")
    while moves(world.panel(world.ann)):
        await world.tap_a_move(world.ann)
    assert "Share" in labels(world.panel(world.ann))
