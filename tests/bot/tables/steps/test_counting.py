import pytest

from bot.results.outcome import Caveat, CountsAs, Finisher, Outcome
from bot.tables import Stakes
from bot.tables.steps import counting, seats
from tests.bot.tables.steps.builders import (
    ANN,
    BO,
    CY,
    NOW,
    finished,
    gone,
    latecomer,
    played_out,
    scored,
    under_way,
)

CAPPED, STAYED = Caveat.CAPPED, Caveat.STAYED


def test_the_outcome_counts_a_latecomers_seat_as_its_computers():
    finishers = (
        Finisher(0, ANN, "Player 11", None, 4, True, (0,), frozenset({1})),
        Finisher(1, BO, "Player 12", None, 1, False, (1,), frozenset({0})),
        Finisher(2, None, "Player 13", "easy", 2, False, (2,)),
        Finisher(3, None, "Computer hard", "hard", 3, False, (3,)),
    )
    outcome = counting.outcome(played_out(gone(ANN), BO, latecomer(CY), "hard"))
    assert outcome == Outcome(5, 1, "golf", "6 cards", NOW, CountsAs.RATED, True, finishers)
    assert not counting.outcome(finished(scored(ANN, BO))).complete


@pytest.mark.parametrize(
    ("table", "counts_as", "caveat"),
    [
        (played_out(ANN, "easy"), CountsAs.SOLO, None),
        (played_out(ANN, "easy", stakes=Stakes.HELPED), CountsAs.HINTED, None),
        (played_out(ANN, gone(BO), stakes=Stakes.FRIENDLY), CountsAs.FRIENDLY, None),
        (played_out(ANN, gone(BO), stakes=Stakes.RESTORED), CountsAs.UNRATED, Caveat.RESTORED),
        (played_out(ANN, gone(BO), unrated_pairs=((0, 1),)), CountsAs.UNRATED, CAPPED),
        (seats.give_to_computer(played_out(ANN, BO), 1), CountsAs.UNRATED, Caveat.UNOPPOSED),
    ],
)
def test_a_game_that_is_not_rated_has_no_rivals_and_says_why(table, counts_as, caveat):
    outcome = counting.outcome(table)
    assert outcome.counts_as is counts_as
    assert {(each.rivals, each.caveat) for each in outcome.people} == {(frozenset(), caveat)}


@pytest.mark.parametrize(
    ("table", "rivals", "caveats"),
    [
        (played_out(ANN, BO, CY), [{1, 2}, {0, 2}, {0, 1}], [None] * 3),
        (
            played_out(ANN, BO, CY, unrated_pairs=((0, 2),)),
            [{1}, {0, 2}, {1}],
            [CAPPED, None, CAPPED],
        ),
        (finished(under_way(ANN, BO, gone(CY))), [set(), set(), {0, 1}], [STAYED, STAYED, None]),
    ],
    ids=["all", "all but a pair at the daily limit", "only leavers, if there are no standings"],
)
def test_a_rated_game_counts_for(table, rivals, caveats):
    outcome = counting.outcome(table)
    assert outcome.counts_as is CountsAs.RATED
    assert [each.rivals for each in outcome.people] == rivals
    assert [each.caveat for each in outcome.people] == caveats
