"""The Python examples in the README and the docs run, and print what their comments say."""

import re
import textwrap
from pathlib import Path

import pytest

from bot.games.record import read_record, replay

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    """The page's fenced blocks in one language, including those indented inside a list."""
    fenced = rf"^ *```{language}\n(.*?)^ *```$"
    found = re.findall(fenced, page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)
    return [textwrap.dedent(block) for block in found]


EXAMPLES = [
    pytest.param(source, id=f"{page.name} {number}")
    for page in PAGES
    for number, source in enumerate(blocks(page, "python"), 1)
]
RECORD = blocks(ROOT / "docs" / "records.md", "json")[0].encode()


def test_the_examples_are_found():
    assert any("new_game(" in example.values[0] for example in EXAMPLES)


@pytest.mark.parametrize("source", EXAMPLES)
def test_an_example_runs_and_prints_what_it_says(source, tmp_path, monkeypatch, capsys):
    """A comment after a `print` is the line that it prints. `game.json` is the docs' record."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "game.json").write_bytes(RECORD)

    exec(source, {"__name__": "__main__"})

    stated = re.findall(r"^ *print\(.*\)  # (.+)$", source, re.MULTILINE)
    printed = capsys.readouterr().out.splitlines()
    assert [line for line in printed if line in stated] == stated


def test_the_example_of_a_record_replays():
    record = read_record(RECORD)
    assert record.moves
    assert replay(record).options.holes == record.options["holes"]
