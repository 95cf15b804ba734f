"""Weighing a turn in the trainer, as `bot.computer.golf.hard` does in play."""

import numpy as np

from bot.computer.golf.features import (
    DOWN,
    MOST_OUTS,
    MOST_PLAYERS,
    MOST_ROUNDS,
    MOST_STILL_TO_PLAY,
    TURNED,
    USUAL_CARD,
    USUAL_GAIN,
    USUAL_OUTS,
)
from bot.computer.network import UNITS
from training.golf_table import (
    CLOSER,
    CLOSING,
    DOWNS,
    GAINS,
    GIFT,
    NO_GIFT,
    PLAYERS,
    ROUND,
    RULE,
    SYMBOLS,
    UNSEEN,
    Table,
    column_score,
    compiled,
    count_cards,
    face_down,
    layout_score,
)

MINE, NEXT, OTHERS = range(3)
# A choice is a position's index to replace, FLIP plus an index, DISCARD or KNOCK.
FLIP, DISCARD, KNOCK = 9, 18, 19


@compiled
def _add(t: Table, row: int, amount: float) -> None:
    t.inputs[t.gathered], t.amounts[t.gathered] = row, amount
    t.gathered += 1


@compiled
def _add_column(t: Table, role: int, seat: int, column: int, drawn: int, share: float) -> None:
    code = 0
    for row in range(t.rows):
        code += t.known[seat, row * t.columns + column] << 4 * row
    for row in range(t.rows):
        first = t.card_rows[t.jokers, code, row] + 2 * role
        _add(t, first, share)
        rank = code >> 4 * row & 15
        if rank > TURNED and not t.memory:
            outs = np.rint(52 * max(t.in_stock[rank] - (rank == drawn), 0) / max(t.stock_total, 1))
            _add(t, first + 1, share * (min(outs, MOST_OUTS) / USUAL_OUTS - 1))


@compiled
def _add_gift(t: Table, rank: int) -> None:
    if (t.seat + 1) % t.players == t.ended_by:
        return
    if rank == DOWN:
        _add(t, NO_GIFT, 1.0)
    else:
        _add(t, GIFT + t.values[t.jokers, rank], 1.0)
        _add(t, GAINS, t.gains[rank, 0] / USUAL_GAIN)
        _add(t, GAINS + 1, t.gains[rank, 1] / USUAL_GAIN)


@compiled
def _sum_inputs(t: Table, start: int) -> None:
    """Add the inputs gathered since `start` to the units, and forget them."""
    for each in range(start, t.gathered):
        row, amount = t.inputs[each], t.amounts[each]
        for unit in range(UNITS):
            t.units[unit] += amount * t.weights[row, unit]
    t.gathered = start


