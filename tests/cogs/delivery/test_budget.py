"""When calls as the bot give way to tokens, and tokens to the bot."""

from types import SimpleNamespace

import pytest

from cogs.delivery import rate_limits as budget
from cogs.delivery.rate_limits import Budget, FollowUps


@pytest.fixture
def clock(monkeypatch):
    async def sleep(seconds):
        pass

    clock = SimpleNamespace(time=1000.0)
    monkeypatch.setattr(budget, "time", SimpleNamespace(monotonic=lambda: clock.time))
    monkeypatch.setattr(budget, "asyncio", SimpleNamespace(sleep=sleep))
    return clock


def demand(clock, calls, a_second, seconds):
    for _ in range(a_second * seconds):
        clock.time += 1 / a_second
        calls.spared()


@pytest.mark.parametrize(
    ("share", "a_second", "loaded"), [(1, 20, False), (1, 30, True), (1 / 4, 8, True)]
)
def test_load_is_what_all_calls_would_take_of_this_processs_share(clock, share, a_second, loaded):
    calls = Budget(share)
    demand(clock, calls, a_second, seconds=60)
    assert calls.under_load is loaded and calls.has_room


def test_load_outlasts_a_lull_and_then_ends(clock):
    calls = Budget(1)
    demand(clock, calls, 100, seconds=10)
    demand(clock, calls, 1, seconds=30)
    assert calls.under_load
    demand(clock, calls, 1, seconds=60)
    assert not calls.under_load


async def test_a_sudden_queue_is_load_at_once(clock):
    calls = Budget(1)
    for _ in range(45):
        await calls.spend()
    assert calls.under_load and not calls.has_room


def test_follow_ups_at_full_speed_stay_under_thirty_in_any_minute(clock):
    follow_ups, times = FollowUps(), []
    for _ in range(3000):
        clock.time += 0.1
        if follow_ups.take():
            times.append(clock.time)
    assert max(sum(start <= each < start + 60 for each in times) for start in times) in (24, 25)


def test_a_channels_next_table_takes_over_its_spent_follow_ups_until_they_are_paid_off(clock):
    calls = Budget(1)
    assert sum(calls.follow_ups_in(7).take() for _ in range(20)) == 10
    assert calls.follow_ups_in(8).take()
    clock.time += 41
    assert calls.follow_ups_in(9).take()
    assert list(calls._follow_ups) == [9]


def test_follow_ups_that_discord_has_stopped_wait_for_a_minute(clock):
    follow_ups = FollowUps()
    follow_ups.used_up()
    clock.time += 59
    assert not follow_ups.has_room
    clock.time += 2
    assert follow_ups.has_room
