import json
from dataclasses import asdict
from pathlib import Path

import pytest

from bot.games import new_game

LINES = Path(__file__).with_name("conformance.jsonl").read_text().splitlines()


def test_there_are_68_games():
    assert len(LINES) == 68


@pytest.mark.parametrize("line", LINES, ids=range(1, len(LINES) + 1))
def test_a_game_replays_with_the_same_legal_moves_and_result(line):
    record = json.loads(line)
    game = new_game(record["game"], len(record["players"]), record["seed"], record["options"])
    counts = []
    for seat, move in record["moves"]:
        counts.append(len(game.legal_moves(seat)))
        game.play(seat, move)
    assert counts == record["legal"]
    assert asdict(game.result()) == record["result"]
