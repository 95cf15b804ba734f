"""Nobody profits in a tournament, and the search would notice if somebody could."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

pytest.importorskip("bot.contests.tournament")

from bot.contests.tournament import scoring, steps, tournament
from bot.contests.tournament.parts import EntrantState
from bot.contests.tournament.tournament import Tournament
from bot.tables.steps import ending, placing
from tests.trials.fair_play.rules_out import AT_TABLES, RuleOut
from tests.trials.fair_play.search import first_seed_showing, play_seed, seeds
from tests.trials.fair_play.tournaments import play_tournament

_join, _call_off, _standings = steps.join, steps.call_off, scoring.standings
_ask_to_end = ending.ask_to_end


def _join_after_managing(cup, *args):
    return _join(replace(cup, rulings=()), *args)


def _moderator_stops_one_game(table, now, actor):
    if actor.is_moderator and table.find_seat(actor.id) is None:
        return ending.stop(table, now, actor.id)
    return _ask_to_end(table, now, actor)


def _call_off_and_stop(cup, now, cause):
    return _call_off(steps._stop_matches(cup, cup.unfinished), now, cause)


def _everyone_came(players, tables):
    return _standings(players, ([each._replace(came=True) for each in t] for t in tables))


def _first_place(cup):
    return [each.player for each in cup.standings if each.place == 1]


POWER = "a player has power over a tournament"
ALWAYS_TAKEN_OUT = "a player cannot manage it"
RULES_OUT = {
    ALWAYS_TAKEN_OUT: RuleOut(Tournament, "has_player", lambda cup, player: False, POWER),
    "whoever managed it cannot join": RuleOut(steps, "join", _join_after_managing, POWER),
    "no moderator stops one game": RuleOut(ending, "ask_to_end", _moderator_stops_one_game, POWER),
    "no game gives way": AT_TABLES["5 no game gives way"],
    "a game under way goes on": RuleOut(steps, "call_off", _call_off_and_stop, "does not go on"),
    "points already won stay": RuleOut(
        steps,
        "EntrantState",
        SimpleNamespace(**EntrantState.__members__ | {"BARRED": EntrantState.REMOVED}),
        "points already won are lost",
    ),
    "a removal outlasts being forgotten": RuleOut(
        steps, "is_mark_of", lambda mark, user_id: False, "a removal does not hold"
    ),
    "whoever played ranks above whoever never came": RuleOut(
        tournament, "standings", _everyone_came, "someone who never came ranks"
    ),
    "a stop is no draw for whoever never came": RuleOut(
        tournament, "_had_gone", placing.forfeits, "points are (gained|taken)"
    ),
    "only someone who played wins": RuleOut(
        Tournament, "winners", property(_first_place), "won without playing"
    ),
    "a title takes four people": RuleOut(Tournament, "has_title", True, "from too few"),
}


@pytest.mark.parametrize("count", [25, pytest.param(250, marks=pytest.mark.long)])
def test_nobody_profits(count):
    for seed in seeds(count):
        play_seed(play_tournament, seed)


@pytest.mark.parametrize(
    "rule",
    [
        pytest.param(rule, marks=() if rule == ALWAYS_TAKEN_OUT else pytest.mark.long)
        for rule in RULES_OUT
    ],
)
def test_the_old_exploit_is_found_when_a_rule_is_taken_out(monkeypatch, rule):
    owner, name, instead, exploit = RULES_OUT[rule]
    monkeypatch.setattr(owner, name, instead)
    assert first_seed_showing(play_tournament, exploit) is not None