@compiled
def output(t: Table) -> float:
    total = np.float32(0)
    for unit in range(UNITS // 2):
        total += abs(t.units[unit]) - abs(t.units[unit + UNITS // 2])
    return total


@compiled
def _weigh_gift(t: Table, rank: int) -> None:
    following = (t.seat + 1) % t.players
    t.gains[rank, 0] = t.gains[rank, 1] = 0
    for column in range(t.columns):
        before = column_score(t, following, column, DOWN)
        for index in range(column, t.size, t.columns):
            old = t.known[following, index]
            t.known[following, index] = rank
            gain = np.rint(before - column_score(t, following, column, DOWN))
            t.known[following, index] = old
            t.gains[rank, int(old != DOWN)] = max(t.gains[rank, int(old != DOWN)], gain)


@compiled
def look(t: Table, drawn: int) -> None:
    """Compute once what all the choices of the seat to move have in common."""
    count_cards(t, drawn)
    t.theirs = 0.0
    for step in range(1, t.players):
        t.theirs += layout_score(t, (t.seat + step) % t.players, DOWN) / (t.players - 1)
    if not t.learner[t.seat]:
        return
    t.gathered = 0
    _add(t, PLAYERS + min(t.players, MOST_PLAYERS), 1.0)
    _add(t, ROUND + min(t.turns // t.players, MOST_ROUNDS), 1.0)
    for offset, rule in enumerate((t.last_turn, t.must_flip, t.jokers, t.double_pair)):
        _add(t, RULE + offset, rule)
    _add(t, UNSEEN, t.mean - USUAL_CARD)
    if t.ended_by >= 0:
        _add(t, CLOSING + min((t.ended_by - t.seat - 1) % t.players, MOST_STILL_TO_PLAY), 1.0)
    fewest = 9
    for step in range(1, t.players):
        seat = (t.seat + step) % t.players
        if step == 1:
            _add(t, DOWNS + 10 * NEXT + face_down(t, seat), 1.0)
        else:
            fewest = min(fewest, face_down(t, seat))
        role, share = (NEXT, 1.0) if step == 1 else (OTHERS, 1 / (t.players - 2))
        for column in range(t.columns):
            _add_column(t, role, seat, column, DOWN, share)
    if t.players > 2:
        _add(t, DOWNS + 10 * OTHERS + fewest, 1.0)
    t.shared = t.gathered
    for unit in range(UNITS):
        t.units[unit] = 0
    _sum_inputs(t, 0)
    t.gathered = t.shared
    for unit in range(UNITS):
        t.context[unit] = t.units[unit]
    for changed in range(t.columns):
        for unit in range(UNITS):
            t.units[unit] = t.context[unit]
        for column in range(t.columns):
            if column != changed:
                _add_column(t, MINE, t.seat, column, DOWN, 1.0)
        _sum_inputs(t, t.shared)
        for unit in range(UNITS):
            t.rest[changed, unit] = t.units[unit]
    for rank in range(SYMBOLS):
        if rank > TURNED:
            _weigh_gift(t, rank)


@compiled
def cost(t: Table, choice: int, rank: int, drawn: int, keep: bool) -> float:
    """What the hole is expected to cost after a choice; `drawn` is a rank not yet counted.

    With `keep`, all of the network's inputs are left gathered, or none if the hole is over.
    """
    seat, index = t.seat, choice % FLIP if choice < DISCARD else 0
    old = t.known[seat, index]
    gift = old if choice < FLIP else rank
    if choice < DISCARD:
        t.known[seat, index] = rank if choice < FLIP else TURNED
    total = layout_score(t, seat, drawn) - t.theirs
    down = face_down(t, seat)
    closes = t.ended_by < 0 and (choice == KNOCK if t.memory else down == 0)
    if not t.learner[seat]:
        total += t.caution[seat] * (closes and total > 0) + t.noise[seat] * np.random.random()
        total -= t.haste[seat] * (choice < DISCARD and old == DOWN)
    elif closes and not (t.last_turn or t.memory):
        t.gathered = 0 if keep else t.shared
    else:
        changed = index % t.columns
        _add_gift(t, gift)
        if closes or t.ended_by >= 0:
            _add(t, CLOSER, closes)
            for unit in range(UNITS):
                t.units[unit] = t.context[unit]
        else:
            _add(t, DOWNS + down, 1.0)
            _add_column(t, MINE, seat, changed, drawn, 1.0)
            for unit in range(UNITS):
                t.units[unit] = t.rest[changed, unit]
        gathered = t.gathered
        _sum_inputs(t, t.shared)
        total += output(t)
        if keep:
            t.gathered = gathered
            for column in range(t.columns):
                if column != changed and not closes and t.ended_by < 0:
                    _add_column(t, MINE, seat, column, DOWN, 1.0)
    t.known[seat, index] = old
    return total


@compiled
def best_choice(t: Table, rank: int, drawn: int, from_stock: bool) -> tuple[float, int]:
    least, best = np.inf, DISCARD
    if from_stock and (not t.must_flip or face_down(t, t.seat) == 1):
        least = cost(t, DISCARD, rank, drawn, False)
    for index in range(t.size):
        old = t.known[t.seat, index]
        if index >= t.columns and old == t.known[t.seat, index - t.columns]:
            continue
        flips = from_stock and t.must_flip and old == DOWN
        for choice in range(index, index + 1 + FLIP * flips, FLIP):
            each = cost(t, choice, rank, drawn, False)
            if each < least:
                least, best = each, choice
    return least, best
