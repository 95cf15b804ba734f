import pytest

from bot.tables import Ending, Pace, Stakes, Status, Terms
from bot.tables.model.location import InChannel, InThread
from bot.tables.model.seat import Role
from bot.tables.model.table import Series
from bot.tables.steps import ending, series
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
    held,
    latecomer,
    marks,
    person,
    played_out,
    refused,
    rules,
    scored,
    seat,
    substitute,
    under_way,
    who_sits,
)


def rematch(old, host=ANN):
    return series.rematch(old, NOW, person(host))


@pytest.mark.parametrize(
    ("table", "wins"),
    [
        (played_out(seat(ANN, wins=2), seat(BO, wins=1)), [3, 1]),
        (played_out(ANN, "easy", BO, scores=(1, 1, 2)), [1, 1, 0]),
        (played_out(ANN, BO, scores=(1, 1)), [0, 0]),
        (played_out(ANN, BO, stakes=Stakes.RESTORED), [0, 0]),
        (scored(seat(ANN, wins=2), BO), [2, 0]),
        (finished(under_way(ANN, BO, gone(CY))), [0, 0, 0]),
        (played_out(gone(ANN, left_turn=5), gone(BO, left_turn=3)), [0, 0]),
    ],
)
def test_a_series_counts_a_win_for_whoever_stays_and_beats_someone_to_first_place(table, wins):
    assert series.wins(table) == wins


def test_a_rematch_moves_the_lead_on_and_only_holds_the_other_peoples_seats():
    old = played_out(
        seat(BO, is_host=True, timeouts=2), seat(ANN, wins=2), "easy", scores=(0, 1, 0)
    )
    assert rematch(old).seats == (
        seat(ANN, wins=2),
        seat("easy", wins=1),
        held(BO, is_host=True, wins=1),
    )


def test_a_rematch_keeps_the_rules_the_location_and_who_may_join():
    kept = {
        "options": rules(holes=3, cards=6, jokers=True),
        "terms": Terms(Pace.SLOW, Stakes.FRIENDLY, invited_only=True),
        "level": "hard",
        "follows_pace": True,
        "location": InChannel(4),
        "barred": marks(CY),
    }
    table = rematch(played_out(ANN, BO, guests=guests(Role.DECLINED, DEE), **kept))
    assert {name: getattr(table, name) for name in kept} == kept
    assert (table.status, table.guests) == (Status.LOBBY, ())


def test_a_rematch_stays_in_the_thread_and_leaves_its_link_to_the_first_game():
    assert rematch(played_out(ANN, BO, location=InThread(4, 3))).location == InChannel(4)


@pytest.mark.parametrize("stakes", [Stakes.SOLO, Stakes.HELPED, Stakes.RESTORED])
def test_what_a_rematch_counts_for_is_settled_afresh(stakes):
    assert rematch(played_out(ANN, BO, stakes=stakes, unrated_pairs=((0, 1),))).terms == Terms()


def test_only_a_game_with_a_result_lengthens_the_series():
    old = played_out(ANN, BO, series=Series(4, 2))
    assert rematch(old).series == Series(5, 3)
    assert rematch(ending.close(old, NOW, Ending.ENDED)).series == Series(5, 2)


def test_no_seat_is_held_for_someone_who_left_or_was_forgotten_unless_they_ask_for_the_rematch():
    old = played_out(gone(ANN), gone(BO), FORGOTTEN, substitute(), away(CY))
    assert who_sits(rematch(old)) == [CY, ANN]


@pytest.mark.parametrize(
    ("old", "words"),
    [
        (played_out(ANN, BO, terms=CONTEST), "no rematch"),
        (played_out(gone(ANN), BO, barred=marks(ANN)), "You were removed"),
        (played_out(BO, CY, guests=guests(Role.NEXT, ANN)), "`/golf start`"),
        (played_out(BO, latecomer(ANN)), "Only someone who was dealt in"),
    ],
)
def test_a_rematch_is_refused(old, words):
    with refused(words):
        rematch(old)


def test_seats_are_held_for_those_who_never_came_or_asked_unless_they_are_barred():
    waiting = guests(Role.NEXT, CY, DEE, EVE) + guests(Role.NO_SHOW, EVE, ANN)
    table = rematch(played_out(BO, "easy", guests=waiting, barred=marks(DEE)), BO)
    assert who_sits(table) == ["easy", BO, EVE, ANN, CY]
    assert table.present_seats == [seat(BO, is_host=True, wins=1)]


def test_someone_who_never_came_cannot_open_the_rematch():
    with refused("dealt in"):
        rematch(played_out(BO, "easy", guests=guests(Role.NO_SHOW, ANN)))


def test_no_computer_makes_room_while_a_seat_is_free():
    table = rematch(played_out(ANN, *["easy"] * 10, guests=guests(Role.NEXT, BO)))
    assert who_sits(table) == [*["easy"] * 10, ANN, BO]


@pytest.mark.parametrize(
    ("first", "waiting", "host", "others"),
    [
        (["easy", "hard"], guests(Role.NEXT, CY), 100, ["easy", 100, CY]),
        (["easy", BO], guests(Role.NEXT, CY, DEE), 100, [BO, 100, CY]),
        ([BO, EVE], guests(Role.NO_SHOW, CY, ANN), 100, [BO, EVE, 100]),
    ],
)
def test_at_a_full_table_computers_make_room_and_no_person_does(first, waiting, host, others):
    old = played_out(100, *first, *range(101, 110), guests=waiting)
    seated = who_sits(rematch(old, host))
    assert [each for each in seated if each not in range(101, 110)] == others and len(seated) == 12
