"""However soon a supervisor starts the bot again, it keeps within Discord's connections a day."""

from types import SimpleNamespace

import pytest

from bot.cli.run.starts import pause_before_connecting
from tests.support.standin import BotProcess, until

DAY = 24 * 3600


def limits(used, seconds_left=DAY):
    return SimpleNamespace(total=1000, remaining=1000 - used, reset_after=seconds_left * 1000)


@pytest.mark.parametrize("shards", [1, 4, 16])
@pytest.mark.parametrize("life", [1, 11, 80])
def test_a_bot_that_crashes_all_day_stays_under_the_limit_and_keeps_coming_back(shards, life):
    now = used = longest_pause = 0
    while True:
        pause = pause_before_connecting(limits(used, DAY - now), shards)
        if now + pause >= DAY:
            break
        now, used, longest_pause = now + pause + life, used + shards, max(longest_pause, pause)
    assert used <= 950
    assert max(longest_pause, pause) <= 250 * shards


def test_an_ordinary_day_of_restarts_never_waits():
    assert pause_before_connecting(limits(used=400), shards=16) == 0


@pytest.mark.long
async def test_the_real_process_waits_and_can_be_stopped_meanwhile(discord, folder):
    discord.gateway.identifies = 990
    bot = BotProcess(discord, folder)
    await bot.launch()
    try:
        await until(lambda: "connections left" in bot.log or discord.gateway.sessions, "the start")
        assert await bot.stop() == 0
    finally:
        await bot.kill()
    assert discord.gateway.identifies == 990
