import pytest

from bot.durations import HOUR, MINUTE
from bot.tables import Limits, Refusal
from cogs.core.rates import PostRate


def allowed(rate, times, pings=0, user_id=1):
    """How many of the posts at these times are let through."""
    count = 0
    for now in times:
        try:
            rate.count(user_id, now, pings)
        except Refusal:
            continue
        count += 1
    return count


@pytest.mark.parametrize(("pings", "posts"), [(0, 8), (1, 6), (11, 3)])
def test_the_more_people_a_post_pings_the_fewer_come_in_a_row(pings, posts):
    rate = PostRate(Limits())
    assert allowed(rate, [0] * 25, pings) == posts
    assert allowed(rate, [0], user_id=2) == 1


@pytest.mark.parametrize(("pings", "gap"), [(11, 2 * MINUTE), (1, 40), (0, 30)])
def test_an_evening_of_very_short_rematches_never_meets_the_limit(pings, gap):
    times = range(0, int(6 * HOUR), int(gap))
    assert allowed(PostRate(Limits()), times, pings) == len(times)


def test_a_refusal_says_when_it_works_again_and_does_not_put_that_off():
    rate = PostRate(Limits())
    allowed(rate, [0] * 8)
    with pytest.raises(Refusal, match="in 20 s"):
        rate.count(1, 10)
    assert allowed(rate, range(11, 30)) == 0
    assert allowed(rate, [30, 30]) == 1


def test_a_long_rest_saves_up_no_more_than_the_limit():
    assert allowed(PostRate(Limits()), [0] + [HOUR] * 25) == 1 + 8


def test_a_clock_that_is_set_back_locks_nobody_out():
    rate = PostRate(Limits())
    allowed(rate, [HOUR] * 8)
    assert allowed(rate, [0, 30]) == 1
