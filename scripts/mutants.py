"""Make small wrong edits to the source, and count how many of them the tests catch.

    uv run python -m scripts.mutants [--count 120] [--seed 1] [PATH ...] [-- PYTEST_ARGUMENT ...]

The edits are written into a copy of the checkout, each behind a switch. One run of the tests, with
every switch off, notes for each edit the tests in which it would change a value. Then those tests
are run with the edit switched on, the quickest first, until one fails.

An edit is caught only if one test fails with it, passes without it, and fails with it again. So a
test that is flaky or already failing catches nothing. An endless loop is a failure, but it is told
by CPU time, which a busy machine does not stretch; a test that merely waits too long catches
nothing. The other edits are printed, for someone to judge whether they change behaviour.
It needs `fork`.
"""

import argparse
import ast
import json
import os
import re
import resource
import shutil
import signal
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from copy import deepcopy
from importlib import import_module
from itertools import accumulate, zip_longest
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pytest
from _pytest.runner import runtestprotocol

ROOT = Path(__file__).parents[1]
TARGETS = ("bot/tables/steps", "bot/results", "bot/contests/tournament")

_LEFT_OUT = shutil.ignore_patterns(".git", ".venv", ".*_cache", ".hypothesis")
_OPPOSITES = [
    *((ast.Lt, ast.LtE), (ast.Gt, ast.GtE), (ast.Eq, ast.NotEq), (ast.Is, ast.IsNot)),
    *((ast.In, ast.NotIn), (ast.And, ast.Or), (ast.Add, ast.Sub), ("min", "max"), ("any", "all")),
]
_SWAPS = {**dict(_OPPOSITES), **{second: first for first, second in _OPPOSITES}}
_COPIES_WITH_CHANGES = re.compile(r"(.*\.)?(_?replace|changed|with_seat|with_match|with_entrant)")
_HAS_EFFECTS = re.compile(r"await|:=|conn|next\(|\.pop|\.play\(|[Rr]andom|secrets|new_id|rng")
_SECONDS_ALONE = 3
"""Each edit gets this much of its quickest tests to itself. The rest are shared, to save time."""
_MOST_BYTES = 2**31
"""An edit can make a loop endless, and such a loop must not fill the machine's memory."""

_SWITCHES = """
import contextlib, dataclasses, os
on = set(map(int, os.environ.get("MUTANTS_ON", "").split()))
log, seen = os.environ.get("MUTANTS_LOG"), set()
def key(number):
    return number, os.environ.get("PYTEST_CURRENT_TEST", "").rpartition(" (")[0]
def note(number):
    if log and key(number) not in seen:
        seen.add(key(number))
        with open(log, "a") as file:
            file.write("%d %s\\n" % key(number))
def note_if_unlike(number, original, edited):
    if not log or key(number) in seen:
        return original()
    same = False
    try:
        value = original()
        with contextlib.suppress(Exception):
            other = edited()
            same = other is value or (other == value and not dataclasses.is_dataclass(value))
        return value
    finally:
        if not same:
            note(number)
"""
_TIMER = """
import json, os
def pytest_runtest_logreport(report):
    if "PYTEST_XDIST_WORKER" not in os.environ:
        with open("../timed.txt", "a") as file:
            file.write(json.dumps([report.nodeid, report.duration, report.failed]) + "\\n")
"""


class Edit(NamedTuple):
    path: Path
    node: ast.expr
    wrong: ast.expr

    def __str__(self) -> str:
        old, new = ast.unparse(self.node), ast.unparse(self.wrong)
        return f"{self.path}:{self.node.lineno}:{self.node.col_offset}: {old}  ->  {new}"


def wrong_versions(node: ast.expr) -> Iterator[ast.expr]:
    edited = deepcopy(node)
    match edited:
        case ast.Compare(ops=[op, *_]) if type(op) in _SWAPS:
            edited.ops[0] = _SWAPS[type(op)]()
            yield edited
        case ast.BoolOp(op, values):
            yield ast.BoolOp(_SWAPS[type(op)](), values)
            for rest in _less_one(values):
                yield ast.BoolOp(op, rest) if rest[1:] else rest[0]
        case ast.BinOp(left, op, right) if type(op) in _SWAPS:
            yield ast.BinOp(left, _SWAPS[type(op)](), right)
        case ast.UnaryOp(ast.Not() | ast.USub(), operand):
            yield operand
        case ast.IfExp(_, body, orelse):
            yield from (body, orelse)
        case ast.Call(ast.Name(name), args, keywords) if name in _SWAPS:
            yield ast.Call(ast.Name(_SWAPS[name]), args, keywords)
        case ast.Call(func, args, keywords) if _COPIES_WITH_CHANGES.fullmatch(ast.unparse(func)):
            yield from (ast.Call(func, args, rest) for rest in _less_one(keywords))
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value)):
            yield ast.Constant(value + 1)


