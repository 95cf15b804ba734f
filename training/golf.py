"""Train the network of Golf's `hard` for each size of layout, and write its weights.

    uv run --with numba python -m training.golf 4 6 8 9

It learns by temporal differences, against itself and against greedy players with random habits,
under random rules and numbers of players.
"""

import argparse

import numpy as np

from bot.computer.golf.features import DOWN
from bot.computer.network import UNITS
from training.golf_table import (
    EVERYONE,
    MOST_INPUTS,
    SYMBOLS,
    Table,
    compiled,
    count_cards,
    deal,
    draw,
    layout_score,
    new_table,
    reshuffle,
)
from training.golf_turn import DISCARD, FLIP, KNOCK, best_choice, cost, look
from training.weights import write_weights

HOLES = {4: 600_000, 6: 600_000, 8: 300_000, 9: 300_000}
FIRST_RATE, LAST_RATE = 4e-5, 1e-6
TRACE, EXPLORATION = 0.6, 0.03
MOST_ROUNDS, STAGES = 25, 20

STEP = np.dtype(
    [
        ("inputs", "i8", MOST_INPUTS),
        ("amounts", "f4", MOST_INPUTS),
        ("gathered", "i8"),
        ("slopes", "f4", UNITS),
        ("before", "f8"),
        ("after", "f8"),
    ],
    align=True,
)
"""One turn to learn from: the cost expected before the draw and after the move, and its inputs."""


@compiled
def _randomise_table(t: Table) -> None:
    """Pick the number of players, the rules and each greedy player's habits at random."""
    chance = np.random.random()
    t.players = 2 if chance < 0.6 else 3 if chance < 0.7 else 4
    if chance > 0.92:
        t.players = np.random.randint(5, 13 if chance > 0.98 else 8)
    t.jokers = np.random.random() < 0.2
    t.last_turn = np.random.random() < 0.2 and not t.memory
    t.double_pair = np.random.random() < 0.15 and not t.memory
    t.must_flip = t.size == 8 or (np.random.random() < 0.2 and not t.memory)
    alone = np.random.random() < 0.25
    for seat in range(t.players):
        t.learner[seat] = alone or np.random.random() < 0.1
        t.haste[seat] = np.random.uniform(-1.5, 2.5)
        t.caution[seat] = 6.0 * (np.random.random() < 0.3)
        t.noise[seat] = 4 * np.random.random() ** 2
        t.knocks_at[seat] = np.random.uniform(6, 16)
    t.learner[np.random.randint(t.players)] = True


@compiled
def _choose(t: Table, step: Table) -> tuple[int, int, bool]:
    """Draw a card. Returns the choice, the card, and whether everyone saw it."""
    look(t, DOWN)
    top = t.discards[t.discard_count - 1]
    taking, choice = best_choice(t, top, DOWN, False)
    drawing = 0.0
    for rank in range(2, SYMBOLS):
        if t.in_stock[rank]:
            drawing += t.in_stock[rank] / t.stock_total * best_choice(t, rank, rank, True)[0]
    step.before = min(taking, drawing)
    explores = t.learner[t.seat] and np.random.random() < EXPLORATION
    if t.memory and t.ended_by < 0:
        if t.learner[t.seat]:
            knocking = cost(t, KNOCK, top, DOWN, False)
            knocks = (knocking < step.before) != explores
            step.before = min(step.before, knocking)
        else:
            knocks = layout_score(t, t.seat, DOWN) < t.knocks_at[t.seat] + t.turns / t.players / 3
        if knocks:
            return KNOCK, top, True
    if taking < drawing:
        t.discard_count -= 1
        rank = top
    else:
        rank = draw(t)
        look(t, rank)
        choice = best_choice(t, rank, DOWN, True)[1]
    return np.random.randint(t.size) if explores else choice, rank, taking < drawing


@compiled
def _take_turn(t: Table, step: Table) -> None:
    seat = t.seat
    if t.size == 8 and t.turns < t.players:
        t.seen_by[seat, 0] = t.seen_by[seat, 4] = EVERYONE
    choice, rank, public = _choose(t, step)
    if t.learner[seat]:
        step.after = cost(t, choice, rank, DOWN, True)
        step.gathered = t.gathered
        for each in range(t.gathered):
            step.inputs[each], step.amounts[each] = t.inputs[each], t.amounts[each]
        for unit in range(UNITS):
            step.slopes[unit] = 1 if (t.units[unit] > 0) == (unit < UNITS // 2) else -1
    if choice < FLIP:
        t.cards[seat, choice], rank = rank, t.cards[seat, choice]
        t.seen_by[seat, choice] = EVERYONE if public or not t.memory else 1 << seat
    elif choice < DISCARD:
        t.seen_by[seat, choice - FLIP] = EVERYONE
    if choice != KNOCK:
        t.discards[t.discard_count] = rank
        t.discard_count += 1
    all_up = not t.memory
    for index in range(t.size):
        all_up &= t.seen_by[seat, index] != 0
    if t.ended_by < 0 and (all_up or choice == KNOCK):
        t.ended_by = seat
    if not t.stock_size:
        reshuffle(t)
    t.turns += 1


@compiled
def _play_hole(t: Table, steps: Table, rate: float) -> float:
    """Play a hole and learn from it. Returns the learners' mean margin; lower is better."""
    _randomise_table(t)
    deal(t)
    while t.turns < MOST_ROUNDS * t.players and t.ended_by != t.turns % t.players:
        t.seat = t.turns % t.players
        _take_turn(t, steps[t.turns])
        if t.ended_by >= 0 and not (t.last_turn or t.memory):
            break
    # Cards still face down count as their average, which is as true and less noisy.
    if t.memory:
        t.seen_by[:] = EVERYONE
    count_cards(t, DOWN)
    scores = np.array([layout_score(t, seat, DOWN) for seat in range(t.players)])
    margins = (scores - scores.mean()) * t.players / (t.players - 1)
    targets = margins.copy()
    for turn in range(t.turns - 1, -1, -1):
        seat, step = turn % t.players, steps[turn]
        if t.learner[seat]:
            error = targets[seat] - step.after if step.gathered else 0.0
            for each in range(step.gathered):
                row, change = step.inputs[each], np.float32(rate * error * step.amounts[each])
                for unit in range(UNITS):
                    t.weights[row, unit] += change * step.slopes[unit]
            targets[seat] = step.before + TRACE * error
    return margins[t.learner[: t.players] == 1].mean()


@compiled
def _train(t: Table, steps: Table, holes: int, rate: float, seed: int) -> float:
    np.random.seed(seed)
    total = 0.0
    for _ in range(holes):
        total += _play_hole(t, steps, rate)
    return total / holes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cards", type=int, choices=(4, 6, 8, 9), nargs="+")
    parser.add_argument("--holes", type=int, help="How many to play, if not as many as usual")
    given = parser.parse_args()
    steps = np.zeros(12 * MOST_ROUNDS, STEP)
    for cards in given.cards:
        table, names = new_table(cards, seed=cards)
        for stage, rate in enumerate(np.geomspace(FIRST_RATE, LAST_RATE, STAGES)):
            margin = _train(table, steps, (given.holes or HOLES[cards]) // STAGES, rate, stage)
            print(
                f"{cards} cards, stage {stage + 1}: {-margin:.2f} points a hole ahead", flush=True
            )
        write_weights(f"golf-{cards}", table["weights"], names)


if __name__ == "__main__":
    main()
