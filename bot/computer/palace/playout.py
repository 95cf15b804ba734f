"""A game of Palace played to its end in microseconds, by players who shed their cheapest cards.

A set of cards is one integer with four bits for the count of each rank, the cheapest lowest. So a
rank is a shift, and one card of it is `1 << shift`. The loop is one long function because calls
would double its cost.
"""

from collections.abc import Callable, Sequence

from bot.computer.palace.position import (
    EIGHT,
    FIVE,
    LUCK,
    NONE,
    PICK_UP,
    RANKS,
    TEN,
    THREE,
    TWO,
    Position,
)

MOVES_A_PLAYER = 100
"""A longer game is going round in circles, and is settled by cards left, as a deadlock is."""


def packed(counts: Sequence[int]) -> int:
    return sum(count << 4 * rank for rank, count in enumerate(counts))


def masks_for(p: Position) -> list[int]:
    """By the shift of the rank to beat, all the cards that fit on it."""
    masks = [0] * (4 * NONE + 1)
    masks[::4] = [packed([15 * (fits >> rank & 1) for rank in range(RANKS)]) for fits in p.fits]
    return masks


def play_out(
    p: Position,
    rank: int,
    count: int,
    masks: list[int],
    hands: list[int],
    face_up: list[int],
    pile: int,
    deck: list[int],
    whim: float,
    random: Callable[[], float],
) -> int:
    """The place that the seat to move takes after this move.

    `deck` has the shifts of the stock, top card last,
    and then of each seat's face-down cards. With the chance `whim`, a player passes over
    the cheapest rank.
    """
    me = seat = p.seat
    players, direction, stock = p.players, p.direction, p.stock
    hands, face_up, face_down = hands.copy(), face_up.copy(), p.face_down.copy()
    fits, anything, top, run = masks[4 * p.to_beat], masks[4 * NONE], 4 * p.top, p.run
    two, ten = 4 * TWO, 4 * TEN
    reverses = 4 * FIVE if p.reverse_fives else -1
    skips = 4 * EIGHT if p.skip_eights else -1
    invisible = 4 * THREE if p.invisible_threes else -1
    place = p.left.count(0) + 1
    shift, chosen = 4 * rank, True

    for _ in range(MOVES_A_PLAYER * players):
        hand = hands[seat]
        cards = hand or face_up[seat]
        if chosen:
            chosen = False
        elif fitting := cards & fits:
            shift = (fitting & -fitting).bit_length() - 1 & -4
            if random() < whim and (dearer := fitting >> shift + 4):
                shift += (dearer & -dearer).bit_length() + 3 & -4
            count = 1 if shift >= two else cards >> shift & 15
        elif stock or not cards:
            count = LUCK
        else:
            count = PICK_UP
            shift = (cards & -cards).bit_length() - 1 & -4

        if count > 0:
            played = count << shift
            if hand:
                hand -= played
                # The remainder by 15 is the number of cards, unless there are so many that more
                # than two bits are set. (Two packs have one exception, which does no harm.)
                while stock and hand % 15 < 3 and hand.bit_count() < 3:
                    stock -= 1
                    hand += 1 << deck[stock]
                hands[seat] = hand
            else:
                face_up[seat] -= played
        else:
            played = 0
            if count == LUCK:
                if cards:
                    stock -= 1
                    shift = deck[stock]
                else:
                    face_down[seat] -= 1
                    shift = deck[p.stock + sum(p.face_down[:seat]) + face_down[seat]]
                played = 1 << shift
                count = 1 if played & fits else PICK_UP
            elif not hand:
                played = 1 << shift
                face_up[seat] -= played
            if count == PICK_UP:
                hand = hands[seat] = hand + pile + played
                pile, fits, run, shift = 0, anything, 0, -2
                if p.picker_leads:
                    continue

        steps = 1
        if count:
            run = run + count if shift == top else count
            top = shift
            if shift == ten or run >= 4:
                pile, fits, run, steps = 0, anything, 0, 0
            else:
                pile += played
                if shift != invisible:
                    fits = masks[shift]
                if shift == reverses:
                    direction = -direction
                elif shift == skips:
                    steps = 2
            if not (hand or face_down[seat] or face_up[seat]):
                if seat == me:
                    return place
                place += 1
                if place == players:
                    return place
                steps = steps or 1
        while steps:
            seat = (seat + direction) % players
            if hands[seat] or face_down[seat] or face_up[seat]:
                steps -= 1

    mine = _size(hands[me] + face_up[me]) + face_down[me]
    for other in range(players):
        place += 0 < _size(hands[other] + face_up[other]) + face_down[other] < mine
    return place


def _size(cards: int) -> int:
    return sum(cards >> 4 * rank & 15 for rank in range(RANKS))
