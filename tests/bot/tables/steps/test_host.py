import pytest

from bot.durations import DAY
from bot.tables import Pace
from bot.tables.steps.host import act_as_host
from tests.bot.tables.steps.builders import (
    ANN,
    BO,
    NOW,
    OPENED,
    STRANGER,
    away,
    dealt,
    lobby_of,
    refused,
)


def act(table, now, user_id):
    return act_as_host(table, now, user_id, "Not you.")


def test_the_hosts_act_shows_that_they_are_still_there():
    assert act(lobby_of(ANN, BO), NOW, ANN) == lobby_of(ANN, BO, touched_at=NOW)


@pytest.mark.parametrize(
    ("pace", "quiet", "words"),
    [(Pace.LIVE, 120, "for 1 s more"), (Pace.SLOW, DAY, "until <t:87400:f>")],
)
def test_others_may_act_for_a_host_who_has_been_quiet_for_long_enough(pace, quiet, words):
    table = lobby_of(ANN, BO, pace=pace)
    assert act(table, OPENED + quiet, BO) == table
    with refused(f"Not you. If the host stays quiet {words}"):
        act(table, OPENED + quiet - 0.5, BO)


@pytest.mark.parametrize(
    ("table", "user_id", "words"),
    [
        (lobby_of(ANN, away(BO)), BO, "only held for you"),
        (lobby_of(ANN), STRANGER, "aren't seated"),
        (dealt(ANN, BO), ANN, "already been dealt. `/hand`"),
    ],
)
def test_only_someone_who_has_joined_the_lobby_can_ever_act_as_host(table, user_id, words):
    with refused(words):
        act(table, OPENED + DAY, user_id)
