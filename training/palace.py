"""Train the network of Palace's `hard`, and write its weights.

    uv run --with numba python -m training.palace --games 1200000

It learns by temporal differences, against itself and against players who mostly shed their
cheapest cards, with random rules and numbers of players.
"""

import argparse
from itertools import combinations

import numpy as np

from bot.computer.network import UNITS
from bot.computer.palace.position import reward
from bot.computer.palace.rules import NONE, RANKS, READY, TWO
from training.palace_features import FIRST_INPUT, MOST_INPUTS, ROWS, describe, goes_out
from training.palace_table import (
    BLIND,
    TABLE,
    Table,
    compiled,
    deal,
    is_over,
    look,
    place,
    play,
    put_in_hand,
    take_from_hand,
)
from training.weights import write_weights

FIRST_WEIGHTS, FIRST_RATE, LAST_RATE = 0.007, 6e-5, 2e-6
TRACE, EXPLORATION, MOST_BOOST = 0.7, 0.03, 15
MOST_STEPS, STAGES = 1500, 20
_TABLES = np.array(list(combinations(range(6), 3))[::-1])

STEP = np.dtype(
    [
        ("inputs", "i8", MOST_INPUTS),
        ("units", "f4", UNITS),
        ("seat", "i8"),
        ("best", "f8"),
        ("chosen", "f8"),
    ],
    align=True,
)
"""One move to learn from: the expected reward of the best and the chosen move, and the inputs."""


