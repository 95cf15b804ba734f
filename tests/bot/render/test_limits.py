"""Every text fits Discord, and a phone, at the largest tables with the longest names."""

import re
import subprocess
import sys
from dataclasses import replace
from itertools import islice

import pytest

from bot import render
from bot.games import GAMES, game_type
from bot.games.cards import packs
from bot.render import Player
from bot.render.text import PHONE_COLUMNS, length
from bot.render.user_text import width_of
from tests.bot.render.tables import cards, played_until, positions

LONG_NAMES = pytest.mark.parametrize("letters", ["*", "@", "𝕎", "😀", "א*", "ﷺ"])


def crowd(letters, count):
    return [Player(chr(0x10400 + i) + (letters * 31)[:31], note="away") for i in range(count)]


def check_public(view, players):
    assert length(render.alt_text(view, players)) <= 1024
    assert length(render.details(view, players)) <= 3800
    assert length(render.caption(view, players)) <= 2900
    table = render.table_text(view, players)
    assert 0 < length(table) <= 2900
    for pictured in (True, False):
        result = render.result_text(view, players, pictured=pictured)
        assert 0 < length(result) <= 2000
        for block in re.findall("```(.*?)```", table + result, re.DOTALL):
            assert max(map(width_of, block.splitlines())) <= PHONE_COLUMNS


def check_private(view, players):
    assert not re.search("[♠♥♦♣](?!\ufe0e)", render.prompt(view, players))
    assert 0 < length(render.prompt(view, players)) <= 1500
    assert length(render.news(view, players)) <= 2000
    labels = [render.move_label(view, move) for move in view.legal_moves]
    assert all(0 < length(label) <= 80 for label in labels)
    assert len(set(labels)) == len(labels)


@pytest.fixture(scope="module")
def last_hole_of_eighteen():
    game = played_until(
        lambda view: view.hole == 17 and view.turns == 11, "golf", 12, cards=9, holes=18
    )
    return game.view(game.to_act[0])


@LONG_NAMES
@pytest.mark.parametrize("over", [False, True])
def test_twelve_at_nine_card_golf_fit(last_hole_of_eighteen, letters, over):
    layouts = (cards("10♠ " * 9),) * 12
    view = replace(
        last_hole_of_eighteen,
        layouts=layouts,
        holes=((-20, *[90] * 11),) * (17 + over),
        last_hole=replace(last_hole_of_eighteen.last_hole, layouts=layouts),
        ended_by=3,
        to_act=() if over else last_hole_of_eighteen.to_act,
    )
    check_public(view, crowd(letters, 12))
    check_private(view, crowd(letters, 12))


@LONG_NAMES
def test_ten_at_palace_with_a_hand_of_eighty_fit(letters):
    players = crowd(letters, 10)
    game = played_until(lambda view: len(view.pile) > 2, "palace", 10)
    view = game.view(game.to_act[0])
    wordy = view.events[-1]._replace(cards=cards("10♠ " * 8), reversed=True, skipped=1, burnt=True)
    view = replace(view, hand=tuple(sorted(packs(2)[:80])), events=(wordy,) * 12)
    check_public(view, players)
    check_private(view, players)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("golf", {"cards": 4, "holes": 2}),
        ("golf", {"holes": 2, "last_turn": True, "jokers": True}),
        ("golf", {"cards": 8, "holes": 2}),
        ("golf", {"cards": 9, "holes": 1, "forced_flip": True}),
        ("palace", {}),
        (
            "palace",
            {"reverse_fives": True, **game_type("palace").options_type.presets["pub rules"]},
        ),
    ],
)
def test_every_position_of_a_game_has_its_texts(name, options):
    players = crowd("*", 3)
    for game in islice(positions(name, 3, **options), 400):
        check_public(game.view(None), players)
        for seat in range(3):
            check_private(game.view(seat), players)


NEEDS = {
    "joker_value": {"jokers": True},
    "four_pairs": {"cards": 4},
    "lines": {"cards": 9},
    "strict_low": {"low_on": "7"},
    "skip_each": {"skip_on": "8"},
}
"""What must be in play for an option to have an effect."""


@pytest.mark.parametrize("name", GAMES)
def test_every_rule_in_force_changes_the_rules_and_their_summary(name):
    kind = game_type(name).options_type
    for option in kind.declared():
        before = kind.read(NEEDS.get(option.name, {}))
        value = option.choices[-1] if option.choices else not option.default
        changed = kind.read(before.as_dict() | {option.name: value})
        assert render.rules_summary(name, changed) != render.rules_summary(name, before)
        if option.name != "packs":
            assert render.rules_text(name, changed) != render.rules_text(name, before)
        assert length(render.rules_text(name, changed)) <= 1500


def test_making_text_loads_no_font():
    program = """
from bot import games, render
from bot.render.drawing.sketch import font
render.details(games.new_game("golf", 2, "").view(None), [render.Player("李"), render.Player("B")])
print(font.cache_info().currsize)
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "0"
