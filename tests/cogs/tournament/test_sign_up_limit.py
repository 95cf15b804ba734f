from dataclasses import replace

from tests.support.world import refusal


async def test_a_sign_up_counts_as_a_post(world):
    await world.restart(limits=replace(world.limits, posts_in_a_row=1))
    world.allow_threads()
    await world.slash(world.ann, "golf start")
    assert "Try again in" in refusal(await world.slash(world.ann, "tournament start", game="golf"))
    assert len(world.public()) == 1
