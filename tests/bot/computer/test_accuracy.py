from itertools import pairwise
from random import Random
from statistics import fmean

import pytest

from benchmarks.accuracy import BEST_FIRST, accuracies
from bot.computer.coach import Report, grades, report
from bot.games import new_game
from bot.games.golf import Discard, Replace
from bot.games.palace import PickUp, Ready
from tests.bot.computer.playing import TABLES, moments, table_id
from tests.bot.computer.positions import golf, palace
from tests.bot.games.hidden import rearranged


@pytest.mark.long
@pytest.mark.parametrize(("name", "options"), [("golf", {"holes": 1}), ("palace", {})])
def test_accuracy_ranks_the_levels_in_their_order(name, options):
    means = [
        fmean(accuracies(name, options, level, games=2 if level == "hard" else 20))
        for level in BEST_FIRST
    ]
    assert all(better > worse for better, worse in pairwise(means)), means


@pytest.mark.parametrize("table", [TABLES[0], TABLES[5], TABLES[10]], ids=table_id)
def test_accuracy_is_the_same_whatever_the_hidden_cards_were_and_whenever_it_is_asked_for(table):
    rng, decisions, twins = Random(0), [], []
    for game, seat, move in moments(table, "luck", "easy"):
        if seat == 0:
            decisions.append((game.view(0), move))
            twins.append((rearranged(game, 0, rng).view(0), move))
    first, second = report(decisions, Random(1)), report(twins, Random(2))
    assert (first.accuracy, first.choices) == (second.accuracy, second.choices)
    assert 0 < first.accuracy < 1


def test_the_best_move_gets_full_marks_and_a_blunder_next_to_none():
    view = golf("Q 7 ? / ? ? ?", "9 8 ? / ? ? ?", "4", drawn="Q")
    best, blunder = grades([(view, Replace(4)), (view, Discard())])
    assert best == 1
    assert blunder < 0.05


def test_moves_that_were_forced_or_blind_give_no_accuracy():
    forced = (palace("4 5", "K", their_hand="9"), PickUp())
    assert report([forced], Random(0)) == Report(accuracy=None, choices=0)
    opening = new_game("golf", 2, "a").view(0)
    assert grades([(opening, opening.legal_moves[0])]) == []


def test_palaces_swaps_are_one_choice_however_many_they_took():
    game, decisions = new_game("palace", 2, "a"), []
    for move in *[None] * 3, Ready():
        view = game.view(0)
        decisions.append((view, move or view.legal_moves[0]))
        game.play(0, decisions[-1][1])
    assert len(grades(decisions)) == 1
