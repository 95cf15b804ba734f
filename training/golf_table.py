"""A hole of Golf as the trainer holds it: one flat record, which Numba compiles well."""

from itertools import product
from typing import Any

import numpy as np
from numba import njit

from bot.computer.golf.features import (
    DOWN,
    MOST_PLAYERS,
    MOST_ROUNDS,
    MOST_STILL_TO_PLAY,
    ROLES,
    TURNED,
    card_name,
)
from bot.computer.golf.odds import values_of
from bot.computer.network import UNITS
from bot.games.golf import GolfOptions

Table = Any
"""One record of `TABLE`."""

compiled = njit(fastmath=True, error_model="numpy")

SYMBOLS, MOST_ROWS, MOST_INPUTS = 16, 1200, 260
EVERYONE = -1

# The inputs that are not about one card come first, at the same rows for every layout.
_GROUPS = {
    "players": range(MOST_PLAYERS + 1),
    "round": range(MOST_ROUNDS + 1),
    "rule": ("last_turn", "must_flip", "jokers", "double_pair"),
    "down": [f"{role} {count}" for role in ROLES for count in range(10)],
    "closing": (*range(MOST_STILL_TO_PLAY + 1), "mine"),
    "gift": (*range(-5, 11), "unknown", "gain down", "gain up"),
    "unseen": ("value",),
}
_NAMES = [f"{group} {each}" for group, members in _GROUPS.items() for each in members]
PLAYERS, ROUND, RULE = (_NAMES.index(n) for n in ("players 0", "round 0", "rule last_turn"))
DOWNS, CLOSING, CLOSER = (_NAMES.index(n) for n in ("down mine 0", "closing 0", "closing mine"))
GIFT, NO_GIFT, GAINS = (_NAMES.index(f"gift {n}") for n in ("0", "unknown", "gain down"))
UNSEEN = _NAMES.index("unseen value")

TABLE = np.dtype(
    [
        ("weights", "f4", (MOST_ROWS, UNITS)),
        # The sums of weights that a turn's choices share.
        ("context", "f4", UNITS),
        ("rest", "f4", (4, UNITS)),
        ("gifts", "f4", (SYMBOLS, UNITS)),
        ("units", "f4", UNITS),
        # The inputs being gathered.
        ("inputs", "i8", MOST_INPUTS),
        ("amounts", "f4", MOST_INPUTS),
        ("gathered", "i8"),
        ("shared", "i8"),
        # By jokers in play: each rank's value, and the first row of each card of each column.
        ("values", "i8", (2, SYMBOLS)),
        ("card_rows", "i2", (2, SYMBOLS**3, 3)),
        *((name, "i8") for name in ("size", "rows", "columns", "players", "memory")),
        *((name, "i8") for name in ("last_turn", "must_flip", "jokers", "double_pair")),
        *((name, "i8") for name in ("stock_size", "discard_count", "turns", "ended_by", "seat")),
        ("cards", "i8", (12, 9)),
        ("seen_by", "i8", (12, 9)),
        ("stock", "i8", 216),
        ("discards", "i8", 216),
        ("pack", "i8", SYMBOLS),
        ("reshuffled", "i8", SYMBOLS),
        # What the seat to move knows.
        ("known", "i8", (12, 9)),
        ("in_stock", "f8", SYMBOLS),
        ("face_down", "f8", SYMBOLS),
        ("gains", "f8", (SYMBOLS, 2)),
        *((name, "f8") for name in ("stock_total", "down_total", "mean", "blank", "theirs")),
        # By seat: whether the network plays it, and else the habits of a greedy player.
        ("learner", "i8", 12),
        *((name, "f8", 12) for name in ("haste", "caution", "noise", "knocks_at")),
    ],
    align=True,
)


def new_table(cards: int, seed: int) -> tuple[Table, list[str]]:
    """A table for one size of layout, with random weights, and the name of each row of them."""
    table = np.zeros(1, TABLE)[0]
    options = GolfOptions(cards=cards)
    rows = 1 if options.memory else options.rows
    table["size"], table["rows"], table["columns"] = cards, rows, cards // rows
    table["memory"] = options.memory
    names, first_rows = list(_NAMES), {}
    for jokers in (0, 1):
        values = values_of(GolfOptions(cards=cards, jokers=bool(jokers)))
        table["values"][jokers] = values
        for column, row in product(product(range(SYMBOLS), repeat=rows), range(rows)):
            name = card_name(column, row, values)
            if name not in first_rows:
                first_rows[name] = len(names)
                names += [f"{role} {name}{outs}" for role in ROLES for outs in ("", " outs")]
            code = sum(rank * SYMBOLS**place for place, rank in enumerate(column))
            table["card_rows"][jokers, code, row] = first_rows[name]
    table["weights"][:] = np.random.default_rng(seed).normal(0, 0.01, (MOST_ROWS, UNITS))
    return table, names


