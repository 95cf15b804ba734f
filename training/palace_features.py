"""The inputs of Palace's network: facts about the position that a move leaves, each a row.

The trainer compiles these functions with Numba, so they keep to loops, numbers and indexing.
`bot.computer.palace.network` is the same sum in a form that is quick in plain Python. Changing
either means training again. Sets of ranks are bits of an integer, the cheapest lowest.
"""

from typing import Any

from bot.computer.palace.rules import BY_WORTH, LUCK, NONE, PICK_UP, RANKS, READY, TEN
from bot.games import Rank

Position = Any
"""What one seat knows, with cards counted by rank: see `TABLE` in `palace_table`."""

THREE, FIVE, EIGHT = (BY_WORTH.index(Rank(rank)) for rank in (3, 5, 8))
ROWS, MOST_INPUTS = 2 * 1001, 160

FIRST_INPUT = 2
# The first two places of a list of inputs hold its length, and where the next fact's rows begin.
_END, _NEXT_ROW = 0, 1
_SIZES = (0, 1, 2, 3, 4, 5, 6, 7, 7, 8, 8, 8, 9, 9, 9, 9, 10, 10, 10, 10, 10, 11)


def describe(p: Position, rank: int, count: int, inputs: list[int]) -> int:
    """Fill `inputs` with the rows for a move, from `FIRST_INPUT` up to the index returned."""
    me = p.seat
    in_hand = _total(p.hand)
    playing = count > 0
    burns = playing and (rank == TEN or count + p.run * (rank == p.top) >= 4)
    cleared = burns or count == PICK_UP
    direction = (
        -p.direction if p.reverse_fives and playing and not burns and rank == FIVE else p.direction
    )
    rival = following(p, me, direction)
    mover = me if burns or (count == PICK_UP and p.picker_leads) else rival
    if p.skip_eights and playing and not burns and rank == EIGHT:
        mover = following(p, rival, direction)
        rival = rival if mover == me else mover
    to_beat = NONE if cleared else p.to_beat
    if playing and not burns and not (p.invisible_threes and rank == THREE):
        to_beat = rank
    draws = min(p.stock, max(0, 3 - in_hand + count)) if playing else 0

    # The game with a stock and the game without are so unlike that each has weights of its own.
    inputs[_END], inputs[_NEXT_ROW] = FIRST_INPUT, ROWS // 2 * (p.stock == draws)
    _add_input(inputs, _size(p.stock - draws), 12)
    _add_input(inputs, draws, 4)
    _add_rules(p, inputs)
    mine, my_table = _add_own_cards(p, rank, count, draws, inputs)
    _add_input(inputs, 0 if playing else 1 - count, 4)
    if count == READY:
        return inputs[_END]

    pile = 0
    for each in range(RANKS):
        cards = 0 if cleared else p.pile[each] + (count if playing and each == rank else 0)
        _add_input(inputs, min(cards, 2) - 1, 2)
        _add_input(inputs, (p.unseen[each] + p.packs - 1) // p.packs - 1, 4)
        pile += cards
    turn = 2 if count == LUCK else int(mover == me)
    stake = min((pile + 1) // 2, 4)
    _add_input(inputs, turn * 14 + to_beat, 42)
    _add_input(inputs, turn * 12 + _size(pile), 36)
    run = 0 if cleared else count + p.run * (rank == p.top) if playing else p.run
    top = rank if playing else p.top
    _add_input(inputs, run, 4)
    _add_input(inputs, int(p.unseen[top] > 0) if run == 3 else -1, 2)
    _add_input(inputs, int(run > 0 and p.seen[rival][top] + run >= 4) - 1, 1)
    _add_input(inputs, int(run > 0 and mine >> top & 1 == 1) * run - 1, 3)

    theirs, hidden = _add_player(p, rival, inputs)
    fits = p.fits[to_beat]
    fitting = _chance(p, fits)
    stuck = 0.0 if theirs & fits else (1 - fitting) ** hidden
    odds = 1 - fitting if count == LUCK else stuck
    _add_input(inputs, (turn * 7 + (0 if odds == 0 else 1 + int(odds * 5))) * 5 + stake, 105)
    _add_input(inputs, int(stuck * 5) * 7 + min(p.left[rival], 7) - 1 if turn == 0 else -1, 42)

    # How the next exchange of cards would go, if each played the cheapest that fits.
    mine = mine or (0 if draws else my_table)
    lead = _lowest(mine & fits) if mover == me else NONE
    reply = _lowest(theirs & p.fits[to_beat if lead == NONE else lead])
    answer = _lowest(mine & p.fits[NONE if reply == TEN else reply])
    _add_input(inputs, lead if mover == me else -1, 14)
    _add_input(inputs, reply + 14 * (mover == me), 28)
    _add_input(inputs, answer + 14 * (reply == NONE), 28)
    _add_input(inputs, stake if answer == NONE else -1, 5)
    _add_input(inputs, _how_many(theirs & fits, 4), 5)
    _add_input(inputs, int(theirs & p.fits[answer] == 0) - 1, 1)
    blocks = blocked = 0
    for each in range(TEN):
        blocks += mine >> each & 1 == 1 and theirs & p.fits[each] == 0
        blocked += theirs >> each & 1 == 1 and mine & p.fits[each] == 0
    _add_input(inputs, min(blocks, 3) + 4 * (hidden > 0), 8)
    _add_input(inputs, min(blocked, 3) + 4 * (draws > 0), 8)

    still_in, fewest, most = 0, 99, 0
    for seat in range(p.players):
        still_in += p.left[seat] > 0
        if p.left[seat] and seat != me and seat != rival:
            fewest, most = min(fewest, p.left[seat]), max(most, p.left[seat])
    _add_input(inputs, still_in - 2, 9)
    _add_input(inputs, min(p.players - still_in, 5), 6)
    if still_in > 2:
        _add_input(inputs, _size(fewest), 12)
        _add_input(inputs, _size(most), 12)
        _add_player(p, following(p, me, -direction), inputs)
    return inputs[_END]


def following(p: Position, seat: int, direction: int) -> int:
    """The next player who is still in."""
    seat = (seat + direction) % p.players
    while not p.left[seat]:
        seat = (seat + direction) % p.players
    return seat


def goes_out(p: Position, count: int) -> bool:
    return bool(count == p.left[p.seat] and not p.stock)


def _add_input(inputs: list[int], value: int, values: int) -> None:
    """Add the row for a fact that is one of `values` cases. A negative `value` adds no row."""
    if value >= 0:
        inputs[inputs[_END]] = inputs[_NEXT_ROW] + value
        inputs[_END] += 1
    inputs[_NEXT_ROW] += values


def _add_rules(p: Position, inputs: list[int]) -> None:
    _add_input(inputs, min(p.players, 7) - 2, 6)
    _add_input(inputs, p.reverse_fives - 1, 1)
    _add_input(inputs, -p.picker_leads, 1)
    _add_input(inputs, p.free_pickup - 1, 1)
    _add_input(inputs, p.low_sevens - 1, 1)
    _add_input(inputs, p.skip_eights - 1, 1)
    _add_input(inputs, p.invisible_threes - 1, 1)


def _add_own_cards(
    p: Position, rank: int, count: int, draws: int, inputs: list[int]
) -> tuple[int, int]:
    """Add the seat's own cards after the move. Returns the ranks in its hand and on its table."""
    from_hand = _total(p.hand) > 0
    in_hand = on_table = hand = table = 0
    for each in range(RANKS):
        held, shown = p.hand[each], p.face_up[p.seat][each]
        if count == PICK_UP:
            held, shown = held + p.pile[each] + (each == rank), shown - (each == rank)
        elif each == rank and from_hand:
            held -= count
        elif each == rank:
            shown -= count
        _add_input(inputs, min(held, 4) - 1, 4)
        _add_input(inputs, shown - 1, 3)
        in_hand, hand = in_hand + held, hand | (held > 0) << each
        on_table, table = on_table + shown, table | (shown > 0) << each
    _add_shape(inputs, in_hand + draws, on_table + p.face_down[p.seat], hand, table)
    # Under these rules the three, the seven and the eight are worth far more than their rank.
    _add_input(inputs, (p.invisible_threes and (hand | table) >> THREE & 1 == 1) - 1, 1)
    _add_input(inputs, (p.skip_eights and (hand | table) >> EIGHT & 1 == 1) - 1, 1)
    return hand, table


def _add_player(p: Position, seat: int, inputs: list[int]) -> tuple[int, int]:
    """Add a player's cards. Returns what they play from: known ranks, and how many unknown."""
    in_hand, on_table, hand, table = p.hidden[seat], 0, 0, 0
    for each in range(RANKS):
        held, shown = p.seen[seat][each], p.face_up[seat][each]
        _add_input(inputs, min(held, 3) - 1, 3)
        _add_input(inputs, min(shown, 1) - 1, 1)
        in_hand, hand = in_hand + held, hand | (held > 0) << each
        on_table, table = on_table + shown, table | (shown > 0) << each
    _add_input(inputs, min(p.hidden[seat], 3), 4)
    _add_shape(inputs, in_hand, on_table + p.face_down[seat], hand, table)
    if in_hand:
        return hand, p.hidden[seat]
    return table, int(table == 0)


def _add_shape(inputs: list[int], in_hand: int, on_table: int, hand: int, table: int) -> None:
    _add_input(inputs, _size(in_hand), 12)
    _add_input(inputs, on_table * 4 + min(in_hand, 3), 28)
    _add_input(inputs, _how_many(hand, 9), 10)
    _add_input(inputs, _how_many(hand, 9) + _how_many(table, 3), 13)
    _add_input(inputs, _lowest(hand) if in_hand else 14 + _lowest(table), 28)
    _add_input(inputs, _lowest(hand & hand - 1), 14)


def _total(cards: list[int]) -> int:
    total = 0
    for rank in range(RANKS):
        total += cards[rank]
    return total


def _chance(p: Position, ranks: int) -> float:
    """The chance that an unseen card is of one of these ranks."""
    found = 0
    for rank in range(RANKS):
        found += p.unseen[rank] * (ranks >> rank & 1)
    return found / max(_total(p.unseen), 1)


def _lowest(ranks: int) -> int:
    rank = 0
    while rank < RANKS and not ranks >> rank & 1:
        rank += 1
    return rank


def _how_many(ranks: int, most: int) -> int:
    count = 0
    while ranks and count < most:
        ranks, count = ranks & ranks - 1, count + 1
    return count


def _size(cards: int) -> int:
    return _SIZES[min(cards, len(_SIZES) - 1)]
