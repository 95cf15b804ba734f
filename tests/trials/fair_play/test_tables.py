"""Nobody profits at a table, and the search would notice if somebody could."""

import pytest

from tests.trials.fair_play.rules_out import AT_TABLES
from tests.trials.fair_play.search import first_seed_showing, play_seed, seeds
from tests.trials.fair_play.tables import play_series

ALWAYS_TAKEN_OUT = "3 leaving is losing"


@pytest.mark.parametrize("count", [100, pytest.param(1000, marks=pytest.mark.long)])
def test_nobody_profits(count):
    for seed in seeds(count):
        play_seed(play_series, seed)


@pytest.mark.parametrize(
    "rule",
    [
        pytest.param(rule, marks=() if rule == ALWAYS_TAKEN_OUT else pytest.mark.long)
        for rule in AT_TABLES
    ],
)
def test_the_old_exploit_is_found_when_a_rule_is_taken_out(monkeypatch, rule):
    owner, name, instead, exploit = AT_TABLES[rule]
    monkeypatch.setattr(owner, name, instead)
    assert first_seed_showing(play_series, exploit) is not None
