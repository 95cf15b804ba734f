"""The small neural networks of `hard`. The programs in `training` make their weights.

Each input has a row of weights, and the rows of a position's inputs add up to its hidden units. So
positions that differ a little share most of the sum, which makes plain Python quick enough.
"""

import json
from collections.abc import Iterable, Sequence
from importlib.resources import files
from typing import Any

UNITS = 64
SCALE = 1000
"""Weights are stored as whole numbers, this many times their size."""

Units = Sequence[float]


def read_weights(name: str) -> Any:
    return json.loads((files(__package__) / "weights" / f"{name}.json").read_bytes())


def total(parts: Iterable[Units]) -> Units:
    return list(map(sum, zip(*parts, strict=True)))


def times(units: Units, amount: float) -> Units:
    return [unit * amount for unit in units]


def output(units: Iterable[float]) -> float:
    """The sizes of the first half of the units, less those of the second."""
    sizes = list(map(abs, units))
    return (sum(sizes[: UNITS // 2]) - sum(sizes[UNITS // 2 :])) / SCALE
