"""With three votes open, the fullest panels still fit in one of Discord's messages."""

import pytest

from tests.bot.games.palace.positions import PLAIN, position
from tests.support.world import components, labels, moves

MOST_COMPONENTS = 40
VOTES = {"Vote to end it", "Vote to remove", "Vote to pause"}


@pytest.fixture
def people(world):
    return world.ann, world.bo, world.cy, world.person("Di")


async def let_the_last_miss_the_opening(world, people):
    await world.slash(people[-1], "hand")
    for seat, person in enumerate(people[:-1]):
        while seat in world.table.awaited:
            await world.tap_a_move(person)
    await world.wait(61)


async def open_three_votes(world, people):
    await world.confirm(world.bo, "end")
    await world.confirm(world.bo, "kick", player=people[-1])
    await world.slash(world.bo, "pause")


async def test_palace_with_ten_ranks_and_two_ways_to_pick_up(world, people):
    rules = {"free_pickup": True, "again_after_two": True}
    await world.deal("palace", people, **rules)
    await let_the_last_miss_the_opening(world, people)
    pairs = " ".join("456789JQKA" * 2)
    world.rig(position(f"2 {pairs}", PLAIN, PLAIN, PLAIN, pile="3", stock="3 3", **rules))
    await open_three_votes(world, people)
    await world.tap_on_panel(world.ann, "2")
    panel = world.panel(world.ann)
    assert set(labels(panel)) >= VOTES and len(moves(panel)) == 12
    assert len(components(panel)) <= MOST_COMPONENTS


async def test_nine_card_golf_with_a_card_to_turn_up(world, people):
    await world.deal("golf", people, cards=9, forced_flip=True)
    await let_the_last_miss_the_opening(world, people)
    await open_three_votes(world, people)
    await world.tap_on_panel(world.ann, "Draw")
    panel = world.panel(world.ann)
    assert set(labels(panel)) >= VOTES and len(moves(panel)) == 15
    assert len(components(panel)) <= MOST_COMPONENTS
