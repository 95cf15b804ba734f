"""My games, /hand in the wrong channel, and calls to lobbies."""

import discord
from simcord.backend.models import Overwrite

from bot.durations import HOUR
from bot.servers import lobby_calls as calls
from tests.support.door import my_games
from tests.support.world import labels, moves, refusal, text


def elsewhere(world, name="elsewhere"):
    return world.within(world.guild.create_text_channel(name))


def hide(world, person):
    view = discord.Permissions.view_channel.flag
    world.env.backend.set_overwrite(world.channel.id, Overwrite(person.id, 1, deny=view))


async def ask_to_be_called(world, person):
    await my_games(world, person)
    return await world.tap_on_panel(person, "Call me for lobbies here")


def called(world):
    return [{user.id for user in m.mentions} for m in world.public() if "has opened" in m.content]


async def test_tables_that_wait_come_first_then_the_others_then_lobbies(world):
    idle, waiting, lobby = (elsewhere(world, name) for name in ("a", "b", "c"))
    await idle.deal("golf")
    await idle.slash(world.ann, "move", move="flip 1 2")
    await waiting.deal("palace")
    await lobby.slash(world.cy, "golf start")
    await elsewhere(world, "full").slash(world.cy, "palace start", computers=4)
    await world.slash(world.ann, "golf start", private=True)
    await world.restart()
    shown = refusal(await my_games(world, world.ann))
    shown += refusal(await world.tap_on_panel(world.ann, "Next"))
    marks = ["Waiting for you", waiting.channel.mention, "Your other tables"]
    marks += [idle.channel.mention, "Lobbies to join", lobby.channel.mention]
    marks += ["Your private games"]
    assert sorted(marks, key=shown.index) == marks
    await world.tap_on_panel(world.ann, "Resume")
    assert moves(world.panel(world.ann))


async def test_the_private_game_picked_up_last_takes_typed_moves_even_after_a_restart(world):
    for cards in (6, 8):
        await world.slash(world.ann, "golf start", private=True, cards=cards)
        await world.wait(5)
    older = min(world.bot.tables, key=lambda table: table.id)
    listed = (await my_games(world, world.ann)).response
    await world.ann.click(listed, custom_id=f"ts:go:{older.id}:0")
    await world.restart(down_for=100)
    await world.slash(world.ann, "move", move="flip 1 2")
    assert (await world.bot.tables.find(older.id)).has_moved(0)


async def test_tables_are_told_apart_by_opponents_progress_and_turn(world):
    await world.deal("golf", (world.ann, world.bo, world.cy, world.mod), holes=3)
    await world.type_move(world.ann, "flip 1 2")
    await elsewhere(world).deal("palace", (world.ann, world.cy))
    palace, golf = text(await my_games(world, world.ann)).split("Your other tables")
    assert "Your turn" in palace and "with Cy · 9 cards left" in palace
    assert "hole 1 of 3" in golf and "with Bo, Cy and 1 other" in golf and "Your turn" not in golf


async def test_private_games_do_not_crowd_out_a_lobby(world):
    for _ in range(5):
        await world.slash(world.ann, "golf start", private=True)
    await world.slash(world.bo, "palace start")
    assert f"{world.channel.mention} · with Bo" in text(await my_games(world, world.ann))


async def test_a_long_list_has_pages(world):
    for _ in range(5):
        await world.slash(world.ann, "golf start", private=True)
    await my_games(world, world.ann)
    assert labels(world.panel(world.ann)).count("Resume") == 3
    await world.tap_on_panel(world.ann, "Next")
    assert labels(world.panel(world.ann)).count("Resume") == 2


async def test_of_a_channel_out_of_sight_and_its_threads_only_your_own_table_is_shown(world):
    secret = elsewhere(world)
    await secret.deal("golf")
    await secret.slash(world.cy, "palace start")
    assert text(await my_games(world, world.ann)).count("<#") == 2
    hide(secret, world.ann)
    hide(secret, world.mod)
    await world.env.settle()
    own = text(await my_games(world, world.ann))
    assert own.count("<#") == 1 and secret.channel.mention in own
    assert "no lobby is open" in text(await my_games(world, world.mod))


async def test_a_lobby_in_a_private_thread_is_listed_only_for_its_members(world):
    backend = world.env.backend
    thread = backend.create_thread(world.channel.id, "us", backend.bot_user.id, type=12)
    backend.add_thread_member(thread.id, world.ann.id)
    await world.env.settle()
    await world.ann.slash(world.channel.threads[0], "golf start")
    assert f"<#{thread.id}>" in text(await my_games(world, world.ann))
    assert "<#" not in text(await my_games(world, world.bo))
    backend.add_thread_member(thread.id, world.bo.id)
    assert f"<#{thread.id}>" in text(await my_games(world, world.bo))


async def test_hand_and_moves_in_the_wrong_channel_point_to_the_table(world):
    await world.deal("golf")
    lost = elsewhere(world)
    assert world.channel.mention in refusal(await lost.slash(world.ann, "hand"))
    assert world.channel.mention in refusal(await lost.slash(world.ann, "move", move="knock"))
    await elsewhere(world, "third").deal("palace")
    assert "**My games**" in refusal(await lost.slash(world.ann, "hand"))


async def test_people_are_called_once_an_hour_until_they_stop_it_with_a_tap(world):
    ann, bo, cy = world.ann, world.bo, world.cy
    world.allow_threads()
    for person in (ann, bo, cy):
        await ask_to_be_called(world, person)
    await world.slash(ann, "golf start", private=True)
    await elsewhere(world).slash(ann, "golf start")
    await world.slash(ann, "golf start")
    assert called(world) == [{bo.id, cy.id}]
    await world.restart()
    await world.slash(bo, "palace start")
    assert called(world)[1:] == [{ann.id}]
    assert world.channel.threads[0].mention in world.public()[-1].content
    assert "won't call you" in refusal(await world.tap(bo, "Stop calling me", world.public()[-1]))
    await world.wait(HOUR)
    await world.slash(world.mod, "golf start")
    assert called(world)[2:] == [{ann.id, cy.id}]


async def test_calls_have_limits(world, monkeypatch):
    monkeypatch.setattr(calls, "PEOPLE_A_CHANNEL", 1)
    monkeypatch.setattr(calls, "CHANNELS_A_PERSON", 1)
    await ask_to_be_called(world, world.ann)
    assert "at most 1 people" in refusal(await ask_to_be_called(world, world.bo))
    assert "the limit" in refusal(await ask_to_be_called(elsewhere(world), world.ann))


async def test_calls_go_with_a_forgotten_person_and_with_a_deleted_channel(world):
    for person in (world.ann, world.bo):
        await ask_to_be_called(world, person)
    await world.confirm(world.ann, "forget-me")
    where = world.guild.id, world.channel.id
    assert await world.bot.servers.calls.people(*where) == {world.bo.id}
    world.env.backend.delete_channel(world.channel.id)
    await world.env.settle()
    assert await world.bot.servers.calls.people(*where) == set()


async def test_a_held_seat_is_not_counted_as_taken(world):
    await world.slash(world.ann, "golf start", invite=f"<@{world.bo.id}>")
    assert "1 of 12 seats" in text(await my_games(world, world.cy))
