"""The computer players and the coach, under options that were declared after they were written."""

from dataclasses import dataclass, fields, replace
from random import Random

import pytest

from bot.computer import LEVELS, choose_move, strategies_of
from bot.computer.brain import brain_for
from bot.computer.coach import Report, hint, report, review
from bot.games import GAMES, Move, game_type
from bot.games.cards import JOKER
from bot.games.golf import Draw, Golf, GolfOptions, Replace, Source
from bot.games.options import option
from bot.games.palace import Palace, PalaceOptions
from tests.bot.computer.positions import golf, palace


@dataclass(frozen=True, slots=True)
class NewGolfOptions(GolfOptions):
    full_moon: bool = option(False, "Full moon", "A made-up rule")


@dataclass(frozen=True, slots=True)
class NewPalaceOptions(PalaceOptions):
    full_moon: bool = option(False, "Full moon", "A made-up rule")


class Howl(Move):
    """A kind of move that no computer player has met."""


def under_a_full_moon(view, **changes):
    kind = NewGolfOptions if view.game == "golf" else NewPalaceOptions
    return replace(view, options=kind(**view.options.as_dict(), full_moon=True), **changes)


def decisions_of_a_game(name, full_moon):
    if name == "golf":
        game = Golf(2, "moon", NewGolfOptions(holes=1, full_moon=full_moon))
    else:
        game = Palace(2, "moon", NewPalaceOptions(full_moon=full_moon))
    rng, decisions = Random(0), []
    while not game.over and len(decisions) < 80:
        view = game.view(game.to_act[0])
        decisions.append((view, choose_move(view, "random", rng)))
        game.play(view.seat, decisions[-1][1])
    return decisions


def as_released(view):
    kind = game_type(view.game).options_type
    return replace(view, options=kind(*(getattr(view.options, f.name) for f in fields(kind))))


@pytest.mark.parametrize("name", GAMES)
def test_a_brain_understands_only_options_that_are_declared(name):
    declared = {each.name for each in game_type(name).options_type.declared()}
    assert set(brain_for(name).understands) <= declared


@pytest.mark.parametrize("name", ["golf", "palace"])
def test_a_new_option_at_its_default_changes_no_hint_and_no_review(name):
    decisions = decisions_of_a_game(name, full_moon=False)
    before = [(as_released(view), move) for view, move in decisions]
    for (view, _), (old, _) in zip(decisions[::4], before[::4], strict=True):
        assert hint(view, Random(1)) == hint(old, Random(1))
    found, expected = review(decisions, Random(1)), review(before, Random(1))
    assert [each.cost for each in found] == [each.cost for each in expected] != []


@pytest.mark.parametrize("name", ["golf", "palace"])
def test_under_a_new_option_hard_plays_as_well_as_ever_and_the_coach_claims_nothing(name):
    decisions = decisions_of_a_game(name, full_moon=True)
    for view, _ in decisions[::4]:
        given = hint(view, Random(1))
        assert given.move == choose_move(as_released(view), "hard", Random(1))
        assert given.reason.endswith("That is a guess, as it has not learnt Full moon.")
    assert report(decisions, Random(1)) == Report(unknown_rules=("Full moon",))


def test_hard_makes_its_next_best_move_when_a_new_rule_forbids_the_best():
    view = golf("Q J ? / ? ? ?", "9 8 ? / ? ? ?", "4", drawn="K")
    best = choose_move(view, "hard", Random(0))
    assert best == Replace(3)
    rest = tuple(move for move in view.legal_moves if move != best)
    assert choose_move(under_a_full_moon(view, legal_moves=rest), "hard", Random(0)) == Replace(6)


def test_no_level_makes_a_move_that_a_new_rule_forbids():
    legal = (Draw(Source.STOCK), Howl())
    view = under_a_full_moon(golf("Q 7 ? / ? ? ?", "9 8 ? / ? ? ?", "Q"), legal_moves=legal)
    for level in LEVELS:
        assert choose_move(view, level, Random(0)) in legal
    assert choose_move(view, "hard", Random(0)) == Draw(Source.STOCK)


def test_hard_passes_over_a_kind_of_move_that_it_has_never_met():
    view = palace("5 10", "4", their_hand="A")
    view = under_a_full_moon(view, legal_moves=(Howl(), *view.legal_moves))
    assert str(choose_move(view, "hard", Random(0))) == "play 10"


def test_normal_moves_for_hard_when_a_new_rule_deals_a_card_that_it_has_never_met():
    view = under_a_full_moon(palace("5 9 K", "4", their_hand="A"), burnt=(JOKER,))
    assert str(hint(view, Random(0)).move) == "play 5"
    for name in strategies_of("palace"):
        assert choose_move(view, name, Random(0)) in view.legal_moves
