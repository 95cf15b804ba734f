"""Games for the computer players to be tried on."""

from random import Random

import pytest

from bot.computer import choose_move
from bot.games import new_game
from bot.games.palace import PalaceOptions

PUB = PalaceOptions.presets["pub rules"]
GOLF_HOUSE = {"last_turn": True, "forced_flip": True, "jokers": True, "double_pair": True}
GOLF_LATER = {
    **dict.fromkeys(("jokers", "knock", "four_pairs", "lines"), True),
    "joker_value": -3,
    "two_value": -2,
    "out_penalty": 10,
    "play_to": 25,
}
PALACE_LATER = {
    "low_on": "9",
    "skip_on": "J",
    "invisible_on": "8",
    "reverse_on": "4",
    **dict.fromkeys(("strict_low", "skip_each", "again_after_two", "lowest_leads", "jokers"), True),
}

TABLES = [
    *(("golf", 2, {"cards": cards, "holes": 1}) for cards in (4, 6, 8, 9)),
    *(("golf", 4, {"cards": cards, "holes": 1, **GOLF_HOUSE}) for cards in (4, 6, 8, 9)),
    ("golf", 12, {"cards": 9, "holes": 1}),
    ("palace", 2, {}),
    ("palace", 3, PUB),
    ("palace", 5, {"reverse_fives": True, "free_pickup": True}),
    ("palace", 10, {**PUB, "reverse_fives": True}),
    ("golf", 3, {"cards": 9, "holes": 1, **GOLF_LATER}),
    ("golf", 2, {"cards": 4, "holes": 1, **GOLF_LATER, "joker_value": -1}),
    ("palace", 2, PALACE_LATER),
    ("palace", 6, {**PALACE_LATER, "free_pickup": True}),
]


def table_id(table):
    name, players, options = table
    return f"{name}-{players}-{options.get('cards', len(options))}"


EACH_TABLE = [
    pytest.param(table, id=table_id(table), marks=pytest.mark.long if number % 3 != 1 else ())
    for number, table in enumerate(TABLES)
]
"""Parameters. Every third runs without `--full`, which covers both games and their house rules."""


def moments(table, seed, level="normal"):
    """Play a game, yielding it, the seat to move and its move, before each move is made."""
    name, players, options = table
    game, rng = new_game(name, players, seed, options), Random(seed)
    while not game.over:
        seat = rng.choice(game.to_act)
        move = choose_move(game.view(seat), level, rng)
        yield game, seat, move
        game.play(seat, move)
