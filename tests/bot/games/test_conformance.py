"""Whole games that were played by the written rules must replay here, move for move."""

import json
from dataclasses import asdict
from pathlib import Path

import pytest

from bot.games import new_game

USUAL, HOUSE = (
    Path(__file__).with_name(name).read_text().splitlines()
    for name in ("conformance.jsonl", "conformance-house.jsonl")
)
LINES = USUAL + HOUSE


def test_there_are_68_games_and_42_by_further_house_rules():
    assert (len(USUAL), len(HOUSE)) == (68, 42)


def replayed(record):
    """The counts of legal moves, and the result."""
    game = new_game(record["game"], len(record["players"]), record["seed"], record["options"])
    counts = []
    for seat, move in record["moves"]:
        counts.append(len(game.legal_moves(seat)))
        game.play(seat, move)
    return counts, asdict(game.result())


@pytest.mark.parametrize("line", LINES, ids=range(1, len(LINES) + 1))
def test_a_game_replays_with_the_same_legal_moves_and_result(line):
    record = json.loads(line)
    assert replayed(record) == (record["legal"], record["result"])
