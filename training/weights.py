"""Writing a network's weights where `bot.computer.network` reads them."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from bot.computer.network import SCALE

FOLDER = Path(__file__).parent.parent / "bot" / "computer" / "weights"


def write_weights(name: str, weights: np.ndarray, names: Sequence[str] = ()) -> None:
    """One row to a line: as an object if the rows have names, else as a list."""
    rows = np.rint(weights * SCALE).astype(int).tolist()
    lines = [json.dumps(row, separators=(",", ":")) for row in rows]
    if names:
        lines = [f'"{each}":{line}' for each, line in zip(names, lines, strict=False)]
    opening, closing = "{}" if names else "[]"
    (FOLDER / f"{name}.json").write_text(f"{opening}\n" + ",\n".join(lines) + f"\n{closing}\n")
