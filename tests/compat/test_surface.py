"""All that the first release offered is still there, and is called in the same way."""

import json
import subprocess
import sys
from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import ClassVar

import pytest

from tests.compat.surface import library, slash
from tests.compat.surface.breaks import breaks

HERE = Path(__file__).parent
RELEASED = json.loads((HERE / "released.json").read_text(encoding="utf-8"))


@pytest.mark.slow
def test_nothing_that_was_released_is_gone_or_needs_a_different_call(tmp_path):
    # In a process of its own, since it runs commands that set up logging and Discord's address.
    command = [sys.executable, "-m", "tests.compat.surface"]
    # Into a file, since so long a write to a pipe can be cut short.
    with (tmp_path / "surface.json").open("wb") as file:
        run = subprocess.run(command, cwd=HERE.parents[1], stdout=file, stderr=subprocess.PIPE)
    assert run.returncode == 0, run.stderr
    assert breaks(RELEASED, json.loads((tmp_path / "surface.json").read_bytes())) == []


def changes(old, new):
    return breaks(library.describe("it", old), library.describe("it", new))


def deal(players, seed="a", *, packs=1):
    pass


async def awaited_deal(players, seed="a", *, packs=1):
    pass


@pytest.mark.parametrize(
    ("later", "broken"),
    [
        (lambda players, seed="a", rules=None, *, packs=1, jokers=False: 0, False),
        (lambda players=2, seed="a", packs=1, **more: 0, False),
        (lambda players, rules=None, seed="a", *, packs=1: 0, True),
        (lambda count, seed="a", *, packs=1: 0, True),
        (lambda players, seed, *, packs=1: 0, True),
        (lambda players, seed="b", *, packs=1: 0, True),
        (lambda players, *, seed="a", packs=1: 0, True),
        (lambda players, /, seed="a", *, packs=1: 0, True),
        (lambda players, seed="a", *, packs=1, jokers: 0, True),
        (lambda players, seed="a": 0, True),
        (awaited_deal, True),
    ],
)
def test_a_function_may_gain_only_parameters_that_are_optional_and_last(later, broken):
    assert bool(changes(deal, later)) == broken


def test_a_class_keeps_its_members_and_the_order_of_its_fields():
    @dataclass
    class Seat:
        name: str
        missed: int = 0

        def greet(self):
            self.greeted = True

    @dataclass
    class Later:
        name: str
        host: bool = False
        missed: int = 0

    moved, *gone = changes(Seat, Later)
    assert moved.startswith("it: 'takes' was")
    assert sorted(gone) == ["it.greet is gone", "it.greeted is gone"]


def test_a_base_class_gains_no_hook_that_a_subclass_must_write():
    class Game(ABC):
        @abstractmethod
        def standings(self): ...

    class WithMethod(Game):
        @abstractmethod
        def summary(self): ...

    class WithAttribute(Game):
        emoji: ClassVar[str]

    class WithDefault(Game):
        emoji: ClassVar[str] = ""

    assert [len(changes(Game, c)) for c in (WithMethod, WithAttribute, WithDefault)] == [1, 1, 0]


def test_an_enum_keeps_its_members_and_their_values():
    class Pace(StrEnum):
        LIVE = "live"
        SLOW = "slow"

    class Later(StrEnum):
        LIVE = "quick"
        DAILY = "daily"

    assert sorted(changes(Pace, Later)) == [
        "it.LIVE: 'value' was live, and is quick",
        "it.SLOW is gone",
    ]


@pytest.mark.parametrize(
    ("change", "broken"),
    [
        ({"max_value": 36, "description": "Reworded"}, False),
        ({"max_value": 9}, True),
        ({"required": True}, True),
        ({"type": 3}, True),
        ({"name": "rounds"}, True),
        ({"choices": [{"value": 9}]}, True),
    ],
)
def test_a_slash_commands_option_takes_all_that_it_took(change, broken):
    holes = {"name": "holes", "type": 4, "min_value": 1, "max_value": 18}
    old, new = ({"name": "start", "options": [each]} for each in (holes, holes | change))
    assert bool(breaks(slash.describe(old), slash.describe(new))) == broken
