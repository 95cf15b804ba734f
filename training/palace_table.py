"""A game of Palace as the trainer holds it: what the seat to move knows, and the hidden cards."""

from inspect import getmembers, isfunction
from typing import Any

import numpy as np
from numba import njit
from numba.extending import register_jitable

from bot.computer.palace.position import reward
from bot.computer.palace.rules import LUCK, NONE, PICK_UP, RANKS, TEN, rules_of
from bot.games.palace import PalaceOptions
from training import palace_features as features
from training.palace_features import EIGHT, FIVE, THREE, following

Table = Any
"""One record of `TABLE`."""

compiled = njit(fastmath=True, error_model="numpy")
for function in (reward, *dict(getmembers(features, isfunction)).values()):
    register_jitable(error_model="numpy", _nrt=False, forceinline=True)(function)

BLIND = -3
_FITS = np.array(
    [
        rules_of(PalaceOptions(low_sevens=sevens, invisible_threes=threes)).fits
        for sevens in (False, True)
        for threes in (False, True)
    ]
)

TABLE = np.dtype(
    [
        *((name, "i8") for name in ("seat", "players", "packs", "direction", "stock")),
        *((name, "i8") for name in ("to_beat", "top", "run", "idle", "still_in")),
        # The options that the network is trained under.
        *((name, "?") for name in ("reverse_fives", "picker_leads", "free_pickup")),
        *((name, "?") for name in ("low_sevens", "skip_eights", "invisible_threes")),
        *((name, "i8", RANKS) for name in ("hand", "unseen", "pile", "unknown")),
        *((name, "i8", (10, RANKS)) for name in ("hands", "seen", "face_up")),
        *((name, "i8", 10) for name in ("hidden", "face_down", "left", "in_hand", "places")),
        ("fits", "i8", RANKS + 1),
        ("blind", "i8", (10, 3)),
        ("cards", "i8", 8 * RANKS),
        ("moves", "i8", (60, 2)),
        # How many moves have been learnt from, and in how many each input came up.
        ("lessons", "f8"),
        ("uses", "f8", features.ROWS),
    ],
    align=True,
)


@compiled
def deal(t: Table) -> None:
    t.packs = 1 if t.players <= 5 else 2
    t.stock = 4 * RANKS * t.packs
    t.cards[: t.stock] = np.random.permutation(t.stock) % RANKS
    t.fits[:] = _FITS[2 * t.low_sevens + t.invisible_threes]
    t.hands[:] = t.seen[:] = t.face_up[:] = 0
    t.hidden[:] = t.in_hand[:] = t.places[:] = 0
    t.unknown[:] = 4 * t.packs
    t.face_down[:], t.left[:] = 3, 6
    t.seat, t.direction, t.idle, t.still_in = 0, 1, 0, t.players
    _clear_pile(t)
    for seat in range(t.players):
        for index in range(3):
            t.stock -= 2
            t.blind[seat, index] = t.cards[t.stock]
            t.face_up[seat, t.cards[t.stock + 1]] += 1
            t.unknown[t.cards[t.stock + 1]] -= 1
        _draw(t, seat)


@compiled
def _draw(t: Table, seat: int) -> None:
    while t.stock and t.in_hand[seat] < 3:
        t.stock -= 1
        t.hands[seat, t.cards[t.stock]] += 1
        t.in_hand[seat] += 1
        t.hidden[seat] += 1
        t.left[seat] += 1
        t.idle = 0


@compiled
def _clear_pile(t: Table) -> None:
    for rank in range(RANKS):
        t.pile[rank] = 0
    t.to_beat = t.top = NONE
    t.run = 0


@compiled
def take_from_hand(t: Table, rank: int, count: int) -> None:
    unseen = max(0, count - t.seen[t.seat, rank])
    t.seen[t.seat, rank] -= count - unseen
    t.hidden[t.seat] -= unseen
    t.unknown[rank] -= unseen
    t.hands[t.seat, rank] -= count
    t.in_hand[t.seat] -= count


@compiled
def put_in_hand(t: Table, rank: int, count: int) -> None:
    t.hands[t.seat, rank] += count
    t.seen[t.seat, rank] += count
    t.in_hand[t.seat] += count


@compiled
def look(t: Table) -> int:
    """Fill in what the seat to move knows, and its legal moves. Returns how many it has."""
    seat, moves, on_table = t.seat, 0, 0
    for rank in range(RANKS):
        t.hand[rank] = t.hands[seat, rank]
        t.unseen[rank] = t.unknown[rank] - t.hand[rank] + t.seen[seat, rank]
        on_table += t.face_up[seat, rank]
        if t.fits[t.to_beat] >> rank & 1:
            for count in range(t.hand[rank] if t.in_hand[seat] else t.face_up[seat, rank]):
                moves = _offer(t, moves, rank, count + 1)
    if not (t.in_hand[seat] or on_table):
        return _offer(t, 0, NONE, BLIND)
    if not moves or (t.free_pickup and t.run):
        if t.stock:
            moves = _offer(t, moves, NONE, LUCK)
        if t.in_hand[seat]:
            return _offer(t, moves, NONE, PICK_UP)
        for rank in range(RANKS):
            if t.face_up[seat, rank]:
                moves = _offer(t, moves, rank, PICK_UP)
    return moves


@compiled
def _offer(t: Table, index: int, rank: int, count: int) -> int:
    t.moves[index, 0], t.moves[index, 1] = rank, count
    return index + 1


@compiled
def play(t: Table, rank: int, count: int) -> None:
    seat = t.seat
    t.idle += 1
    if count in (LUCK, BLIND):
        if count == LUCK:
            t.stock -= 1
            rank = t.cards[t.stock]
        else:
            t.face_down[seat] -= 1
            t.left[seat] -= 1
            rank = t.blind[seat, t.face_down[seat]]
        t.unknown[rank] -= 1
        t.idle, count = 0, t.fits[t.to_beat] >> rank & 1
    elif rank != NONE:
        t.left[seat] -= max(count, 1)
        if t.in_hand[seat]:
            take_from_hand(t, rank, count)
        else:
            t.face_up[seat, rank] -= max(count, 1)
            t.idle = 0
    if count == PICK_UP:
        for each in range(RANKS):
            put_in_hand(t, each, t.pile[each] + (each == rank))
            t.left[seat] += t.pile[each] + (each == rank)
        _clear_pile(t)
        t.seat = seat if t.picker_leads else following(t, seat, t.direction)
        return
    t.pile[rank] += count
    t.run, t.top = count + t.run * (rank == t.top), rank
    if not (t.invisible_threes and rank == THREE):
        t.to_beat = rank
    burns = rank == TEN or t.run >= 4
    _draw(t, seat)
    if not t.left[seat]:
        t.places[seat] = t.players - t.still_in + 1
        t.still_in -= 1
        t.idle = 0
    if burns:
        _clear_pile(t)
        t.idle = 0
    elif t.reverse_fives and rank == FIVE:
        t.direction = -t.direction
    if not (burns and t.left[seat]):
        t.seat = following(t, seat, t.direction)
    if t.skip_eights and rank == EIGHT and not burns:
        t.seat = following(t, t.seat, t.direction)


@compiled
def is_over(t: Table) -> bool:
    return t.still_in < 2 or t.idle >= 50 * t.players


@compiled
def place(t: Table, seat: int) -> int:
    if t.places[seat]:
        return t.places[seat]
    behind = 0
    for other in range(t.players):
        behind += t.left[other] > t.left[seat]
    return t.players - behind
