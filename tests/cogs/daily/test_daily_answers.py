"""The daily deal in /play, and where Discord refuses uploads."""

from tests.support.world import labels, moves


async def test_the_door_leads_to_todays_deal_and_shows_the_streak(world):
    await world.tap(world.ann, "Today's deal", (await world.slash(world.ann, "play")).response)
    while len(world.bot.tables):
        await world.tap_a_move(world.ann)
    assert "Today's deal · streak 1" in labels((await world.slash(world.ann, "play")).response)


async def test_the_daily_deal_without_uploads_ends_in_its_own_result(world):
    world.limit_uploads()
    await world.slash(world.ann, "daily")
    while moves(world.panel(world.ann)):
        await world.tap_a_move(world.ann)
    assert "Share" in labels(world.panel(world.ann))
