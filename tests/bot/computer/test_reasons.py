"""Every kind of reason is true of its position, under every option."""

import re
from dataclasses import replace
from functools import cache
from itertools import product
from random import Random

import pytest

from bot.computer import choose_move
from bot.computer.brain import Brain, brain_for
from bot.computer.coach import hint, report
from bot.computer.golf import advice as golf
from bot.computer.golf.judge import TAKE, is_opening
from bot.computer.palace import advice as palace
from bot.computer.palace.reasons import StrongerTable
from bot.computer.reason import Reason
from bot.games import Card, Rank, Suit, game_type
from bot.games.cards import RANKS
from bot.games.golf import Replace
from bot.games.palace import Play, Ready
from tests.bot.computer import claims_golf, claims_palace
from tests.bot.computer.playing import GOLF_LATER, PALACE_LATER, moments
from tests.bot.computer.positions import palace as palace_view
from tests.bot.computer.test_house_rules import under_a_full_moon
from tests.bot.games.golf.positions import position as golf_position
from tests.bot.games.palace.positions import PLAIN, position
from tests.bot.games.text import play
from tests.support.mixtures import random_options
from tests.support.pseudo_language import Pseudo, spliced, untranslated

ADVICE = {"golf": golf, "palace": palace}
CLAIMS = {"golf": claims_golf, "palace": claims_palace}
LONGEST_HINT = 140

in_some_games_or_all = pytest.mark.parametrize(
    "every", [pytest.param(13, id="some"), pytest.param(1, id="all", marks=pytest.mark.long)]
)


def every_set_of_options(name):
    """Each layout with each mix of the switches trained under, then mixtures of all the options."""
    kind, rng = game_type(name).options_type, Random(0)
    switches = [each.name for each in kind.declared() if not each.choices]
    switches = switches[: 6 if name == "palace" else 4]
    mixes = [
        dict(zip(switches, on, strict=True)) for on in product((False, True), repeat=len(switches))
    ]
    drawn = [random_options(name, rng) for _ in range(40)]
    assert set().union(*drawn) == {each.name for each in kind.declared()}
    if name == "palace":
        return [*mixes, *drawn, *[PALACE_LATER] * 6]
    layouts = [{**mix, "cards": cards} for cards in (4, 6, 8, 9) for mix in mixes]
    later = [{**GOLF_LATER, "cards": cards} for cards in (4, 9) * 6]
    return [
        {name: value for name, value in options.items() if name != "packs"} | {"holes": 1}
        for options in [*layouts, *drawn, *later]
    ]


@cache
def positions(name, every):
    """From a game under every nth set of options: its start, its end, and some turns between."""
    rng, found = Random(0), []
    for number, options in list(enumerate(every_set_of_options(name)))[::every]:
        if name == "golf" and number % 5 == 0:
            options = {**options, "packs": 3}
        table = (name, rng.choice([2, 2, 3, 6]), options)
        played = [(g.copy(), seat) for g, seat, _ in moments(table, str(number), "easy")]
        found += [played[0], *rng.sample(played, 5), *played[-4:]]
    if name == "golf":  # Rare: a queen for a jack, whose chance of a pair is gone.
        game = golf_position("J K / (5) K", "J J / J 4", stock="Q 3", four_pairs=True)
        found.append((play(game, "draw stock"), 0))
    return found


@cache
def advised(name, every):
    """Each position with each legal move, which covers whatever `hard` might choose there."""
    found = []
    for game, seat in positions(name, every):
        view = game.view(seat)
        opening = name == "golf" and is_opening(view)
        for move in [choose_move(view, "hard", Random())] if opening else view.legal_moves:
            found.append((game, seat, move, ADVICE[name].reasons(view, move)))
    return found


def kinds(name):
    return {kind for kind in Reason.__subclasses__() if kind.__module__.split(".")[2] == name}


@pytest.mark.parametrize("name", ADVICE)
@in_some_games_or_all
def test_every_reason_is_true_and_no_cost_goes_unsaid(name, every):
    position = cache(CLAIMS[name].Position)
    for game, seat, move, reasons in advised(name, every):
        faults = CLAIMS[name].faults(reasons, position(game, seat), move)
        assert not faults, (move, game.view(seat))


