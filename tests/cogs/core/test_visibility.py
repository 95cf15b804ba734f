"""A game is shown only to those who played in it or can see where it was."""

import asyncio
import re
from importlib import import_module

import discord
import pytest
from sqlalchemy import select

from bot.durations import DAY, HOUR
from data import schema
from tests.support.door import my_games
from tests.support.places import (
    PRIVATE,
    PUBLIC,
    archive,
    delete,
    elsewhere,
    game_in,
    hide,
    mask_what_the_bot_cannot_view,
    new_thread,
)
from tests.support.world import labels, past_games, refusal, text

NOT_SHOWN = "only to its players"


@pytest.fixture(autouse=True)
def as_on_discord(monkeypatch):
    mask_what_the_bot_cannot_view(monkeypatch)
    monkeypatch.setattr("bot.results.history.PAGE_SIZE", 5)


def games(message):
    return re.findall("¡(.*?)!", text(message))


async def history(world, person, **options):
    return games(await world.slash(person, "history", **options))


def look_ups(world, since):
    return [path for method, path in world.calls(since) if method == "GET"]


async def tap_by_id(world, person, custom_id):
    """As if an old private message of theirs had this button."""
    message = (await world.slash(person, "stats")).response
    return await world.tap_outdated(person, custom_id, message)


async def test_a_private_game_and_its_record_are_for_its_player_alone(world):
    await world.slash(world.ann, "golf start", private=True, holes=1, cards=4)
    (table,) = world.bot.tables
    while list(world.bot.tables):
        await world.tap_a_move(world.ann)
    assert (await world.open_past_game(world.ann)).attachments[-1].filename.endswith(".json")
    admin = world.person("Admin", administrator=True)
    for person, options in ((world.bo, {}), (world.bo, {"player": world.ann}), (admin, {})):
        answer = await world.slash(person, "history", **options)
        assert "none yet" in text(answer) and not answer.response.attachments
    for action in ("details", "moves", "scorecard", "fair-deal", "rematch", "review", "go"):
        await tap_by_id(world, world.bo, f"ts:{action}:{table.id}:0")
        assert NOT_SHOWN in text(world.private(world.bo)[-1])


async def test_a_game_in_a_hidden_channel_is_for_its_players_even_once_they_are_shut_out(world):
    secret = await elsewhere(world, world.cy)
    table = await secret.deal("golf", holes=1, cards=4)
    await secret.play_out()
    await hide(secret, world.ann)
    record = f"ts:fair-deal:{table.id}:0"
    for person in (world.ann, world.mod):
        assert (await world.open_past_game(person)).attachments[-1].filename.endswith(".json")
        assert (await tap_by_id(world, person, record)).response.attachments
    assert "none yet" in text(await world.slash(world.cy, "history"))
    assert NOT_SHOWN in refusal(await tap_by_id(world, world.cy, record))
    assert "1 game" in text(await world.slash(world.cy, "leaderboard"))


async def test_a_game_cannot_be_opened_from_a_list_once_its_channel_is_hidden(world):
    secret = await elsewhere(world)
    await secret.deal("golf", holes=1, cards=4)
    await secret.play_out()
    page = (await world.slash(world.cy, "history")).response
    await hide(secret, world.cy)
    chosen = [past_games(page)[0].value]
    assert NOT_SHOWN in refusal(await world.cy.select(page, chosen, custom_id="ts:past-game:0:0"))


async def test_a_late_comer_has_played(world):
    secret = await elsewhere(world)
    await secret.deal("golf", computers=1, cards=4, holes=1)
    await secret.take_turn()
    await secret.slash(world.cy, "join")
    await secret.tap_on_panel(world.cy, "Play now")
    await secret.tap(world.ann, "Let them in")
    await secret.play_out()
    await hide(secret, world.cy)
    assert re.search(r"\d\w\w Cy", text(await world.slash(world.cy, "history")))


