from dataclasses import fields

import pytest

from bot.tables import (
    Computer,
    Person,
    Seat,
    Table,
)
from bot.tables.model.seat import Latecomer, Role
from bot.tables.model.stage import Recall
from bot.tables.steps import seats
from tests.bot.tables.steps.builders import (
    ANN,
    BO,
    CY,
    NOW,
    STRANGER,
    away,
    dealt,
    gone,
    guests,
    latecomer,
    lobby_of,
    marks,
    person,
    played_out,
    seat,
    substitute,
    taking_part,
    under_way,
)


@pytest.mark.parametrize(("kind", "most"), [(Table, 20), (Seat, 8)])
def test_a_table_and_a_seat_have_few_fields(kind, most):
    assert len(fields(kind)) <= most


def test_a_new_computer_gets_the_first_name_that_is_free():
    assert seats.new_computer(lobby_of(Seat(Person(ANN, "Birdie"))), "hard") == Computer(
        "Chip", "hard"
    )
    table = lobby_of(*map(substitute, seats.COMPUTER_NAMES))
    assert seats.new_computer(table, "hard").name == "Computer 1"


def test_taking_part_puts_a_person_in():
    assert seats.take_part(dealt(ANN, BO), NOW, BO).seats == (seat(ANN), taking_part(BO))


@pytest.mark.parametrize(
    "table", [lobby_of(ANN, BO), dealt(ANN, CY), dealt(ANN, away(BO)), dealt(ANN, gone(BO))]
)
def test_it_changes_nothing_in_a_lobby_for_a_stranger_or_for_someone_who_was_in(table):
    assert seats.take_part(table, NOW, BO) is table


@pytest.mark.parametrize(("second", "hold"), [(away(BO, left_turn=1), None), (BO, Recall({1}))])
def test_someone_away_or_called_comes_back(second, hold):
    back = seats.come_back(under_way(ANN, second, hold=hold), NOW, BO)
    assert (back.seats[1], back.stage.hold, back.touched_at) == (taking_part(BO), None, NOW)


@pytest.mark.parametrize(
    "table", [under_way(away(ANN), BO), under_way(ANN, gone(BO)), played_out(ANN, away(BO))]
)
def test_for_anyone_else_coming_back_changes_nothing(table):
    assert seats.come_back(table, NOW, BO) is table


def test_leaving_before_taking_part_gives_the_seat_to_a_computer_and_bars_nobody():
    table = seats.leave(dealt(ANN, BO), 1)
    assert (table.seats[1], table.barred) == (substitute(left_turn=1), ())


def test_of_the_seats_named_only_those_who_never_took_part_are_replaced():
    table = seats.replace_no_shows(dealt(taking_part(ANN), BO, "easy", CY), [0, 1, 2])
    assert table.seats == (taking_part(ANN), substitute(left_turn=1), seat("easy"), seat(CY))
    assert table.guests == guests(Role.NO_SHOW, BO)


def test_a_latecomers_seat_goes_back_to_a_computer_of_its_level():
    table = seats.give_to_computer(under_way(ANN, latecomer(BO)), 1)
    assert table.seats[1] == substitute(level="easy")


def test_a_bar_recognises_its_person_and_holds_neither_their_id_nor_the_tables_secret():
    user_id = 123456789012345678
    table = seats.bar(lobby_of(ANN), user_id)
    assert table.is_barred(user_id) and not table.is_barred(ANN)
    assert str(user_id) not in table.barred[0] and table.secret not in table.barred[0]
    assert seats.bar(table, None) is table


def test_after_50_are_barred_the_table_is_closed_to_all():
    table = seats.bar(lobby_of(ANN, barred=marks(*range(100, 149))), BO)
    assert table.is_barred(BO) and not table.terms.invited_only
    assert seats.bar(table, CY) == table.with_terms(invited_only=True)


def test_a_seat_follows_its_persons_name():
    bob = Person(BO, "Bob", "bob")
    assert seats.rename(dealt(ANN, BO), NOW, bob).seats == (seat(ANN), Seat(bob))
    table = dealt(ANN, latecomer(BO))
    assert seats.rename(table, NOW, bob).seats[1].who == Latecomer(bob, "easy")
    assert seats.rename(table, NOW, person(STRANGER)) is table
