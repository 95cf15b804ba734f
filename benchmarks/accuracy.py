"""Whether the coach's accuracy tells levels apart: `uv run python -m benchmarks.accuracy`.

Each level plays the same deals against `normal`, in each seat by turns. The command fails unless
the mean accuracies fall in the order of the levels.
"""

import argparse
from collections.abc import Mapping
from itertools import pairwise
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any

from bot.computer import choose_move
from bot.computer.coach import grades
from bot.games import new_game

SEED = "measured"
BEST_FIRST = ("hard", "normal", "easy", "random")
TABLES: dict[str, dict[str, Any]] = {"golf": {"holes": 3}, "palace": {}}


def accuracies(name: str, options: Mapping[str, Any], level: str, games: int) -> list[float]:
    """Of each game in which the level had a real choice."""
    found = []
    for deal in range(games):
        game = new_game(name, 2, f"{SEED}:{deal}", options)
        rng, decisions = Random(f"{SEED}:{deal}"), []
        while not game.over:
            seat = game.to_act[0]
            view, judged = game.view(seat), seat == deal % 2
            move = choose_move(view, level if judged else "normal", rng)
            if judged:
                decisions.append((view, move))
            game.play(seat, move)
        if graded := grades(decisions):
            found.append(fmean(graded))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="for each level of each game")
    games = parser.parse_args().games
    if games < 2:
        parser.error("An interval takes at least 2 games.")
    in_order = True
    for name, options in TABLES.items():
        means = []
        for level in BEST_FIRST:
            found = accuracies(name, options, level, games)
            means.append(fmean(found))
            margin = 1.96 * stdev(found) / sqrt(len(found))
            print(
                f"{name} {level}: {means[-1]:.1%} ± {margin:.1%} in {len(found)} games", flush=True
            )
        in_order &= all(better > worse for better, worse in pairwise(means))
    if not in_order:
        raise SystemExit("The accuracies are not in the order of the levels.")


if __name__ == "__main__":
    main()
