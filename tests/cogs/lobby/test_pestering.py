"""The limit on what one person makes the bot post or ping, and blocking someone's invitations."""

from dataclasses import replace

import pytest

from bot.servers import blocks
from bot.tables import Limits
from tests.cogs.settings.test_seasons import ann_beats_bo
from tests.support.door import my_games
from tests.support.rows import everything
from tests.support.world import labels, refusal, text

TOO_MUCH = "Try again in"
BLOCK = "Block their invitations"


@pytest.fixture
async def limited(world):
    await world.restart(limits=replace(world.limits, posts_in_a_row=Limits().posts_in_a_row))


def pings(world, person):
    """How many of the bot's calls to Discord could notify this person."""
    bodies = (call.json for call in world.env.http_requests if isinstance(call.json, dict))
    allowed = ((body.get("data") or body).get("allowed_mentions") or {} for body in bodies)
    return sum(person.id in map(int, each.get("users", ())) for each in allowed)


async def invite(world, host, *people, **options):
    names = " ".join(f"<@{person.id}>" for person in people)
    return await world.slash(host, "golf start", invite=names, **options)


async def block(world, person):
    invitation = [each for each in world.public() if BLOCK in labels(each)][-1]
    return await world.tap(person, BLOCK, invitation)


async def forget(world, person):
    await world.slash(person, "forget-me")
    await world.tap_on_panel(person, "Forget me")


def names(world):
    return [seat.name for seat in world.table.seats]


async def test_inviting_and_leaving_over_and_over_is_stopped_for_a_while(world, limited):
    for _ in range(12):
        answer = await invite(world, world.ann, world.bo)
        await world.slash(world.ann, "leave")
    assert pings(world, world.bo) == 6
    assert "Try again in 6 s" in refusal(answer)
    await world.wait(6)
    await invite(world, world.ann, world.bo)
    assert pings(world, world.bo) == 7


async def test_threads_in_a_row_are_stopped_before_anything_is_stored(world, limited):
    world.allow_threads()
    for _ in range(8):
        await world.slash(world.ann, "golf start", thread=True)
    before = await everything(world.bot.database)
    assert TOO_MUCH in refusal(await world.slash(world.ann, "golf start", thread=True))
    assert await everything(world.bot.database) == before
    await world.slash(world.bo, "golf start", thread=True)
    assert len(list(world.bot.tables)) == 9


async def test_all_kinds_of_post_share_one_limit_which_holds_up_no_move(world, limited):
    await ann_beats_bo(world)
    await world.deal("golf")
    await world.slash(world.ann, "leaderboard")
    leaderboard = world.panel(world.ann)
    for _ in range(7):
        await world.tap(world.ann, "Post in channel", leaderboard)
    posted = [each.id for each in world.public()]
    assert TOO_MUCH in refusal(await world.tap(world.ann, "Post in channel", leaderboard))
    assert TOO_MUCH in refusal(await world.slash(world.ann, "table"))
    assert [each.id for each in world.public()] == posted
    turn = world.table.game.turn
    await world.take_turn()
    assert world.table.game.turn > turn


async def test_a_start_that_is_refused_for_another_reason_does_not_count(world, limited):
    await world.slash(world.bo, "golf start")
    for _ in range(9):
        assert TOO_MUCH not in refusal(await world.slash(world.ann, "golf start"))


async def test_a_block_declines_and_stops_that_persons_invitations_alone(world):
    await invite(world, world.ann, world.bo, world.cy)
    await block(world, world.bo)
    assert names(world) == ["Ann", "Cy"]
    await world.slash(world.ann, "leave")
    await world.restart()
    await invite(world, world.ann, world.bo, world.cy)
    assert names(world) == ["Ann", "Cy"]
    assert (pings(world, world.bo), pings(world, world.cy)) == (1, 2)
    await world.slash(world.ann, "leave")
    await invite(world, world.cy, world.bo)
    assert names(world) == ["Cy", "Bo"] and pings(world, world.bo) == 2


async def test_only_the_blockers_own_forget_me_lifts_a_block(world):
    await invite(world, world.ann, world.bo)
    await forget(world, world.ann)  # That closes the lobby, but the invitation's button stays.
    await block(world, world.bo)
    await forget(world, world.ann)
    assert str(world.ann.id) not in str(await everything(world.bot.database))
    await invite(world, world.ann, world.bo)
    assert names(world) == ["Ann"] and pings(world, world.bo) == 1
    await forget(world, world.bo)
    assert str(world.bo.id) not in str(await everything(world.bot.database))


async def test_an_invitation_to_a_thread_can_be_blocked_from_its_channel(world):
    world.allow_threads()
    await invite(world, world.ann, world.bo, thread=True)
    await block(world, world.bo)
    (table,) = world.bot.tables
    assert [seat.name for seat in table.seats] == ["Ann"] and pings(world, world.bo) == 1


async def test_a_block_leaves_a_seat_that_was_taken(world):
    await invite(world, world.ann, world.bo)
    await world.tap(world.bo, "Join")
    await block(world, world.bo)
    assert names(world) == ["Ann", "Bo"]
    assert "your own" in refusal(await block(world, world.ann))


@pytest.mark.parametrize("way", ["Undo", "Lift my blocks"])
async def test_a_block_can_be_lifted(world, way):
    await invite(world, world.ann, world.bo)
    await block(world, world.bo)
    await world.slash(world.ann, "leave")
    if way != "Undo":
        assert "invitations of 1 person" in text(await my_games(world, world.bo))
    await world.tap_on_panel(world.bo, way)
    await invite(world, world.ann, world.bo)
    assert names(world) == ["Ann", "Bo"] and pings(world, world.bo) == 2


async def test_a_blocked_persons_rematch_pings_only_the_others(world):
    await invite(world, world.ann, world.bo, cards=4, holes=1)
    await block(world, world.bo)
    for person in (world.bo, world.cy):
        await world.tap(person, "Join")
    await world.tap(world.ann, "Deal")
    await world.play_out()
    await world.tap(world.ann, "Rematch")
    assert (pings(world, world.bo), pings(world, world.cy)) == (1, 1)
    assert "Bo" in names(world)


async def test_blocks_have_a_limit(world, monkeypatch):
    monkeypatch.setattr(blocks, "BLOCKS_A_PERSON", 1)
    await invite(world, world.ann, world.bo)
    for _ in range(2):
        assert "Undo" in labels((await block(world, world.bo)).response)
    await world.slash(world.ann, "leave")
    await invite(world, world.cy, world.bo)
    assert "which is the limit" in refusal(await block(world, world.bo))