@compiled
def _weigh(t: Table, weights: np.ndarray, step: Table, rank: int, count: int) -> float:
    if goes_out(t, count):
        step.inputs[0] = 0
        return reward(t.players, t.players - t.still_in + 1)
    end = describe(t, rank, count, step.inputs)
    for unit in range(UNITS):
        step.units[unit] = 0
    for each in range(FIRST_INPUT, end):
        row = step.inputs[each]
        for unit in range(UNITS):
            step.units[unit] += weights[row, unit]
    total = np.float32(0)
    for unit in range(UNITS // 2):
        total += abs(step.units[unit]) - abs(step.units[unit + UNITS // 2])
    return 1 / (1 + np.exp(-total))


@compiled
def _lay_out(t: Table, cards: np.ndarray, choice: int) -> None:
    """Show the network one choice of three of the six cards for the table."""
    t.hand[:] = t.face_up[t.seat] = 0
    for rank in cards:
        t.hand[rank] += 1
    for index in _TABLES[choice]:
        t.hand[cards[index]] -= 1
        t.face_up[t.seat, cards[index]] += 1


@compiled
def _open(t: Table, weights: np.ndarray, step: Table, learns: bool, explores: float) -> None:
    dealt = t.face_up[t.seat].copy()
    cards = np.repeat(np.arange(RANKS), dealt + t.hands[t.seat])
    choice, step.best = 0, -1.0
    for each in range(len(_TABLES) * learns):
        _lay_out(t, cards, each)
        value = _weigh(t, weights, step, NONE, READY)
        if value > step.best:
            choice, step.best = each, value
    if np.random.random() < 5 * explores:
        choice = np.random.randint(len(_TABLES))
    _lay_out(t, cards, choice)
    step.chosen = _weigh(t, weights, step, NONE, READY)
    for rank in range(RANKS):
        laid = t.face_up[t.seat, rank] - dealt[rank]
        take_from_hand(t, rank, max(laid, 0))
        put_in_hand(t, rank, max(-laid, 0))


@compiled
def _cheapest(t: Table, moves: int) -> int:
    choice = 0
    while choice + 1 < moves and t.moves[choice + 1, 1] > 1 and t.moves[0, 0] < TWO:
        choice += 1
    return choice


@compiled
def _choose(t: Table, weights: np.ndarray, step: Table, moves: int, explores: float) -> int:
    choice, step.best = 0, -1.0
    for each in range(moves):
        step.chosen = _weigh(t, weights, step, t.moves[each, 0], t.moves[each, 1])
        if step.chosen > step.best:
            choice, step.best = each, step.chosen
    if np.random.random() < explores:
        choice = np.random.randint(moves)
    if choice != moves - 1:
        step.chosen = _weigh(t, weights, step, t.moves[choice, 0], t.moves[choice, 1])
    return choice


@compiled
def _randomise_table(t: Table) -> None:
    """Pick the number of players and the rules at random."""
    chance = np.random.random()
    t.players = 2 if chance < 0.6 else 3 if chance < 0.72 else 4
    if chance > 0.94:
        t.players = np.random.randint(5, 11)
    style = np.random.random()
    odds = 0.0 if style < 0.6 else 1.0 if style < 0.8 else 0.4
    t.free_pickup = np.random.random() < odds
    t.low_sevens = np.random.random() < odds
    t.skip_eights = np.random.random() < odds
    t.invisible_threes = np.random.random() < odds
    t.picker_leads = np.random.random() >= odds
    t.reverse_fives = style >= 0.8 and np.random.random() < odds


@compiled
def _play_game(t: Table, weights: np.ndarray, steps: Table, rate: float) -> float:
    """Play a game and learn from it. Returns the learners' mean reward."""
    _randomise_table(t)
    deal(t)
    learns = np.random.random(t.players) < (1.0 if np.random.random() < 0.25 else 0.1)
    learns[np.random.randint(t.players)] = True
    whims = 0.3 * np.random.random(t.players) ** 3
    taken = 0
    for seat in range(t.players):
        t.seat = steps[taken].seat = seat
        _open(t, weights, steps[taken], learns[seat], EXPLORATION)
        taken += learns[seat]
    t.seat = 0
    while not is_over(t) and taken < MOST_STEPS:
        moves = look(t)
        if learns[t.seat] and t.moves[0, 1] != BLIND:
            steps[taken].seat = t.seat
            choice = _choose(t, weights, steps[taken], moves, EXPLORATION)
            taken += 1
        elif np.random.random() < whims[t.seat]:
            choice = np.random.randint(moves)
        else:
            choice = _cheapest(t, moves)
        play(t, t.moves[choice, 0], t.moves[choice, 1])
    targets = np.array([reward(t.players, place(t, seat)) for seat in range(t.players)])
    earned = targets[learns].mean()
    t.lessons += taken
    for index in range(taken - 1, -1, -1):
        step = steps[index]
        error = targets[step.seat] - step.chosen
        for unit in range(UNITS):
            rising = (step.units[unit] > 0) == (unit < UNITS // 2)
            step.units[unit] = rate * error if rising else -rate * error
        for each in range(FIRST_INPUT, step.inputs[0]):
            # A rare input learns faster from each of its few appearances.
            row = step.inputs[each]
            t.uses[row] += 1
            boost = np.float32(min(np.sqrt(t.lessons / t.uses[row]), MOST_BOOST))
            for unit in range(UNITS):
                weights[row, unit] += boost * step.units[unit]
        targets[step.seat] = step.best + TRACE * error
    return earned


@compiled
def _train(
    t: Table, weights: np.ndarray, steps: Table, games: int, rate: float, seed: int
) -> float:
    np.random.seed(seed)
    total = 0.0
    for _ in range(games):
        total += _play_game(t, weights, steps, rate)
    return total / games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1_200_000)
    games = parser.parse_args().games
    table, steps = np.zeros(1, TABLE)[0], np.zeros(MOST_STEPS, STEP)
    weights = np.random.default_rng(0).normal(0, FIRST_WEIGHTS, (ROWS, UNITS)).astype("f4")
    for stage, rate in enumerate(np.geomspace(FIRST_RATE, LAST_RATE, STAGES)):
        earned = _train(table, weights, steps, games // STAGES, rate, stage)
        print(f"Stage {stage + 1}: a reward of {earned:.3f}", flush=True)
        write_weights("palace", weights)


if __name__ == "__main__":
    main()
