import pytest

from bot.games.golf import Golf
from bot.tables import (
    Actor,
    Pace,
    Status,
)
from bot.tables.model.seat import Role
from bot.tables.steps import invitations, lobby
from tests.bot.tables.steps.builders import (
    ANN,
    BO,
    CY,
    NOW,
    held,
    invited,
    lobby_of,
    person,
    refused,
    who_sits,
)


def slow(*seats):
    return lobby_of(*seats, pace=Pace.SLOW)


def test_one_seat_is_held_for_each_invited_person_who_has_none():
    table = invitations.invite(lobby_of(ANN), [person(each) for each in (BO, ANN, CY, BO)])
    assert table == lobby_of(ANN, invited(BO), invited(CY))


def test_invitations_are_declined_for_all_but_those_named_and_no_other_seat_is_lost():
    table = lobby_of(ANN, invited(BO), invited(CY), "easy")
    declined = lobby_of(ANN, invited(CY), "easy").with_guest(BO, Role.NOT_COMING)
    assert invitations.keep_only(table, {CY}) == declined
    assert invitations.leave(table, NOW, BO, "salt") == declined


def test_a_decline_is_kept_until_its_person_joins_or_the_deal():
    table = invitations.leave(lobby_of(ANN, invited(BO), CY, "easy"), NOW, BO, "salt")
    assert invitations.leave(table, NOW, CY, "salt").guests == table.guests != ()
    assert lobby.join(table, NOW, person(BO)).guests == ()
    assert lobby.start_game(table, NOW, "salt").guests == ()


def test_no_more_are_invited_than_the_game_seats():
    table, people = lobby_of(ANN, "easy"), [person(each) for each in range(100, 111)]
    assert len(invitations.invite(table, people[:10]).seats) == 12
    with refused("Golf seats 12, which leaves room to invite 10"):
        invitations.invite(table, people)


def test_only_the_host_closes_a_lobby_to_others_and_opens_it_again():
    closed = invitations.close_to_others(lobby_of(ANN, BO), NOW, Actor(ANN), True)
    assert closed.terms.invited_only
    assert not invitations.close_to_others(closed, NOW, Actor(ANN), False).terms.invited_only
    with refused("Only the host or a moderator can say who may join"):
        invitations.close_to_others(closed, NOW, Actor(BO), False)


@pytest.mark.parametrize(
    ("table", "status"),
    [
        (slow(ANN, invited(BO)), Status.PLAYING),
        (slow(ANN, invited(BO), held(CY)), Status.PLAYING),
        (slow(ANN, invited(BO), invited(CY)), Status.LOBBY),
        (slow(ANN, held(BO)), Status.LOBBY),
        (slow(ANN), Status.LOBBY),
        (lobby_of(ANN, invited(BO)), Status.LOBBY),
    ],
)
def test_a_slow_lobby_deals_itself_when_the_last_of_the_invited_joins(table, status):
    assert invitations.join(table, NOW, person(BO), "a salt").status is status


@pytest.mark.parametrize(("other", "status"), [(CY, Status.PLAYING), ("easy", Status.LOBBY)])
def test_the_last_answer_may_be_no_if_two_people_have_come(other, status):
    table = invitations.leave(slow(ANN, invited(BO), other), NOW, BO, "a salt")
    assert (table.status, who_sits(table)) == (status, [ANN, other])


def test_it_does_not_deal_itself_with_fewer_players_than_its_game_needs(monkeypatch):
    monkeypatch.setattr(Golf, "player_range", range(3, 13))
    assert invitations.join(slow(ANN, invited(BO)), NOW, person(BO), "salt").status is Status.LOBBY
