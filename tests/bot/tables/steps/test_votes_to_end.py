import pytest

from bot.tables.steps import votes_to_end
from bot.tables.steps.votes_to_end import cast, drop_lapsed, has_voted
from tests.bot.tables.steps.builders import (
    ANN,
    BO,
    CY,
    NOW,
    STRANGER,
    away,
    dealt,
    latecomer,
    scored,
    seat,
    under_way,
    with_game,
)


def test_a_vote_is_one_persons_and_they_can_take_it_back():
    table = cast(under_way(ANN, BO), 1)
    assert table.seats == (seat(ANN), seat(BO, votes_to_end=True, voted_turn=2, touched=True))
    assert [has_voted(table, each) for each in (ANN, BO)] == [False, True]
    assert votes_to_end.withdraw(table, NOW, BO).seats[1] == seat(BO, touched=True)
    assert votes_to_end.withdraw(table, NOW, STRANGER) is table


@pytest.mark.parametrize(("present", "needed"), [(1, 1), (2, 2), (3, 2), (4, 3)])
def test_it_takes_most_of_those_who_are_present_and_were_dealt_in(present, needed):
    table = under_way(*range(100, 100 + present), away(ANN, votes_to_end=True), latecomer(BO))
    assert votes_to_end.votes_missing(table) == needed
    assert votes_to_end.votes_missing(cast(table, 0)) == needed - 1


def test_a_vote_lasts_one_round_of_turns():
    table = cast(under_way(ANN, BO, CY), 1)
    assert has_voted(drop_lapsed(table, with_game(table, turn=5)), BO)
    assert not has_voted(drop_lapsed(table, with_game(table, turn=6)), BO)


def test_a_vote_stored_without_its_turn_lapses_after_the_first_round():
    table = under_way(seat(ANN, votes_to_end=True), BO)
    assert has_voted(drop_lapsed(table, table), ANN)
    assert not has_voted(drop_lapsed(table, with_game(table, turn=3)), ANN)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (under_way(ANN, BO), under_way(ANN, away(BO))),
        (scored(ANN, BO), with_game(scored(ANN, BO), rounds=((0, 1), (5, 0)))),
        (dealt(ANN, BO, game="palace"), under_way(ANN, BO, game="palace")),
    ],
    ids=["its voter is away", "a hole is finished", "the opening is over"],
)
def test_a_vote_lapses_when(before, after):
    assert not has_voted(drop_lapsed(before, cast(after, 1)), BO)
