"""Random legal moves a second through the library, beside RLCard's bare UNO game.

    uv run --group bench python -m benchmarks.rules

Every loop deals whole games under the default rules and times itself in CPU seconds. UNO's `step`
always builds the next player's state, so each of our games is timed both bare and with a view
built for every move.
"""

import random
import statistics
import time
from collections.abc import Callable
from functools import partial

from rlcard.games.uno.game import UnoGame

from bot.games import GAMES, new_game

ROUNDS = 9
SECONDS_A_ROUND = 0.3

PlayOne = Callable[[random.Random], int]
"""Plays one whole game, and returns the number of its moves."""


def play_uno(game: UnoGame, rng: random.Random) -> int:
    state, _ = game.init_game()
    moves = 0
    while not game.is_over():
        state, _ = game.step(rng.choice(state["legal_actions"]))
        moves += 1
    return moves


def play_ours(name: str, players: int, with_views: bool, rng: random.Random) -> int:
    game = new_game(name, players, str(rng.random()))
    moves = 0
    while not game.over:
        seat = game.to_act[0]
        legal = game.view(seat).legal_moves if with_views else game.legal_moves(seat)
        game.play(seat, rng.choice(legal))
        moves += 1
    return moves


def moves_a_second(play_one: PlayOne, rng: random.Random) -> float:
    moves, start = 0, time.process_time()
    while (spent := time.process_time() - start) < SECONDS_A_ROUND:
        moves += play_one(rng)
    return moves / spent


def compare(players: int) -> None:
    uno = UnoGame(num_players=players)
    uno.np_random.seed(1)
    loops: dict[str, PlayOne] = {"RLCard UNO": partial(play_uno, uno)}
    for name in GAMES:
        loops[name] = partial(play_ours, name, players, False)
        loops[f"{name}, with views"] = partial(play_ours, name, players, True)
    rng = random.Random(1)
    # The loops take turns, so that a change in the machine's speed falls on all alike.
    rounds = [[moves_a_second(loop, rng) for loop in loops.values()] for _ in range(ROUNDS)]
    print(f"{players} players, median of {ROUNDS} rounds")
    for index, label in enumerate(loops):
        speed = statistics.median(speeds[index] for speeds in rounds)
        ratio = statistics.median(speeds[index] / speeds[0] for speeds in rounds)
        print(f"  {label:20} {speed:9,.0f} moves/s  {ratio:5.2f}×")


if __name__ == "__main__":
    compare(players=2)
    compare(players=4)
