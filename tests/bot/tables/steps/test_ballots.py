from bot.tables.model.seat import Ballot, Motion
from bot.tables.steps import ballots
from tests.bot.tables.steps.builders import (
    ANN,
    BO,
    CY,
    NOW,
    away,
    latecomer,
    refused,
    under_way,
    with_game,
)

KICK, PAUSE = Motion.KICK, Motion.PAUSE


def test_a_latecomer_has_a_vote_only_when_nobody_dealt_in_is_present():
    assert ballots.voter(under_way(ANN, BO), BO) == 1
    assert ballots.voter(under_way(away(ANN), latecomer(BO)), BO) == 1
    with refused("people who were dealt in"):
        ballots.voter(under_way(ANN, latecomer(BO)), BO)


def test_a_seat_has_one_ballot_for_each_motion_and_casting_one_is_taking_part():
    table = ballots.cast(under_way(ANN, BO, CY), 0, KICK, 1)
    table = ballots.cast(ballots.cast(table, 0, PAUSE, 60), 1, KICK, 2)
    table = ballots.cast(table, 0, KICK, 2)
    assert ballots.cast_for(table, KICK) == [Ballot(1, KICK, 2, 2), Ballot(0, KICK, 2, 2)]
    assert ballots.cast_for(table, PAUSE) == [Ballot(0, PAUSE, 60, 2)]
    assert [each.touched for each in table.seats] == [True, True, False]


def test_withdrawing_takes_back_only_ones_own_ballot_for_that_motion():
    cast = Ballot(0, KICK, 2, 2), Ballot(0, PAUSE, 60, 2), Ballot(1, KICK, 2, 2)
    table = under_way(ANN, BO, CY, ballots=cast)
    assert ballots.withdraw(table, NOW, ANN, KICK).ballots == cast[1:]
    assert ballots.withdraw(table, NOW, CY, KICK) is table


def test_a_ballot_lasts_one_round_of_turns_and_only_while_its_voter_is_present():
    cast = Ballot(0, PAUSE, 60, 7), Ballot(1, PAUSE, 60, 6), Ballot(2, PAUSE, 60, 10)
    table = with_game(under_way(ANN, BO, away(CY), ballots=cast), turn=10)
    assert ballots.drop_stale(table).ballots == cast[:1]
