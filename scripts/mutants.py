"""Make small wrong edits to the source, and count how many of them the tests catch.

    uv run python -m scripts.mutants [--count 120] [--seed 1] [PATH ...] [-- PYTEST_ARGUMENT ...]

It works on a copy of the checkout. One run of the tests first notes, for each edit, the tests in
which it would change a value. Each edit is then made alone, and only those tests are run. An edit
that survives is printed, for someone to judge whether it changes behaviour. It needs `fork`.
"""

import argparse
import ast
import json
import os
import re
import shutil
import signal
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from copy import deepcopy
from importlib import import_module
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

ROOT = Path(__file__).parents[1]
TARGETS = ("bot/tables/steps", "bot/results", "bot/contests/tournament")

_LEFT_OUT = shutil.ignore_patterns(".git", ".venv", ".*_cache")
_OPPOSITES = [
    *((ast.Lt, ast.LtE), (ast.Gt, ast.GtE), (ast.Eq, ast.NotEq), (ast.Is, ast.IsNot)),
    *((ast.In, ast.NotIn), (ast.And, ast.Or), (ast.Add, ast.Sub), ("min", "max"), ("any", "all")),
]
_SWAPS = {**dict(_OPPOSITES), **{second: first for first, second in _OPPOSITES}}
_HAS_EFFECTS = re.compile(r"await|:=|conn|next\(|\.pop|\.play\(|[Rr]andom|secrets|new_id|rng")
_SLOW_IMPORTS = (
    "alembic.command",
    "discord",
    "hypothesis",
    "openskill.models",
    "simcord",
    "pytest",
)
_PROBE = """
import os
seen = set()
def probe(number, value, edited):
    key = number, os.environ.get("PYTEST_CURRENT_TEST", "").rpartition(" (")[0]
    if key not in seen:
        try:
            same = edited is not None and bool(edited() == value)
        except Exception:
            same = False
        if not same:
            seen.add(key)
            with open(%r, "a") as file:
                file.write("%%d %%s\\n" %% key)
    return value
"""
_TIMER = """
import json
def pytest_runtest_logreport(report):
    with open(%r, "a") as file:
        file.write(json.dumps([report.nodeid, report.duration, report.failed]) + "\\n")
"""


class Edit(NamedTuple):
    path: Path
    line: int
    start: int
    end: int
    """Offsets in the file's bytes."""
    old: str
    new: str


def wrong_versions(node: ast.expr) -> Iterator[ast.expr]:
    edited = deepcopy(node)
    match edited:
        case ast.Compare(ops=[op, *_]) if type(op) in _SWAPS:
            edited.ops[0] = _SWAPS[type(op)]()
            yield edited
        case ast.BoolOp(op, values):
            yield ast.BoolOp(_SWAPS[type(op)](), values)
            for rest in (values[:n] + values[n + 1 :] for n in range(len(values))):
                yield ast.BoolOp(op, rest) if rest[1:] else rest[0]
        case ast.BinOp(left, op, right) if type(op) in _SWAPS:
            yield ast.BinOp(left, _SWAPS[type(op)](), right)
        case ast.UnaryOp(ast.Not() | ast.USub(), operand):
            yield operand
        case ast.IfExp(_, body, orelse):
            yield from (body, orelse)
        case ast.Call(ast.Name(name), args, keywords) if name in _SWAPS:
            yield ast.Call(ast.Name(_SWAPS[name]), args, keywords)
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value)):
            yield ast.Constant(value + 1)


def expressions(node: ast.AST, *, in_a_function: bool = False) -> Iterator[ast.expr]:
    if isinstance(node, ast.expr) and in_a_function:
        yield node
    if not isinstance(node, ast.Assert | ast.arguments | ast.pattern | ast.JoinedStr):
        inside = in_a_function or isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
        for child in ast.iter_child_nodes(node):
            yield from expressions(child, in_a_function=inside)


def edits_of(path: Path) -> Iterator[Edit]:
    source = path.read_bytes()
    starts = [0, 0, *(found.end() for found in re.finditer(b"\n", source))]
    for node in expressions(ast.parse(source)):
        start = starts[node.lineno] + node.col_offset
        end = starts[node.end_lineno] + node.end_col_offset
        for wrong in wrong_versions(node):
            yield Edit(path, node.lineno, start, end, ast.unparse(node), ast.unparse(wrong))


