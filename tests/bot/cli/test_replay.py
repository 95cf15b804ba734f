import json
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest

from tests.bot.games.test_record import GOLF, PALACE, with_move, with_proof, without


@pytest.fixture
def replay(tableside):
    def run(record, *options):
        Path("game.json").write_text(json.dumps(record))
        return tableside("replay", "game.json", *options)

    return run


def test_it_prints_the_moves_the_scores_the_places_and_what_was_checked(replay):
    result = replay(GOLF)
    lines = result.stdout.splitlines()
    assert result.exit_code == 0
    assert lines[0] == "Golf: Zoë, 李"
    assert lines[5].split(maxsplit=2)[:2] == ["3", "Zoë"]
    assert {"       Scores: Zoë 21, 李 4", "1. 李 (38)", "2. Zoë (68)"} <= set(lines)
    assert "The proof holds" in result.stdout
    assert GOLF["proof"]["commitment"] in result.stdout


def test_a_record_without_a_proof_is_not_said_to_have_one(replay):
    assert "has no proof" in replay(without(PALACE, "proof")).stdout


@pytest.mark.parametrize("record", [GOLF, PALACE], ids=["golf", "palace"])
def test_json_gives_over_and_the_fields_of_the_result(replay, record):
    printed = replay(without(record, "result"), "--json").stdout
    assert json.loads(printed) == {"over": True, **record["result"]}


def test_an_unfinished_game_is_no_fault(replay):
    record = without(GOLF, "result") | {"moves": GOLF["moves"][:5]}
    assert "unfinished after 5 moves" in replay(record).stdout
    result = replay(record, "--json")
    assert (result.exit_code, json.loads(result.stdout)) == (0, {"over": False})


@pytest.mark.parametrize(
    ("record", "code", "cause"),
    [
        (with_move(3, [0, "knock"]), 1, "Move 3,"),
        (with_proof(secret="0" * 64), 1, "The proof is false"),
        (GOLF | {"result": {"places": [1, 1]}}, 1, "The result is false"),
        (GOLF | {"format": 2}, 2, "unknown format"),
        (GOLF | {"options": {"cards": 7}}, 2, "cards must be"),
        (GOLF | {"padding": "x" * 5_000_000}, 2, "over 5 MB"),
    ],
    ids=["move", "proof", "result", "format", "options", "size"],
)
def test_a_false_record_exits_1_and_an_unreadable_one_2(replay, record, code, cause):
    result = replay(record, "--json")
    assert (result.exit_code, result.stdout) == (code, "")
    assert cause in result.stderr


@pytest.mark.parametrize("path", ["missing.json", "."])
def test_a_file_that_cannot_be_opened_exits_2(tableside, path):
    result = tableside("replay", path)
    assert result.exit_code == 2
    assert f"Cannot read {path}" in result.stderr


def test_a_name_cannot_steer_the_terminal_or_forge_a_line(replay):
    printed = replay(GOLF | {"players": ["\x1b[2J[red]", "x\nThe proof\u202e"]}).stdout
    assert printed.splitlines()[0] == r"Golf: \x1b[2J[red], x\nThe proof\u202e"


def test_a_name_is_cut_before_it_is_normalised_which_takes_quadratic_time(replay, monkeypatch):
    def normalize(form, text):
        assert len(text) < 1000
        return unicodedata.normalize(form, text)

    monkeypatch.setattr("bot.cli.replay.normalize", normalize)
    printed = replay(GOLF | {"players": ["a" + "\u0301\u0316" * 150_000, "e\u0301" * 40]}).stdout
    assert printed.splitlines()[0].endswith(f", {'é' * 32}")


def test_the_command_line_loads_no_heavy_library_until_a_command_needs_it():
    code = "import sys, bot.cli.main; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "typer" in loaded
    assert not {"discord", "simcord", "sqlalchemy", "PIL", "pydantic", "aiohttp"} & set(loaded)


def test_it_prints_the_tables_places_and_who_left_beside_those_of_the_cards(replay):
    record = GOLF | {"table_result": {"places": [1, 2], "left": [1]}}
    at_the_table, by_the_cards = replay(record).stdout.split("By the cards alone:")
    assert "1. Zoë (68)\n2. 李 (38), who left" in at_the_table
    assert "1. 李 (38)\n2. Zoë (68)" in by_the_cards
    assert json.loads(replay(record, "--json").stdout)["table_result"] == record["table_result"]


@pytest.mark.parametrize(
    ("stated", "code", "why"),
    [
        ({"places": [1, 2]}, 1, "the moves give other places"),
        ({"places": [2, 1], "left": [1]}, 1, "not placed last"),
        ({"places": [1]}, 2, "each seat a place"),
        ({"places": [1, 2], "left": [2]}, 2, "a list of seats"),
    ],
)
def test_a_false_or_unreadable_table_result_is_named(replay, stated, code, why):
    result = replay(GOLF | {"table_result": stated})
    assert result.exit_code == code and why in result.stderr
