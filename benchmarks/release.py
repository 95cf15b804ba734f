"""Today's `hard` beside that of release 1.0.0: `uv run python -m benchmarks.release golf palace`.

The released player is read from git. At Palace the two play each deal from both seats. At Golf
they are asked for the same moves, under every mix of the options that the release had.
"""

import argparse
import subprocess
import sys
from collections.abc import Callable
from importlib import import_module
from itertools import product
from pathlib import Path
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory
from time import process_time

from bot.cli.arena.standings import rate
from bot.computer import choose_move
from bot.games import Move, View, new_game

RELEASE, SEED = "a35c4b7", "against the release"

Chooser = Callable[[View, str, Random], Move]


def released_chooser(directory: Path) -> Chooser:
    """That release's `bot.computer`, under another name, playing on today's rules."""

    def git(*arguments: str) -> str:
        return subprocess.check_output(["git", *arguments], encoding="utf-8")

    for name in git("ls-tree", "-r", "--name-only", RELEASE, "bot/computer").split():
        path = directory / name.replace("bot/computer", "released")
        path.parent.mkdir(parents=True, exist_ok=True)
        source = git("show", f"{RELEASE}:{name}")
        path.write_text(source.replace("bot.computer", "released"), encoding="utf-8")
    sys.path.insert(0, str(directory))
    chooser: Chooser = import_module("released").choose_move
    return chooser


def palace(released: Chooser, games: int) -> None:
    won, deadlocked, won_so, times = 0.0, 0, 0.0, []
    for number in range(games):
        deal, ours = divmod(number, 2)
        game = new_game("palace", 2, f"{SEED}:{deal}")
        rngs = [Random(f"{SEED}:{number}:{seat}") for seat in range(2)]
        while not game.over:
            seat = game.to_act[0]
            view, began = game.view(seat), process_time()
            move = (choose_move if seat == ours else released)(view, "hard", rngs[seat])
            if seat == ours and len(view.legal_moves) > 1:
                times.append(process_time() - began)
            game.play(seat, move)
        places = game.result().places
        points = (places[ours] == 1) / places.count(1)
        won += points
        if not game.out:
            deadlocked, won_so = deadlocked + 1, won_so + points
        if (played := number + 1) % 100 == 0 or played == games:
            print(
                f"Palace: wins {rate(won, played)} of {played}; {won_so:g} of {deadlocked} "
                f"deadlocks; {1000 * fmean(times):.1f} ms a move, slowest {1000 * max(times):.0f}",
                flush=True,
            )


def golf(released: Chooser) -> None:
    switches = ("last_turn", "forced_flip", "jokers", "double_pair")
    moves = differ = 0
    for cards, players, *on in product((4, 6, 8, 9), (2, 3), *[(False, True)] * len(switches)):
        options = {"cards": cards, "holes": 2, **dict(zip(switches, on, strict=True))}
        game = new_game("golf", players, f"{SEED}:{players}:{options}", options)
        while not game.over:
            view = game.view(game.to_act[0])
            move = choose_move(view, "hard", Random(0))
            moves, differ = moves + 1, differ + (move != released(view, "hard", Random(0)))
            game.play(game.to_act[0], move)
    print(f"Golf: {differ} of {moves} moves differ")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", choices=["golf", "palace"])
    parser.add_argument("--matches", type=int, default=1000)
    given = parser.parse_args()
    with TemporaryDirectory() as directory:
        released = released_chooser(Path(directory))
        if "golf" in given.games:
            golf(released)
        if "palace" in given.games:
            palace(released, given.matches)


if __name__ == "__main__":
    main()