def _less_one(items: list) -> Iterator[list]:
    return (items[:index] + items[index + 1 :] for index in range(len(items)))


def edits_in(path: Path, node: ast.AST, *, in_a_function: bool = False) -> Iterator[Edit]:
    """Only code in functions is edited, because a switch comes too late for the rest."""
    match node:
        case ast.Assert() | ast.arguments() | ast.pattern() | ast.keyword(arg="strict"):
            return  # Assertions, defaults and patterns. `zip(strict=True)` is an assertion too.
        case ast.JoinedStr():
            return
        case ast.Expr(ast.Call() | ast.Await() as call) if in_a_function:
            yield Edit(path, call, ast.Constant(None))
        case ast.expr() if in_a_function:
            yield from (Edit(path, node, wrong) for wrong in wrong_versions(node))
    inside = in_a_function or isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
    for child in ast.iter_child_nodes(node):
        yield from edits_in(path, child, in_a_function=inside)


class Switcher(ast.NodeTransformer):
    """Puts each edit behind the switch that has its number."""

    def __init__(self, edits: Sequence[Edit]) -> None:
        self._switches = defaultdict(list)
        for number, (_, node, wrong) in enumerate(edits):
            old, new = ast.unparse(node), ast.unparse(wrong)
            self._switches[node].append((number, new, new == "None" or _HAS_EFFECTS.search(old)))

    def visit(self, node: ast.AST) -> ast.AST:
        switches, node = self._switches[node], self.generic_visit(node)
        for number, new, has_effects in switches:
            old = ast.unparse(node)
            if has_effects:  # So the two cannot both be worked out and compared.
                noted = f"_switches.note({number}) or ({old})"
            else:
                noted = f"_switches.note_if_unlike({number}, lambda: ({old}), lambda: ({new}))"
            node = ast.parse(f"({new}) if {number} in _switches.on else {noted}", mode="eval").body
        return node


def write_edits(targets: list[Path], count: int, seed: int) -> list[str]:
    """Draw edits at random and write them into the source. Returns what each does, by number."""
    files = sorted(file for each in targets for file in (each, *each.rglob("*.py")))
    trees = {file: ast.parse(file.read_bytes()) for file in files if file.is_file()}
    edits = [edit for file, tree in trees.items() for edit in edits_in(file, tree)]
    edits = [edits[n] for n in sorted(Random(seed).sample(range(len(edits)), len(edits))[:count])]
    described, switcher = list(map(str, edits)), Switcher(edits)
    for file in {edit.path for edit in edits}:
        source = f"from bot import _switches\n{ast.unparse(switcher.visit(trees[file]))}"
        file.write_text(source, encoding="utf-8")
    Path("bot/_switches.py").write_text(_SWITCHES)
    return described


def survey(selection: list[str]) -> tuple[dict[str, float], dict[int, set[str]]]:
    """Run the tests unedited. Returns the seconds of each that passed, and each edit's tests."""
    log = Path("../reached.txt").absolute()
    log.touch()
    Path("timer.py").write_text(_TIMER)
    command = [sys.executable, "-m", "pytest", "-p", "timer", *selection]
    code = subprocess.run(command, check=False, env=os.environ | {"MUTANTS_LOG": str(log)})
    if code.returncode not in (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED):
        sys.exit("pytest could not run the tests.")
    reports = [json.loads(line) for line in Path("../timed.txt").read_text().splitlines()]
    failing = {test for test, _, failed in reports if failed}
    seconds, tests_of = Counter(), defaultdict(set)
    for test, duration, _ in reports:
        if test not in failing:
            seconds[test] += duration
    for number, _, test in (line.partition(" ") for line in log.read_text().splitlines()):
        if test in seconds:
            tests_of[int(number)].add(test)
    return seconds, tests_of


class Stop(NamedTuple):
    """The test at which a run stopped."""

    test: str
    timed_out: bool


