import json
import re
from dataclasses import asdict
from pathlib import Path

import pytest

from bot.games import IllegalMove, new_game

USUAL, HOUSE = (
    Path(__file__).with_name(name).read_text().splitlines()
    for name in ("conformance.jsonl", "conformance-house.jsonl")
)
# This game turns cards up in four-card Golf, where the rules give `forced_flip` no effect. Stored
# games with those two options rely on that, so the rules stand, and the game has its own test.
AGAINST_THE_RULES = HOUSE[6]
LINES = [line for line in USUAL + HOUSE if line != AGAINST_THE_RULES]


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


def test_the_game_with_flips_in_four_card_golf_is_refused_and_has_its_result_without_them():
    with pytest.raises(IllegalMove, match="a discard turns nothing up"):
        replayed(json.loads(AGAINST_THE_RULES))
    record = json.loads(re.sub(r"discard flip \d", "discard", AGAINST_THE_RULES))
    assert replayed(record)[1] == record["result"]