@pytest.mark.parametrize("whose", [None, "ann"])
async def test_pages_are_full_and_do_not_tell_of_hidden_games(world, whose):
    secret, options = await elsewhere(world, world.cy), {"player": world.ann} if whose else {}
    for number in range(10):
        for _ in range(4):
            await game_in(world, secret.channel.id, "hidden", world.ann)
        if number % 3:
            await game_in(world, world.channel.id, str(number), world.ann)
        else:
            await game_in(world, secret.channel.id, str(number), world.ann, world.cy)
    if whose:
        await game_in(world, world.channel.id, "not hers", world.cy)
    assert await history(world, world.cy, **options) == [*"98765"]
    await world.tap_on_panel(world.cy, "Older")
    assert games(world.panel(world.cy)) == [*"43210"]
    assert labels(world.panel(world.cy)) == ["Newer"]


async def test_only_your_own_games_are_listed_from_far_back(world, monkeypatch):
    monkeypatch.setattr(import_module("bot.results.history"), "_LOOKS_BACK", (1, 2))
    await game_in(world, 0, "own", world.cy)
    for label in "abcde":
        await game_in(world, world.channel.id, label)
    assert await history(world, world.cy) == ["e", "d", "c", "own"]


async def test_a_game_whose_table_is_damaged_is_for_its_players_and_is_left_as_it_ended(world):
    world.errors_expected = True
    await game_in(world, world.channel.id, "damaged", world.ann, terms="{")
    assert await history(world, world.ann) == ["damaged"]
    assert await history(world, world.bo) == []
    ending = select(schema.tables.c.ending)
    assert await world.bot.database.read(lambda conn: conn.scalar(ending)) == "ended"


async def test_an_old_list_turns_to_what_is_still_in_sight(world):
    secret = await elsewhere(world)
    await game_in(world, world.channel.id, "open")
    for _ in range(6):
        await game_in(world, secret.channel.id, "secret")
    assert await history(world, world.cy) == ["secret"] * 5
    await hide(secret, world.cy)
    await world.tap_on_panel(world.cy, "Older")
    assert games(world.panel(world.cy)) == ["open"] and not labels(world.panel(world.cy))
    await tap_by_id(world, world.cy, "ts:history:0:999999999")
    assert games(world.panel(world.cy)) == ["open"]


@pytest.mark.parametrize("archived", [False, True])
async def test_a_thread_is_seen_with_its_channel_and_a_private_one_by_its_members(world, archived):
    secret, keeper = await elsewhere(world, world.cy), world.person("Kay", manage_threads=True)
    threads = {
        "public": await new_thread(world),
        "private": await new_thread(world, PRIVATE, world.bo),
        "hidden": await new_thread(secret),
        "hidden private": await new_thread(secret, PRIVATE, world.cy),
    }
    for label, thread_id in threads.items():
        await game_in(world, thread_id, label)
    if archived:
        await archive(world, *threads.values())
    assert await history(world, world.cy) == ["public"]
    assert await history(world, world.bo) == ["hidden", "private", "public"]
    assert await history(world, keeper) == [*threads][::-1]
    world.env.backend.remove_thread_member(threads["private"], world.bo.id)
    await hide(secret, world.bo)
    assert await history(world, world.bo) == ["public"]


async def test_a_game_whose_place_is_deleted_is_for_its_players(world):
    gone, chat, own = await elsewhere(world), await new_thread(world), await new_thread(world)
    await game_in(world, await new_thread(gone), "under it", world.ann, parent_id=gone.channel.id)
    await game_in(world, gone.channel.id, "channel", world.ann)
    await game_in(world, chat, "thread", world.ann)
    await game_in(world, own, "table's thread", world.ann, parent_id=world.channel.id)
    for channel_id in (gone.channel.id, chat, own):
        await delete(world, channel_id)
    assert len(await history(world, world.ann)) == 4
    assert await history(world, world.bo) == ["table's thread"]


