"""The cards' emojis are found or uploaded, whatever Discord does meanwhile."""

import asyncio
import logging
import threading
from contextlib import AsyncExitStack
from functools import cache

import discord
import pytest
import simcord
from discord import ui
from discord.http import Route

from bot.games import Card, Rank, Suit
from bot.render.drawing.emojis import FACES, name_of, png_of
from cogs.core.messages import faults
from cogs.delivery.emojis import CardEmojis
from tests.support.standin import Fault, StandIn, until

KING = Card(Rank.KING, Suit.SPADES)
PATH = "/applications/*/emojis"
drawn_once = cache(png_of)


@pytest.fixture(autouse=True)
def no_errors_are_logged(caplog, monkeypatch):
    monkeypatch.setattr("cogs.delivery.emojis.png_of", drawn_once)
    yield
    assert not [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]


@pytest.fixture
async def standin(monkeypatch):
    async with StandIn() as standin:
        monkeypatch.setattr(Route, "BASE", standin.api_url)
        yield standin
    assert standin.complaints == []


@pytest.fixture
async def process(standin):
    """Starts the emojis of one more process of the same application."""

    async def start(gap=0.001):
        client = discord.Client(intents=discord.Intents.default(), max_ratelimit_timeout=30)
        await stack.enter_async_context(client)
        await client.login(standin.token)
        emojis = CardEmojis(client, gap)
        stack.push_async_callback(emojis.close)
        emojis.client, emojis.offered = client, []
        emojis.on_change.append(emojis.offered.append)
        emojis.start()
        return emojis

    async with AsyncExitStack() as stack:
        yield start


def calls(standin, route):
    """But for those over the overall limit, which these quick uploads reach."""
    return [call for call in standin.calls if call.route == route and call.status != 429]


async def whole(emojis, standin):
    await until(lambda: emojis.current, "the whole set")
    assert {each.name: each.id for each in emojis.current.values()} == standin.emojis
    assert len(standin.emojis) == 63


async def test_a_first_start_uploads_each_card_once_and_a_second_only_looks(standin, process):
    first = await process()
    await whole(first, standin)
    assert first.offered == [first.current]
    assert first.current[KING].markup == f"<:Ks1:{standin.emojis['Ks1']}>"
    assert first.current[None].name == "back1"
    with pytest.raises(TypeError):
        first.current[KING] = None

    second = await process()
    await whole(second, standin)
    assert (len(calls(standin, "emoji_list")), len(calls(standin, "emoji_upload"))) == (2, 63)


async def test_a_stop_in_the_middle_offers_nothing_and_the_next_start_goes_on(standin, process):
    standin.faults.append(
        Fault("emoji_upload", when=lambda _: len(standin.emojis) == 20, times=1, silent=True)
    )
    first = await process()
    await until(lambda: standin.faults[0].struck, "the upload that hangs")
    await first.close()
    assert (first.current, first.offered, len(standin.emojis)) == (None, [], 20)
    await whole(await process(), standin)
    assert len(calls(standin, "emoji_upload")) == 63 + 1


@pytest.mark.parametrize(
    "fault",
    [
        {"routes": "emoji_upload", "drop": True, "after": True},
        {"routes": "emoji_upload", "status": 503, "after": True},
        {"routes": "emoji_upload", "status": 429, "retry_after": 0.01},
        {"routes": "emoji_upload", "status": 403},
        {"routes": "emoji_list", "status": 503},
    ],
    ids=["lost answer", "late failure", "rate limit", "refusal", "no list"],
)
async def test_the_set_is_completed_after_failures(standin, process, fault):
    standin.faults.append(Fault(**fault, times=3))
    await whole(await process(), standin)
    assert standin.faults[0].struck == 3


async def test_two_processes_that_race_end_with_the_same_set(standin, process):
    one, other = await asyncio.gather(process(), process())
    await whole(one, standin)
    await whole(other, standin)
    assert any(call.status == 400 for call in calls(standin, "emoji_upload"))


async def test_a_full_application_gets_no_upload_until_there_is_room(standin, process, caplog):
    standin.emojis |= {f"other{n}": n for n in range(1, 1942)}
    emojis = await process(gap=0.0001)
    await until(lambda: "Delete 4 of its emojis" in caplog.text, "the warning")
    assert not calls(standin, "emoji_upload")
    standin.emojis.clear()
    await whole(emojis, standin)


