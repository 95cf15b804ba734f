import pytest

from bot.tables import (
    Actor,
    Stakes,
)
from bot.tables.model.seat import Role
from bot.tables.model.stage import Ballot, Motion, Pause, Recall
from bot.tables.steps import ballots, kicks
from tests.bot.tables.steps.builders import (
    ANN,
    BO,
    CY,
    DEE,
    MODERATOR,
    NOW,
    PLAYED_THROUGH,
    away,
    gone,
    latecomer,
    refused,
    seat,
    substitute,
    taking_part,
    under_way,
    with_game,
)

IDLER = seat(BO, missed=1, timeouts=1)


def against(target, *voters):
    return tuple(Ballot(index, Motion.KICK, target, 2) for index in voters)


@pytest.mark.parametrize(
    ("stakes", "actor"),
    [(Stakes.RATED, MODERATOR), (Stakes.FRIENDLY, MODERATOR), (Stakes.FRIENDLY, Actor(ANN))],
)
def test_whoever_is_in_charge_gives_the_seat_to_a_computer_at_once_and_is_named(stakes, actor):
    table = kicks.kick(under_way(ANN, seat(BO, wins=2), stakes=stakes), NOW, actor, 1)
    assert table.seats == (taking_part(ANN), substitute())
    assert table.is_barred(BO) and not table.is_barred(ANN)
    assert table.has_role(actor.id, Role.REMOVER)


def test_in_a_rated_game_a_host_who_is_a_moderator_too_has_only_a_vote():
    actor = Actor(ANN, is_moderator=True)
    assert kicks.kick(under_way(ANN, IDLER, CY), NOW, actor, 1).ballots == against(1, 0)
    with refused("A vote can remove only"):
        kicks.kick(under_way(ANN, BO, CY), NOW, actor, 1)


def test_a_friendly_tables_host_removes_even_someone_who_has_gone_out():
    table = with_game(under_way(ANN, BO, CY, stakes=Stakes.FRIENDLY), out=(1,))
    assert kicks.kick(table, NOW, Actor(ANN), 1).is_barred(BO)


def test_no_moderator_removes_anyone_from_a_tournaments_game():
    with refused("A tournament's game goes on"):
        kicks.kick(under_way(ANN, BO, terms=PLAYED_THROUGH), NOW, MODERATOR, 1)


@pytest.mark.parametrize("moderator", [False, True])
@pytest.mark.parametrize(
    ("target", "words"),
    [(0, "use `/leave`"), (1, "gone out"), (2, "aren't"), (3, "aren't"), (4, "aren't")],
)
def test_only_another_person_who_is_still_playing_can_be_removed(target, words, moderator):
    table = with_game(under_way(ANN, BO, gone(CY), "easy"), out=(1,))
    with refused(words):
        kicks.kick(table, NOW, Actor(ANN, moderator), target)


@pytest.mark.parametrize(
    ("table", "words"),
    [
        (under_way(gone(ANN), IDLER, CY), "Only its players, or a moderator"),
        (under_way(latecomer(ANN), IDLER, CY), "dealt in"),
        (under_way(ANN, IDLER, CY, hold=Pause(60)), "during a pause"),
        (under_way(ANN, IDLER, CY, hold=Recall({1})), "called back"),
        (under_way(ANN, seat(BO, timeouts=2), CY), "let their last turn run out, or 3 in all"),
        (under_way(ANN, IDLER, away(CY)), "two missed turns in a row"),
    ],
)
def test_a_vote_to_remove_is_refused(table, words):
    with refused(words):
        kicks.kick(table, NOW, Actor(ANN), 1)


@pytest.mark.parametrize(
    "players",
    [(ANN, IDLER, CY), (ANN, seat(BO, missed=2, timeouts=2)), (ANN, seat(BO, timeouts=3))],
    ids=["one miss and two voters", "two misses in a row", "three in all"],
)
def test_a_vote_is_taken_after(players):
    assert kicks.kick(under_way(*players), NOW, Actor(ANN), 1).ballots == against(1, 0)


def test_votes_against_different_people_are_counted_apart():
    table = under_way(ANN, IDLER, seat(CY, missed=1), DEE, ballots=against(2, 0) + against(1, 3))
    assert kicks.accused(table) == [1, 2]
    assert ballots.votes_missing(table, Motion.KICK, 1) == 1
    assert kicks.tally_votes(table) == table


def test_a_majority_makes_its_target_leave_and_drops_the_targets_own_ballots():
    to_pause = Ballot(0, Motion.PAUSE, 1, 2)
    cast = (*against(1, 0, 3), *against(2, 1), to_pause)
    table = kicks.tally_votes(under_way(ANN, IDLER, seat(CY, missed=1), DEE, ballots=cast))
    assert (table.seats[1], table.is_barred(BO)) == (gone(IDLER, left_turn=2), True)
    assert table.ballots == (to_pause,)


@pytest.mark.parametrize(
    ("target", "out"),
    [(seat(BO, timeouts=1), ()), (gone(IDLER), ()), (IDLER, (1,))],
    ids=["moves", "leaves", "goes out"],
)
def test_the_votes_are_dropped_when_their_target(target, out):
    table = with_game(under_way(ANN, target, CY, ballots=against(1, 0, 2)), out=out)
    assert kicks.tally_votes(table) == table.with_stage(ballots=())