async def test_someone_forgotten_is_a_stranger_to_their_old_games(world):
    await game_in(world, 0, "private", world.ann)
    await game_in(world, world.channel.id, "open", world.ann)
    await world.confirm(world.ann, "forget-me")
    assert await history(world, world.ann) == await history(world, world.bo) == ["open"]


async def test_discord_is_asked_about_few_places_at_a_time_and_about_each_once_an_hour(world):
    threads = [await new_thread(world) for _ in range(17)]
    for number, thread_id in enumerate(threads):
        await game_in(world, thread_id, str(number))
        await game_in(world, 404 + number % 2, "deleted")
    await archive(world, *threads)
    start = len(world.calls())
    seen = await history(world, world.cy)
    assert len(look_ups(world, start)) == 10
    while "Older" in labels(world.panel(world.cy)):
        await world.tap_on_panel(world.cy, "Older")
        seen += games(world.panel(world.cy))
    assert seen == [str(number) for number in reversed(range(17))]
    assert len(look_ups(world, start)) == 19
    await delete(world, threads[-1])
    await world.wait(HOUR + 1)
    assert (await history(world, world.cy))[0] == "15"


async def test_discord_is_asked_about_few_private_threads_at_a_time(world):
    for _ in range(12):
        await game_in(world, await new_thread(world, PRIVATE), "private")
    start = len(world.calls())
    assert await history(world, world.cy) == []
    assert len(look_ups(world, start)) == 10


@pytest.mark.parametrize(("status", "then"), [(500, ["thread"]), (403, [])])
async def test_a_place_that_discord_does_not_tell_of_is_hidden(world, status, then):
    thread_id = await new_thread(world)
    await game_in(world, thread_id, "thread")
    await archive(world, thread_id)
    world.env.inject_error("GET", f"/channels/{thread_id}", status=status)
    assert await history(world, world.cy) == []
    # A refusal counts towards a ban of the bot, so that call is not made again soon.
    assert await history(world, world.cy) == then


async def test_the_answer_does_not_wait_for_a_slow_discord(world, monkeypatch):
    await game_in(world, world.channel.id, "open")
    await game_in(world, 404, "unknown")
    monkeypatch.setattr(discord.Guild, "fetch_channel", lambda *_: asyncio.sleep(DAY))
    await world.slash(world.cy, "history")
    await world.wait(1.5)
    assert games(world.panel(world.cy)) == ["open"]


async def test_your_own_games_are_listed_where_the_bot_cannot_view_the_channel(world):
    blind = await elsewhere(world)
    await game_in(world, blind.channel.id, "past", world.ann)
    await blind.deal("golf")
    await hide(blind, world.bot.user)
    assert [each.id for each in world.bot.get_channel(blind.channel.id).overwrites] == [
        world.guild.id
    ]
    assert blind.channel.mention in text(await my_games(world, world.ann))
    assert blind.channel.mention in refusal(await world.slash(world.ann, "hand"))
    assert await history(world, world.ann) == ["past"]
    assert await history(world, world.cy) == []
    assert await history(blind, world.cy) == ["past"]


async def test_an_invitation_shows_no_lobby_in_a_channel_out_of_sight(world):
    secret = await elsewhere(world, world.cy)
    await secret.slash(world.ann, "golf start", invite=f"<@{world.cy.id}>")
    assert secret.table.find_seat(world.cy.id) is not None
    assert "<#" not in text(await my_games(world, world.cy))
    assert "<#" not in refusal(await world.slash(world.cy, "hand"))
    assert NOT_SHOWN in refusal(await tap_by_id(world, world.cy, f"ts:go:{secret.table.id}:0"))


async def test_a_lobby_in_an_archived_thread_is_listed_for_those_who_can_see_it(world):
    thread_id = await new_thread(world, PUBLIC)
    await world.ann.slash(world.channel.threads[0], "golf start")
    await archive(world, thread_id)
    assert f"<#{thread_id}>" in text(await my_games(world, world.bo))
