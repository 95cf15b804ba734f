import ast
import doctest
import sys
from importlib import import_module
from pathlib import Path

import pytest

import bot.games

SOURCES = sorted(Path(bot.games.__file__).parent.rglob("*.py"))
ROOT = Path(bot.games.__file__).parents[2]
# The parts of the standard library that would bring in I/O, a clock or global random state.
IMPURE = {"asyncio", "datetime", "io", "os", "pathlib", "random", "secrets", "socket", "time"}


def imports_of(source):
    for node in ast.walk(ast.parse(source.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


def test_the_rules_import_the_standard_library_alone_and_no_clock_or_chance():
    imported = {name for source in SOURCES for name in imports_of(source)}
    outside = {name.split(".")[0] for name in imported if not name.startswith("bot.games")}
    assert "dataclasses" in outside
    assert outside - (sys.stdlib_module_names - IMPURE) == set()


@pytest.mark.parametrize(
    "source",
    [source for source in SOURCES if b">>>" in source.read_bytes()],
    ids=lambda source: source.name,
)
def test_the_examples_in_a_docstring_run(source):
    name = ".".join(source.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    failed, attempted = doctest.testmod(import_module(name))
    assert attempted
    assert not failed