@compiled
def deal(t: Table) -> None:
    packs = (t.players + 3) // 4 + (np.random.random() < 0.05)
    t.stock_size = 0
    for rank in range(2, SYMBOLS):
        t.pack[rank] = packs * (4 if rank < 15 else 2 * t.jokers)
        t.reshuffled[rank] = 0
        for _ in range(t.pack[rank]):
            t.stock[t.stock_size] = rank
            t.stock_size += 1
    for seat in range(t.players):
        for index in range(t.size):
            t.cards[seat, index] = draw(t)
            t.seen_by[seat, index] = 1 << seat if t.memory and index >= 2 else 0
        if t.size in (6, 9):
            apart = np.random.random() < 0.5
            for index in np.random.permutation(t.columns if apart else t.size)[: t.rows]:
                t.seen_by[seat, index] = EVERYONE
    t.discards[0], t.discard_count = draw(t), 1
    t.turns, t.ended_by = 0, -1


@compiled
def draw(t: Table) -> int:
    index = np.random.randint(t.stock_size)
    rank = t.stock[index]
    t.stock_size -= 1
    t.stock[index] = t.stock[t.stock_size]
    return rank


@compiled
def reshuffle(t: Table) -> None:
    t.reshuffled[:] = 0
    t.stock_size = t.discard_count - 1
    for index in range(t.stock_size):
        t.stock[index] = t.discards[index]
        t.reshuffled[t.stock[index]] += 1
    t.discards[0], t.discard_count = t.discards[t.stock_size], 1


@compiled
def count_cards(t: Table, drawn: int) -> None:
    """Work out what the seat to move knows, as `bot.computer.golf.odds` does."""
    for rank in range(SYMBOLS):
        t.face_down[rank] = t.pack[rank] - (rank == drawn)
    for seat in range(t.players):
        for index in range(t.size):
            rank = t.cards[seat, index] if t.seen_by[seat, index] >> t.seat & 1 else DOWN
            t.known[seat, index] = rank
            t.face_down[rank] -= 1
    for index in range(t.discard_count):
        t.face_down[t.discards[index]] -= 1
    possible = 0.0
    for rank in range(2, SYMBOLS):
        possible += min(t.face_down[rank], t.reshuffled[rank])
    t.stock_total = t.down_total = points = 0.0
    for rank in range(2, SYMBOLS):
        t.in_stock[rank] = t.face_down[rank]
        if possible:
            t.in_stock[rank] = min(t.face_down[rank], t.reshuffled[rank]) * t.stock_size / possible
            t.face_down[rank] -= t.in_stock[rank]
        t.stock_total += t.in_stock[rank]
        t.down_total += t.face_down[rank]
        points += t.face_down[rank] * t.values[t.jokers, rank]
    t.mean = points / max(t.down_total, 1)
    t.blank = t.rows * t.mean
    for rank in range(2, SYMBOLS):
        t.blank -= _saved_by_match(t, rank, t.rows, 0)


@compiled
def _saved_by_match(t: Table, rank: int, unknown: int, gone: int) -> float:
    saved = 0.0 if t.memory else t.rows * t.values[t.jokers, rank]
    for turned in range(unknown):
        saved *= max(t.face_down[rank] - gone - turned, 0) / max(t.down_total - turned, 1)
    return saved


@compiled
def column_score(t: Table, seat: int, column: int, drawn: int) -> float:
    points, unknown, rank, alike = 0.0, 0, DOWN, True
    for row in range(t.rows):
        each = t.known[seat, row * t.columns + column]
        if each <= TURNED:
            unknown += 1
        else:
            alike &= rank in (DOWN, each)
            rank = each
            points += t.values[t.jokers, each]
    if rank == DOWN:
        return t.blank
    points += unknown * t.mean
    return points - _saved_by_match(t, rank, unknown, rank == drawn) if alike else points


@compiled
def layout_score(t: Table, seat: int, drawn: int) -> float:
    points, matched = 0.0, 0
    for column in range(t.columns):
        points += column_score(t, seat, column, drawn)
        rank = t.known[seat, column]
        if t.double_pair and rank > TURNED:
            whole = True
            for row in range(1, t.rows):
                whole &= t.known[seat, row * t.columns + column] == rank
            if whole:
                points -= 10 * (matched >> 4 * rank & 1)
                matched += 1 << 4 * rank
    return points


@compiled
def face_down(t: Table, seat: int) -> int:
    count = 0
    for index in range(t.size):
        count += t.known[seat, index] == DOWN
    return count
