"""A thread's players need Send Messages in Threads, and only its members are notified of it."""

import discord
import pytest
from simcord.backend.models import Overwrite

from tests.support.world import labels, refusal

SHORT = {"cards": 4, "holes": 1}
LACKING = "would need **Send Messages In Threads**"
ADDING = ("PUT", "/channels/*/thread-members/*")
IN_THREADS = discord.Permissions.send_messages_in_threads.flag


@pytest.fixture
async def world(world):
    world.allow_threads()
    await world.env.settle()
    return world


async def keep_out_of_threads(world, person):
    world.env.backend.set_overwrite(world.channel.id, Overwrite(person.id, 1, 0, IN_THREADS))
    await world.env.settle()


def in_thread(world):
    return world.within(world.channel.threads[-1])


def members(there):
    backend = there.env.backend
    return backend.get_channel(there.channel.id).thread_members.keys() - {backend.bot_user.id}


def additions(world):
    return sum("/thread-members/" in path for _, path in world.calls())


async def test_a_host_who_may_not_write_in_threads_gets_none(world):
    await keep_out_of_threads(world, world.ann)
    asked = refusal(await world.slash(world.ann, "golf start", thread=True))
    assert f"<@{world.ann.id}> {LACKING}" in asked and "Leave out `thread`" in asked
    await world.slash(world.ann, "golf start", pace="slow")
    assert world.table
    assert LACKING in refusal(await world.slash(world.ann, "palace start"))
    assert labels(world.panel(world.ann)) == ["Play privately"] and not world.channel.threads


async def test_a_slow_game_stays_in_a_channel_whose_threads_are_closed_to_most(world):
    backend = world.env.backend
    backend.set_overwrite(world.channel.id, Overwrite(world.guild.id, 0, 0, IN_THREADS))
    for allowed in (world.mod, backend.bot_user):
        backend.set_overwrite(world.channel.id, Overwrite(allowed.id, 1, IN_THREADS, 0))
    await world.env.settle()
    await world.slash(world.mod, "golf start", pace="slow")
    assert world.table and not world.channel.threads
    await world.slash(world.mod, "golf start", thread=True)
    assert in_thread(world).table


async def test_nobody_is_invited_to_a_thread_in_which_they_may_not_write(world):
    await keep_out_of_threads(world, world.bo)
    invite = f"<@{world.bo.id}> <@{world.cy.id}>"
    asked = refusal(await world.slash(world.ann, "golf start", thread=True, invite=invite))
    assert f"thread, <@{world.bo.id}> {LACKING}" in asked
    await world.slash(world.ann, "golf start", pace="slow", invite=invite)
    assert len(world.table.seats) == 3 and not world.channel.threads


async def test_someone_who_may_not_write_in_a_thread_gets_no_seat_there(world):
    await keep_out_of_threads(world, world.bo)
    await world.slash(world.ann, "golf start", thread=True, computers=1)
    there = in_thread(world)
    assert LACKING in refusal(await there.tap(world.bo, "Join"))
    await there.tap(world.ann, "Deal")
    await there.slash(world.cy, "join")
    await keep_out_of_threads(world, world.cy)
    for label in ("Play now", "Next game"):
        assert LACKING in refusal(await there.tap_on_panel(world.cy, label))
    assert len(there.table.seats) == 2 and not there.table.guests


async def test_a_rematch_is_not_opened_in_a_thread_that_its_players_cannot_use(world):
    await world.deal("golf", **SHORT)
    await world.play_out()
    result = world.table_message
    await world.slash(world.cy, "palace start")
    await keep_out_of_threads(world, world.bo)
    assert f"<@{world.bo.id}> {LACKING}" in refusal(await world.tap(world.ann, "Rematch", result))
    assert not world.channel.threads

    await world.slash(world.ann, "golf start", computers=1, **SHORT)
    there = in_thread(world)
    await there.tap(world.ann, "Deal")
    await there.play_out()
    await keep_out_of_threads(world, world.ann)
    assert LACKING in refusal(await there.tap(world.ann, "Rematch")) and there.table is None


async def test_whoever_sits_down_becomes_a_member_of_the_thread_once(world):
    await world.slash(world.ann, "golf start", thread=True, computers=1, invite=f"<@{world.bo.id}>")
    there = in_thread(world)
    assert members(there) == {world.ann.id}
    for _ in range(2):
        await there.tap(world.bo, "Join")
    await there.tap(world.ann, "Deal")
    await world.restart()
    there = in_thread(world)
    await there.slash(world.cy, "join")
    await there.tap_on_panel(world.cy, "Play now")
    await there.tap(world.ann, "Let them in")
    assert members(there) == {world.ann.id, world.bo.id, world.cy.id} and additions(world) == 3


async def test_players_are_members_of_a_thread_that_people_made(world):
    world.env.backend.create_thread(world.channel.id, "Cards tonight", world.cy.id)
    await world.env.settle()
    there = in_thread(world)
    await there.deal("golf")
    assert members(there) == {world.ann.id, world.bo.id, world.cy.id}


async def test_a_table_in_a_channel_adds_nobody(world):
    await world.deal("golf")
    assert additions(world) == 0


@pytest.mark.parametrize(("status", "code", "added"), [(503, 0, True), (403, 50001, False)])
async def test_a_member_who_cannot_be_added_holds_nobody_up(world, status, code, added):
    world.env.inject_error(*ADDING, status=status, code=code)
    await world.slash(world.ann, "golf start", thread=True)
    there = in_thread(world)
    await there.tap(world.bo, "Join")
    await there.tap(world.ann, "Deal")
    assert "My cards" in labels(there.table_message) and world.bo.id in members(there)
    assert (world.ann.id in members(there), additions(world)) == (added, 2 + added)
