from dataclasses import replace

import pytest

from bot.tables import (
    Person,
    Seat,
    Stakes,
    Standing,
)
from bot.tables.model.seat import Latecomer, Role
from bot.tables.steps import (
    latecomers,
)
from tests.bot.tables.steps.builders import (
    ANN,
    BO,
    CONTEST,
    CY,
    DEE,
    EVE,
    FORGOTTEN,
    NOW,
    away,
    finished,
    gone,
    guests,
    marks,
    person,
    refused,
    seat,
    substitute,
    under_way,
    with_game,
)

ASKING, NEXT, DECLINED = Role.ASKING, Role.NEXT, Role.DECLINED
ASKS = [(latecomers.ask_to_play, ASKING), (latecomers.ask_for_next, NEXT)]


@pytest.mark.parametrize(("ask", "role"), ASKS)
def test_requests_are_listed_in_order_and_once_each(ask, role):
    table = ask(ask(under_way(ANN, "easy"), NOW, person(CY)), NOW, person(BO))
    assert table.guests == guests(role, CY, BO)
    assert ask(table, NOW, person(CY)) is table


@pytest.mark.parametrize("ask", [ask for ask, _ in ASKS])
@pytest.mark.parametrize(
    ("table", "words"),
    [
        (under_way(ANN, "easy", barred=marks(BO)), "You were removed"),
        (under_way(ANN, "easy", invited_only=True), "closed this table"),
        (under_way(ANN, "easy", terms=CONTEST), "seats are fixed"),
        (under_way(ANN, "easy", away(BO)), "already have a seat"),
        (under_way(ANN, "easy", gone(BO)), "nobody has two seats"),
    ],
)
def test_any_request_is_refused(ask, table, words):
    with refused(words):
        ask(table, NOW, person(BO))


@pytest.mark.parametrize(
    ("table", "words"),
    [
        (under_way(ANN, "easy", guests=guests(DECLINED, BO)), "has said no"),
        (under_way(ANN, CY), "No computer's seat"),
    ],
)
def test_whoever_can_have_no_seat_now_can_still_ask_for_one_in_the_next_game(table, words):
    with refused(words):
        latecomers.ask_to_play(table, NOW, person(BO))
    assert latecomers.ask_for_next(table, NOW, person(BO)).has_role(BO, NEXT)


def test_25_people_may_wait_not_counting_anyone_twice():
    listed = guests(ASKING, *range(100, 124)) + guests(NEXT, 100)
    full = latecomers.ask_to_play(under_way(ANN, "easy", guests=listed), NOW, person(BO))
    assert latecomers.ask_for_next(full, NOW, person(BO)).has_role(BO, NEXT)
    with refused("25 people have asked"):
        latecomers.ask_for_next(full, NOW, person(CY))


@pytest.mark.parametrize(
    ("table", "index"),
    [
        (under_way("easy", ANN, "easy"), 0),
        (with_game(under_way("easy", ANN, "easy"), out=(0,)), 2),
        (under_way(ANN, gone(BO)), None),
        (under_way(ANN, FORGOTTEN, "easy"), None),
    ],
)
def test_the_free_seat_is_the_first_computers_still_playing_if_nobody_was_forgotten(table, index):
    assert latecomers.free_seat(table) == index


def test_the_host_is_asked_about_the_earliest_request_while_a_seat_is_free():
    asking = guests(ASKING, CY, BO)
    table = under_way("easy", ANN, guests=guests(NEXT, DEE) + asking)
    assert latecomers.next_request(table) == asking[0]
    for other in (finished(table), under_way("easy", ANN), under_way(EVE, ANN, guests=asking)):
        assert latecomers.next_request(other) is None


def test_withdrawing_takes_back_both_requests_and_leaves_a_refusal_standing():
    kept = guests(DECLINED, BO) + guests(ASKING, CY)
    table = under_way(ANN, "easy", guests=guests(ASKING, BO) + guests(NEXT, BO) + kept)
    assert latecomers.withdraw(table, NOW, BO).guests == kept
    assert latecomers.withdraw(table, NOW, DEE) is table


@pytest.mark.parametrize("computer", [seat("hard", wins=2), substitute(level="hard")])
def test_someone_admitted_takes_the_computers_seat_but_not_its_wins(computer):
    asking = guests(ASKING, CY, BO) + guests(NEXT, BO)
    table = latecomers.admit(under_way(ANN, computer, DEE, guests=asking), NOW, ANN, BO)
    assert table.seats[1] == Seat(Latecomer(Person(BO, "Player 12"), "hard"), Standing.IN)
    assert (table.guests, table.touched_at, table.terms.stakes) == (asking[:1], NOW, Stakes.RATED)


def test_admitting_someone_to_a_game_against_computers_is_like_taking_a_hint():
    table = under_way(ANN, "easy", guests=guests(ASKING, BO))
    assert latecomers.admit(table, NOW, ANN, BO).terms.stakes is Stakes.HELPED


def test_a_table_closed_to_others_lets_someone_who_never_came_ask():
    table = under_way(ANN, substitute(), invited_only=True, guests=guests(Role.NO_SHOW, BO))
    assert latecomers.ask_to_play(table, NOW, person(BO)).has_role(BO, ASKING)


@pytest.mark.parametrize(
    ("table", "words"),
    [(under_way(ANN, CY), "No computer's"), (under_way(ANN, "easy", invited_only=True), "closed")],
)
def test_a_request_is_checked_again_when_it_is_granted(table, words):
    with refused(words):
        latecomers.admit(replace(table, guests=guests(ASKING, BO)), NOW, ANN, BO)


def test_someone_declined_keeps_their_seat_in_the_next_game():
    table = under_way(ANN, "easy", guests=guests(ASKING, BO) + guests(NEXT, BO))
    assert latecomers.decline(table, NOW, ANN, BO).guests == guests(NEXT, BO) + guests(DECLINED, BO)


@pytest.mark.parametrize("answer", [latecomers.admit, latecomers.decline])
def test_only_the_host_answers_and_only_someone_who_is_asking(answer):
    table = under_way(ANN, CY, "easy", guests=guests(ASKING, BO) + guests(NEXT, DEE))
    with refused("Only the host"):
        answer(table, NOW, CY, BO)
    with refused("no longer asking"):
        answer(table, NOW, ANN, DEE)
