from dataclasses import replace

import pytest

from bot.tables import Ending, Pace, Status
from bot.tables.steps import ending, votes_to_end
from bot.tables.steps.ending import ask_to_end, end, give_way
from tests.bot.tables.steps.builders import (
    ANN,
    BO,
    CY,
    NOW,
    OPENED,
    PLAYED_THROUGH,
    STRANGER,
    away,
    dealt,
    excused,
    gone,
    latecomer,
    lobby_of,
    refused,
    scored,
    under_way,
    with_game,
)

FINISHED, CLOSED = Status.FINISHED, Status.CLOSED
IDLE_AT = OPENED + 15 * 60


def test_a_table_that_ends_notes_how_and_when_and_has_no_deadline():
    table = lobby_of(ANN, BO)
    closed = replace(table, status=CLOSED, ending=Ending.IDLE, ended_at=NOW, deadline=None)
    assert end(table, NOW, Ending.IDLE) == closed


@pytest.mark.parametrize(
    ("how", "by", "status"),
    [
        (Ending.IDLE, None, FINISHED),
        (Ending.DESERTED, None, FINISHED),
        (Ending.ENDED, ANN, FINISHED),
        (Ending.ENDED, STRANGER, CLOSED),
        (Ending.REMOVED, None, CLOSED),
    ],
)
def test_alone_a_game_cut_short_counts_if_it_is_ones_own_doing_and_cards_were_seen(how, by, status):
    assert end(under_way(ANN, "easy"), NOW, how, by).status is status
    assert end(dealt(ANN, "easy"), NOW, how, by).status is CLOSED


@pytest.mark.parametrize(
    ("seats", "status"),
    [((ANN, "easy"), FINISHED), ((excused(ANN), "easy"), CLOSED), ((excused(ANN), BO), FINISHED)],
)
def test_a_game_played_to_its_end_counts_unless_its_one_person_was_excused(seats, status):
    assert end(with_game(scored(*seats), to_act=()), NOW, Ending.PLAYED).status is status


@pytest.mark.parametrize(
    ("table", "status"),
    [
        (scored(ANN, BO), FINISHED),
        (under_way(ANN, BO), CLOSED),
        (under_way(ANN, gone(BO)), FINISHED),
        (dealt(ANN, away(BO)), CLOSED),
    ],
)
def test_with_no_standings_a_game_counts_only_if_someone_took_part_and_left(table, status):
    assert end(table, NOW, Ending.ENDED).status is status


def test_the_host_or_a_moderator_closes_a_lobby():
    table = lobby_of(ANN, BO)
    assert ask_to_end(table, NOW, ANN, False).ending is Ending.ENDED
    assert ask_to_end(table, NOW, STRANGER, True).ending is Ending.ENDED
    with refused("Only the host can close"):
        ask_to_end(table, NOW, BO, False)


def test_a_moderator_ends_a_game_alone_only_while_they_have_no_seat():
    table = scored(ANN, BO, gone(CY))
    for user_id in (STRANGER, CY):
        assert ask_to_end(table, NOW, user_id, True).ending is Ending.ENDED
    assert ask_to_end(table, NOW, BO, True) == votes_to_end.cast(table, 1)


@pytest.mark.parametrize(
    ("table", "user_id", "words"),
    [
        (scored(ANN, BO), STRANGER, "Only its players or a moderator"),
        (scored(ANN, gone(BO)), BO, "You left"),
        (scored(ANN, latecomer(BO)), BO, "dealt in"),
        (scored(ANN, BO, event=PLAYED_THROUGH), ANN, "played to its end"),
        (scored(ANN, away(BO, called=True)), ANN, "They have until <t:1060:f>"),
    ],
)
def test_asking_to_end_is_refused(table, user_id, words):
    with refused(words):
        ask_to_end(table, NOW, user_id, False)


def test_a_game_ends_when_most_of_those_present_ask():
    table = ask_to_end(scored(ANN, BO, CY), NOW, ANN, False)
    assert table.is_open
    assert ask_to_end(table, NOW, CY, False).ending is Ending.ENDED


def test_the_host_alone_may_call_off_a_game_whose_cards_nobody_has_seen():
    assert ask_to_end(dealt(ANN, BO), NOW, ANN, False).status is CLOSED
    assert ask_to_end(dealt(ANN, BO), NOW, BO, False).is_open


@pytest.mark.parametrize(
    ("seats", "how"),
    [
        ((ANN, gone(BO)), Ending.CLAIMED),
        ((ANN, away(BO), latecomer(CY)), Ending.CLAIMED),
        ((ANN, BO), Ending.ENDED),
        ((ANN, "easy"), Ending.ENDED),
        ((ANN, excused(BO)), Ending.ENDED),
        ((latecomer(ANN), gone(BO), gone(CY)), Ending.ENDED),
    ],
)
def test_the_last_person_present_claims_the_win_from_those_who_left(seats, how):
    table = ending.end_by_consent(scored(*seats), NOW)
    assert (table.ending, table.status) == (how, FINISHED)


@pytest.mark.parametrize(
    "table",
    [
        under_way(away(ANN), away(BO)),
        under_way(ANN, "easy", pause=60),
        under_way(ANN, gone(BO), pace=Pace.SLOW),
    ],
    ids=["nobody is there", "one person paused it", "one person plays slowly"],
)
def test_a_table_gives_way_after_15_idle_minutes_if(table):
    assert give_way(table, IDLE_AT).ending is Ending.GAVE_WAY
    for left, minutes in ((0.5, 1), (59, 1), (60, 2), (899, 15)):
        with refused(f"table of Golf. It gives way if it stays idle for {minutes} min more"):
            give_way(table, IDLE_AT - left)


@pytest.mark.parametrize(
    ("table", "words"),
    [
        (lobby_of(ANN, pace=Pace.SLOW), "You can `/join` it"),
        (under_way(ANN, "easy"), "Wait for it to end"),
        (under_way(ANN, BO, pause=60), "Wait for it to end"),
        (under_way(ANN, away(BO), pace=Pace.SLOW), "Wait for it to end"),
    ],
)
def test_any_other_table_never_gives_way(table, words):
    with refused(words):
        give_way(table, IDLE_AT)


def test_alone_giving_way_is_a_loss_only_if_it_is_to_ones_own_new_table():
    table = under_way(away(ANN), "easy")
    assert [give_way(table, IDLE_AT, to).status for to in (ANN, BO)] == [FINISHED, CLOSED]