class Trial:
    """A pytest plugin. It collects the tests once, and forks for each run of them."""

    def __init__(
        self, edits: list[str], seconds: dict[str, float], tests_of: dict[int, set[str]]
    ) -> None:
        self._lines = [tuple(edit.split(":")[:2]) for edit in edits]
        self._seconds, self._tests_of = seconds, tests_of
        self._items: dict[str, pytest.Item] = {}
        self.caught: set[int] = set()
        self.timed_out: set[int] = set()

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        self._items = {item.nodeid: item for item in session.items}
        for number, theirs in sorted(self._tests_of.items()):
            tests = sorted(theirs & self._items.keys(), key=self._seconds.get)
            spent = accumulate(map(self._seconds.get, tests), initial=0)
            quick = [test for test, by in zip(tests, spent, strict=False) if by < _SECONDS_ALONE]
            self._try([number], quick)
            theirs.difference_update(quick)
        print(f"The quickest tests caught {len(self.caught)}. Trying the slower ones.", flush=True)
        by_line = defaultdict(list)
        for number in self._undecided(self._tests_of):
            by_line[self._lines[number]].append(number)
        for batch in zip_longest(*by_line.values()):  # One edit could hide another in its line.
            numbers = [number for number in batch if number is not None]
            tests = set().union(*map(self._tests_of.get, numbers)) & self._items.keys()
            self._try(numbers, sorted(tests, key=self._seconds.get))
        return True

    def _undecided(self, numbers: Collection[int]) -> list[int]:
        return [n for n in numbers if n not in self.caught and n not in self.timed_out]

    def _try(self, numbers: list[int], tests: list[str]) -> None:
        """Run tests with all these edits on. Where one stops, find the edits that do that alone."""
        while tests and (stop := self._run(numbers, tests)):
            if not self._run([], [stop.test]):
                has_failed_alone = len(numbers) == 1 and not stop.timed_out
                for number in numbers:
                    if stop.test in self._tests_of[number]:
                        self._confirm(number, stop.test, runs=1 if has_failed_alone else 2)
            numbers, rest = self._undecided(numbers), tests[tests.index(stop.test) + 1 :]
            tests = [test for test in rest if any(test in self._tests_of[n] for n in numbers)]

    def _confirm(self, number: int, test: str, runs: int) -> None:
        for _ in range(runs):
            if not (stop := self._run([number], [test])):
                return
            if stop.timed_out:
                self.timed_out.add(number)
                return
        self.caught.add(number)

    def _run(self, numbers: list[int], tests: list[str]) -> Stop | None:
        """Run tests in a new process with these edits on, as far as the first that fails."""
        current = Path("../current.txt").absolute()
        sys.stdout.flush()
        if not (child := os.fork()):
            code = 2
            try:
                code = self._run_here(numbers, tests, current)
            finally:
                os._exit(code)
        code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        with suppress(ProcessLookupError):  # Whatever a stopped test has left running.
            os.killpg(child, signal.SIGKILL)
        has_failed = code in (1, -signal.SIGPROF)
        return Stop(current.read_text(), timed_out=not has_failed) if code else None

    def _run_here(self, numbers: list[int], tests: list[str], current: Path) -> int:
        os.setsid()
        resource.setrlimit(resource.RLIMIT_DATA, (_MOST_BYTES, _MOST_BYTES))
        os.environ["MUTANTS_ON"] = " ".join(map(str, numbers))
        import_module("bot._switches").on.update(numbers)
        for test, following in zip_longest(tests, tests[1:]):
            current.write_text(test)
            limit = 5 + 5 * self._seconds[test]
            signal.setitimer(signal.ITIMER_PROF, limit)
            signal.setitimer(signal.ITIMER_REAL, 60 + limit)
            item, after = self._items[test], self._items.get(following)
            if any(report.failed for report in runtestprotocol(item, log=False, nextitem=after)):
                return 1
        return 0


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
        copy = str(shutil.copytree(ROOT, Path(folder, "copy"), ignore=_LEFT_OUT))
        os.chdir(copy)
        sys.path.insert(0, copy)
        os.environ["PYTHONPATH"] = copy
        selection = ["-q", "--tb=no", f"--basetemp={folder}/tmp", *selection]
        edits = write_edits(asked.paths, asked.count, asked.seed)
        trial = Trial(edits, *survey(selection))
        if pytest.main([*selection, "-n0", "--timeout=0"], [trial]) != pytest.ExitCode.OK:
            sys.exit("The edits could not all be tried.")
    for number, edit in enumerate(edits):
        if number not in trial.caught:
            print(edit, *["(timed out)"] * (number in trial.timed_out))
    print(f"The tests caught {len(trial.caught)} of {len(edits)} edits.")


if __name__ == "__main__":
    main()
