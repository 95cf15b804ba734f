"""The small neural networks of `hard`. The programs in `training` make their weights.

Each input has a row of weights, and the rows of a position's inputs add up to its hidden units. So
positions that differ a little share most of the sum, which makes plain Python quick enough.
"""

import json
from collections.abc import Iterable, Sequence
from importlib.resources import files
from struct import Struct
from typing import Any

UNITS = 64
SCALE = 1000
"""Weights are multiplied by this and stored as whole numbers."""

Units = Sequence[float]

_LANES = Struct(f"<{UNITS}h")
_SIGNS = sum(1 << 16 * unit + 15 for unit in range(UNITS))


def read_weights(name: str) -> Any:
    return json.loads((files(__package__) / "weights" / f"{name}.json").read_bytes())


def total(parts: Iterable[Units]) -> Units:
    return list(map(sum, zip(*parts, strict=True)))


def times(units: Units, amount: float) -> Units:
    return [unit * amount for unit in units]


def in_lanes(units: Sequence[int]) -> int:
    """Pack the units into one integer, a 16-bit lane each, so that one addition adds them all."""
    return sum(unit << 16 * index for index, unit in enumerate(units))


def from_lanes(lanes: int) -> Units:
    # A negative lane borrows from its neighbour. Lifting every lane above zero undoes that.
    return _LANES.unpack((lanes + _SIGNS ^ _SIGNS).to_bytes(_LANES.size, "little"))


def output(units: Iterable[float]) -> float:
    """The network's output: the first half of the units less the second, as absolute values."""
    sizes = list(map(abs, units))
    return (sum(sizes[: UNITS // 2]) - sum(sizes[UNITS // 2 :])) / SCALE