@pytest.mark.long
@pytest.mark.parametrize("name", ADVICE)
def test_every_kind_of_reason_is_met(name):
    met = {type(reason) for *_, reasons in advised(name, 1) for reason in reasons}
    assert kinds(name) - met == ({StrongerTable} if name == "palace" else set())


@pytest.mark.long
def test_a_table_is_called_stronger_only_if_its_cards_fit_more_often():
    met = set()
    for game, seat in positions("palace", 1):
        if (view := game.view(seat)).opening:
            held, shown = ([c.rank for c in each] for each in (view.hand, view.seats[seat].face_up))
            reason = palace.to_start_with(view, held, shown)
            assert claims_palace.holds(reason, claims_palace.Position(game, seat), Ready())
            met.add(type(reason))
    assert StrongerTable in met


@pytest.mark.parametrize("name", ADVICE)
@in_some_games_or_all
def test_a_hint_is_two_whole_sentences_or_more_and_is_short(name, every):
    for game, seat, move, _ in advised(name, every):
        said = ADVICE[name].explain(game.view(seat), move)
        assert len(said) <= LONGEST_HINT, said
        assert re.fullmatch(r"[A-Z][^.]+\.( [A-Z][^.]+\.)+", said)


@in_some_games_or_all
def test_a_discard_that_is_taken_goes_where_the_hint_said(every):
    for game, seat, move, reasons in advised("golf", every):
        if move == TAKE:
            after = game.copy()
            after.play(seat, move)
            assert choose_move(after.view(seat), "hard", Random()) == Replace(reasons[0].position)


@in_some_games_or_all
def test_a_hint_in_four_card_golf_has_no_figure_or_card_but_the_one_in_sight(every):
    rng = Random(0)
    for game, seat, move, _ in advised("golf", every):
        view = game.view(seat)
        if view.options.memory and not is_opening(view):
            in_sight = (view.drawn or view.discards[-1]).rank
            other = tuple(card and Card(rng.choice(RANKS), Suit.CLUBS) for card in view.known[seat])
            known = (*view.known[:seat], other, *view.known[seat + 1 :])
            for each in view, replace(view, known=known):
                said = re.sub(r"[pP]osition \d", "", golf.explain(each, move))
                named = re.findall(r"\d+|\b(?:jack|queen|king|ace|joker)\b", said)
                assert set(named) <= {in_sight.definite.removeprefix("the ")}, said


def all_that_the_coach_says(monkeypatch):
    for name, advice in ADVICE.items():
        yield from (
            advice.explain(game.view(seat), move) for game, seat, move, _ in advised(name, 1)
        )
    jacks = position("J J J 4", PLAIN, PLAIN, PLAIN, skip_on="J", skip_each=True)
    yield ADVICE["palace"].explain(jacks.view(0), Play(Rank.JACK, 3))
    reviewed = [
        [(game.view(seat), move) for game, seat, move, _ in advised("golf", 1)[:100]],
        [(game.view(seat), Ready()) for game, seat in positions("palace", 1) if not game.under_way],
        *([(palace_view("5 10", pile, their_hand="A"), Play(Rank.FIVE))] for pile in ("4", "")),
    ]
    for decisions in reviewed:
        for each in report(decisions, Random(0)).mistakes:
            yield from (each.when, each.played, each.better, each.cost, each.why, each.knew)
    view = palace_view("5 10", "4", their_hand="A")
    yield hint(under_a_full_moon(view), Random(0)).reason
    monkeypatch.setattr("bot.computer.coach.brain_for", lambda game: Brain(brain_for(game).normal))
    yield hint(view, Random(0)).reason


@pytest.mark.long
def test_all_that_the_coach_says_is_translated_and_no_sentence_is_spliced(monkeypatch):
    voice = Pseudo()
    for words in set(all_that_the_coach_says(monkeypatch)):
        said = voice.say(words)
        assert not untranslated(said, ["Full moon"]) and not spliced(said), said
    assert voice.unsaid("bot/computer") == []