async def test_a_deleted_emoji_means_text_until_it_is_there_again(standin, process):
    emojis = await process()
    await whole(emojis, standin)
    old = emojis.current
    del standin.emojis["Ks1"]
    buttons = ui.View().add_item(ui.Button(custom_id="play", emoji=old[KING].markup))
    with pytest.raises(discord.HTTPException) as refusal:
        await emojis.client.get_partial_messageable(standin.add_channel().id).send(view=buttons)
    assert faults.fault_of(refusal.value) is faults.Fault.EMOJI
    with pytest.raises(discord.HTTPException) as other:
        await emojis.client.get_partial_messageable(1).send("Hello")
    assert faults.fault_of(other.value) is not faults.Fault.EMOJI

    for _ in range(3):  # Several tables may find out at once.
        emojis.refused()
    await until(lambda: emojis.current is not old, "a look at the list")
    await whole(emojis, standin)
    assert emojis.offered == [old, None, emojis.current]
    assert (len(calls(standin, "emoji_list")), len(calls(standin, "emoji_upload"))) == (2, 64)


async def test_a_new_drawing_is_uploaded_beside_the_old(standin, process, monkeypatch):
    standin.emojis |= {name_of(face): n for n, face in enumerate(FACES, 1)}
    monkeypatch.setattr("bot.render.drawing.emojis.VERSION", 2)
    emojis = await process()
    await until(lambda: emojis.current, "the whole set")
    assert emojis.current[KING].name == "Ks2"
    assert len(standin.emojis) == 2 * 63


async def test_cards_are_drawn_off_the_event_loop(standin, process, monkeypatch):
    threads = set()

    def draw(face):
        threads.add(threading.current_thread())
        return drawn_once(face)

    monkeypatch.setattr("cogs.delivery.emojis.png_of", draw)
    await whole(await process(), standin)
    assert threads and threading.current_thread() not in threads


class InSimcord(discord.Client):
    """Here time can be made to pass."""

    def __init__(self):
        super().__init__(intents=discord.Intents.default())
        self.cards = CardEmojis(self, gap=10)

    async def setup_hook(self):
        self.cards.start()


@pytest.fixture
async def env():
    env = simcord.Env(InSimcord(), settle_timeout=30)
    env._validate_idle = lambda idle: 0.002
    await env.start()
    yield env
    await env.bot.cards.close()
    await env.shutdown()


def uploads(env):
    return sum(
        call.method == "POST" and call.path.endswith("/emojis") for call in env.http_requests
    )


async def test_the_start_waits_for_no_upload_and_uploads_are_a_gap_apart(env):
    assert env.bot.is_ready() and uploads(env) == 0
    await env.advance_time(625)
    assert (uploads(env), env.bot.cards.current) == (62, None)
    await env.advance_time(10)
    assert set(env.bot.cards.current) == set(FACES)


async def test_refusals_are_tried_ever_more_seldom_and_warned_of_once(env, caplog):
    env.inject_error("POST", PATH, status=403, code=50013, times=None)
    await env.advance_time(36_000)
    assert uploads(env) in (9, 10)
    assert [each.levelname for each in caplog.records if "emojis" in each.name] == ["WARNING"]


@pytest.mark.parametrize("list_fails", [False, True])
async def test_refusals_of_listed_emojis_change_nothing_and_cost_few_looks(env, list_fails):
    await env.advance_time(640)
    cards, since, changes = env.bot.cards, len(env.http_requests), []
    cards.on_change.append(changes.append)
    if list_fails:
        env.inject_error("GET", PATH, status=503)
    for _ in range(100):
        with env._bot_scope():
            cards.refused()
        await env.advance_time(10)
    assert cards.current and changes == []
    assert 4 <= len(env.http_requests[since:]) <= 5


async def test_a_long_rate_limit_is_waited_out(env, monkeypatch):
    async def limited(**_):
        monkeypatch.setattr(env.bot, "create_application_emoji", upload)
        raise discord.RateLimited(900)

    upload = env.bot.create_application_emoji
    monkeypatch.setattr(env.bot, "create_application_emoji", limited)
    await env.advance_time(905)
    assert uploads(env) == 0
    await env.advance_time(20)
    assert uploads(env) == 1