def chosen(targets: list[Path], count: int, seed: int) -> list[Edit]:
    """Draw edits at random, of which none overlaps another."""
    files = sorted(file for each in targets for file in (each, *each.rglob("*.py")))
    edits = [edit for file in files if file.is_file() for edit in edits_of(file)]
    Random(seed).shuffle(edits)
    taken: list[Edit] = []
    for edit in edits:
        if not any(
            t.path == edit.path and t.start < edit.end and edit.start < t.end for t in taken
        ):
            taken.append(edit)
    return sorted(taken[:count])


def put(edit: Edit, expression: str) -> None:
    source = edit.path.read_bytes()
    edit.path.write_bytes(source[: edit.start] + f"({expression})".encode() + source[edit.end :])


def tests_by_edit(edits: list[Edit], selection: list[str]) -> dict[int, list[str]]:
    """Return the passing tests in which each edit would change a value, the quickest first."""
    reached, timed = Path("reached.txt").absolute(), Path("timed.txt").absolute()
    Path("bot/probe.py").write_text(_PROBE % str(reached))
    Path("timer.py").write_text(_TIMER % str(timed))
    originals = {edit.path: edit.path.read_bytes() for edit in edits}
    for number, edit in sorted(enumerate(edits), key=lambda each: -each[1].start):
        edited = None if _HAS_EFFECTS.search(edit.old) else f"lambda: ({edit.new})"
        put(edit, f"__import__('bot.probe').probe.probe({number}, ({edit.old}), {edited})")
    subprocess.run([sys.executable, "-m", "pytest", "-q", "-p", "timer", *selection], check=False)
    for path, source in originals.items():
        path.write_bytes(source)
    seconds, failing = defaultdict(float), set()
    for test, duration, failed in map(json.loads, timed.read_text().splitlines()):
        seconds[test] += duration
        failing |= {test} if failed else set()
    found = defaultdict(set)
    for number, _, test in (line.partition(" ") for line in reached.read_text().splitlines()):
        if test in seconds and test not in failing:
            found[int(number)].add(test)
    return {number: sorted(tests, key=seconds.get) for number, tests in found.items()}


def fails(tests: list[str]) -> bool:
    if not (child := os.fork()):
        with Path("last.log").open("w") as log:
            os.dup2(log.fileno(), 1)
            os.dup2(log.fileno(), 2)
        os.setsid()
        code = import_module("pytest").main(["-xq", "--tb=no", "-n0", "--timeout=120", *tests])
        sys.stdout.flush()
        os._exit(code)
    code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    if code not in (0, 1, -signal.SIGKILL):
        sys.exit(f"pytest could not run the tests:\n{Path('last.log').read_text()}")
    return code != 0


def is_caught(edit: Edit, tests: list[str]) -> bool:
    original = edit.path.read_bytes()
    put(edit, edit.new)
    try:
        # The first few usually do, and collecting the others' files would take longer.
        return any(fails(some) for some in (tests[:5], tests[5:40], tests[40:]) if some)
    finally:
        edit.path.write_bytes(original)
        shutil.rmtree(edit.path.with_name("__pycache__"), ignore_errors=True)


def main() -> None:
    own, selection = sys.argv[1:], []
    if "--" in own:
        own, selection = own[: own.index("--")], own[own.index("--") + 1 :]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, default=list(map(Path, TARGETS)))
    parser.add_argument("--count", type=int, default=120)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args(own)
    with TemporaryDirectory() as folder:
        shutil.copytree(ROOT, folder, dirs_exist_ok=True, ignore=_LEFT_OUT)
        os.chdir(folder)
        sys.path.insert(0, folder)
        edits = chosen(asked.paths, asked.count, asked.seed)
        tests = tests_by_edit(edits, selection)
        for name in _SLOW_IMPORTS:
            import_module(name)
        caught = 0
        for number, edit in enumerate(edits):
            if is_caught(edit, tests.get(number, [])):
                caught += 1
            else:
                print(f"{edit.path}:{edit.line}: {edit.old}  ->  {edit.new}", flush=True)
        print(f"The tests caught {caught} of {len(edits)} edits.")


if __name__ == "__main__":
    main()
