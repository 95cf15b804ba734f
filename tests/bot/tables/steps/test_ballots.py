import pytest

from bot.tables import Standing
from bot.tables.model.stage import Ballot, Motion
from bot.tables.steps import ballots
from tests.bot.tables.steps.builders import (
    ANN,
    BO,
    CY,
    DEE,
    EVE,
    NOW,
    away,
    dealt,
    gone,
    latecomer,
    refused,
    taking_part,
    under_way,
    with_game,
)

END, KICK, PAUSE, RESUME = Motion


@pytest.mark.parametrize("first", [ANN, away(ANN), gone(ANN)])
def test_a_latecomer_never_has_a_vote(first):
    table = under_way(first, latecomer(BO))
    with refused("people who were dealt in"):
        ballots.voter(table, BO)


def test_the_voters_are_those_dealt_in_who_are_present_even_if_they_have_yet_to_take_part():
    table = dealt(taking_part(ANN), "easy", BO, away(CY), gone(DEE), latecomer(EVE))
    assert (ballots.voters(table), ballots.voter(table, BO)) == ([0, 2], 2)


@pytest.mark.parametrize(("present", "most"), [(1, 1), (2, 2), (3, 2), (4, 3)])
def test_it_takes_everyone_present_to_end_or_play_on_and_most_to_pause_or_remove(present, most):
    table = under_way(away(ANN), *range(100, 100 + present), latecomer(BO))
    missing = [ballots.votes_missing(table, motion) for motion in (END, RESUME, PAUSE)]
    assert missing == [present, present, most]
    assert ballots.votes_missing(ballots.cast(table, 1, END), END) == present - 1
    assert ballots.votes_missing(table.with_seat(0, standing=Standing.IN), KICK, 0) == most


def test_a_seat_has_one_ballot_for_each_motion():
    table = ballots.cast(under_way(ANN, BO, CY), 0, KICK, 1)
    table = ballots.cast(ballots.cast(table, 0, PAUSE, 60), 1, KICK, 2)
    table = ballots.cast(table, 0, KICK, 2)
    assert ballots.cast_for(table, KICK) == [Ballot(1, KICK, 2, 2), Ballot(0, KICK, 2, 2)]
    assert ballots.cast_for(table, PAUSE) == [Ballot(0, PAUSE, 60, 2)]


def test_withdrawing_takes_back_only_ones_own_ballot_for_that_motion():
    cast = Ballot(0, KICK, 2, 2), Ballot(0, PAUSE, 60, 2), Ballot(1, KICK, 2, 2)
    table = under_way(ANN, BO, CY, ballots=cast)
    assert ballots.withdraw(table, NOW, ANN, KICK).ballots == cast[1:]
    assert ballots.withdraw(table, NOW, CY, KICK) is table


def test_a_ballot_lasts_one_round_of_turns_and_only_while_its_voter_is_present():
    cast = Ballot(0, PAUSE, 60, 7), Ballot(1, PAUSE, 60, 6), Ballot(2, PAUSE, 60, 10)
    table = with_game(under_way(ANN, BO, away(CY), ballots=cast), turn=10)
    assert ballots.drop_stale(table).ballots == cast[:1]
