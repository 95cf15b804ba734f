from dataclasses import replace

import pytest

from bot.tables.model.seat import Ballot, Motion
from bot.tables.steps import kicks
from tests.bot.tables.steps.builders import (
    ANN,
    BO,
    CY,
    DEE,
    NOW,
    STRANGER,
    away,
    gone,
    latecomer,
    refused,
    seat,
    under_way,
    with_game,
)

IDLER = seat(BO, missed=1, timeouts=1)


def against(target, *voters):
    return tuple(Ballot(index, Motion.KICK, target, 2) for index in voters)


def test_a_moderator_removes_and_bars_anyone_at_once():
    table = kicks.kick(under_way(ANN, seat(BO, called=True)), NOW, STRANGER, 1, True)
    assert table.seats == (seat(ANN), gone(BO, removed=True, left_turn=2))
    assert table.is_barred(BO) and not table.is_barred(ANN)


@pytest.mark.parametrize("moderator", [False, True])
@pytest.mark.parametrize(
    ("target", "words"),
    [(0, "use `/leave`"), (1, "gone out"), (2, "aren't"), (3, "aren't"), (4, "aren't")],
)
def test_only_another_person_who_is_still_playing_can_be_removed(target, words, moderator):
    table = with_game(under_way(ANN, BO, gone(CY), "easy"), out=(1,))
    with refused(words):
        kicks.kick(table, NOW, ANN, target, moderator)


@pytest.mark.parametrize(
    ("table", "words"),
    [
        (under_way(gone(ANN), IDLER, CY), "Only its players or a moderator"),
        (under_way(latecomer(ANN), IDLER, CY), "dealt in"),
        (under_way(ANN, IDLER, CY, pause=60), "during a pause"),
        (under_way(ANN, seat(IDLER, called=True), CY), "called back"),
        (under_way(ANN, seat(BO, timeouts=2), CY), "let their last turn run out, or 3 in all"),
        (under_way(ANN, IDLER, away(CY)), "two missed turns in a row"),
    ],
)
def test_a_vote_to_remove_is_refused(table, words):
    with refused(words):
        kicks.kick(table, NOW, ANN, 1, False)


@pytest.mark.parametrize(
    "seats",
    [(ANN, IDLER, CY), (ANN, seat(BO, missed=2, timeouts=2)), (ANN, seat(BO, timeouts=3))],
    ids=["one miss and two voters", "two misses in a row", "three in all"],
)
def test_a_vote_is_taken_after(seats):
    assert kicks.kick(under_way(*seats), NOW, ANN, 1, False).ballots == against(1, 0)


@pytest.mark.parametrize(("others", "needed"), [(1, 1), (2, 2), (3, 2), (4, 3)])
def test_it_takes_most_of_the_others(others, needed):
    assert kicks.votes_missing(under_way(BO, *range(100, 100 + others)), 0) == needed


def test_votes_against_different_people_are_counted_apart():
    table = under_way(ANN, IDLER, seat(CY, missed=1), DEE, ballots=against(2, 0) + against(1, 3))
    assert kicks.accused(table) == [1, 2]
    assert kicks.votes_missing(table, 1) == 1
    assert kicks.tally_votes(table) == table


def test_a_majority_removes_its_target_and_the_targets_own_ballots():
    to_pause = Ballot(0, Motion.PAUSE, 1, 2)
    cast = (*against(1, 0, 3), *against(2, 1), to_pause)
    table = kicks.tally_votes(under_way(ANN, IDLER, seat(CY, missed=1), DEE, ballots=cast))
    assert [each.removed for each in table.seats] == [False, True, False, False]
    assert table.ballots == (to_pause,)


@pytest.mark.parametrize(
    ("target", "out"),
    [(seat(BO, timeouts=1), ()), (gone(IDLER), ()), (IDLER, (1,))],
    ids=["moves", "leaves", "goes out"],
)
def test_the_votes_are_dropped_when_their_target(target, out):
    table = with_game(under_way(ANN, target, CY, ballots=against(1, 0, 2)), out=out)
    assert kicks.tally_votes(table) == replace(table, ballots=())
