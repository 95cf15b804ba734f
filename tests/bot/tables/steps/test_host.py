import pytest

from bot.tables import Actor, Stakes
from bot.tables.steps.host import act_as_host, is_in_charge
from tests.bot.tables.steps.builders import (
    ANN,
    BO,
    CY,
    DEE,
    MODERATOR,
    NOW,
    away,
    dealt,
    gone,
    held,
    latecomer,
    lobby_of,
    refused,
    under_way,
)


def act(table, actor):
    return act_as_host(table, NOW, actor, "Not you.")


def test_the_hosts_act_shows_that_they_are_still_there_and_a_moderators_does_not():
    assert act(lobby_of(ANN, BO), Actor(ANN)) == lobby_of(ANN, BO, touched_at=NOW)
    assert act(lobby_of(ANN, BO), MODERATOR) == lobby_of(ANN, BO)


@pytest.mark.parametrize(
    ("table", "user_id", "words"),
    [
        (lobby_of(ANN, BO), BO, "Not you"),
        (lobby_of(held(ANN), BO), ANN, "Not you"),
        (dealt(ANN, BO), ANN, "already been dealt. `/hand`"),
    ],
)
def test_nobody_else_acts_as_host_and_nobody_after_the_deal(table, user_id, words):
    with refused(words):
        act(table, Actor(user_id))


@pytest.mark.parametrize(
    ("table", "players", "moderators"),
    [
        (lobby_of(ANN, BO, CY), [ANN], [ANN, BO, CY, DEE]),
        (under_way(ANN, BO, CY, stakes=Stakes.FRIENDLY), [ANN], [ANN, BO, CY, DEE]),
        (under_way(ANN, gone(BO), latecomer(CY)), [], [DEE]),
    ],
    ids=["a lobby", "a friendly game", "a rated game"],
)
def test_who_is_in_charge_of(table, players, moderators):
    for is_moderator, expected in ((False, players), (True, moderators)):
        actors = [Actor(each, is_moderator) for each in (ANN, BO, CY, DEE)]
        assert [each.id for each in actors if is_in_charge(table, each)] == expected


@pytest.mark.parametrize(("build", "host"), [(away, BO), (gone, CY)])
def test_the_hosts_role_passes_only_when_they_leave_and_never_to_a_latecomer(build, host):
    assert under_way(latecomer(ANN), CY, build(BO, is_host=True)).host.user_id == host
