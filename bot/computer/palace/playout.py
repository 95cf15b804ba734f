"""A very fast game of Palace, played to its end by players who shed their cheapest cards.

Here a rank is its "shift", four times its slot (see `rules`), so one card of it is `1 << shift`.
The loop is one long function because calls would double its cost.
"""

from collections.abc import Callable
from itertools import accumulate

from bot.computer.palace.position import Position
from bot.computer.palace.rules import JOKER, LUCK, NONE, PICK_UP, SLOTS, TEN, TWO, size

MOVES_PER_PLAYER = 100
"""A longer game is going round in circles, and is settled by cards left, as a deadlock is."""


def _all_cards(ranks: int) -> int:
    return sum(15 << 4 * slot for slot in SLOTS if ranks >> slot & 1)


def masks_for(p: Position) -> list[int]:
    """For the shift of each rank to beat, a mask of all the cards that fit on it."""
    masks = [0] * (4 * NONE + 1)
    masks[::4] = map(_all_cards, p.rules.fits)
    return masks


def play_out(
    p: Position,
    slot: int,
    count: int,
    masks: list[int],
    hands: list[int],
    deck: list[int],
    whim: float,
    random: Callable[[], float],
) -> int:
    """Make this move, play the game out, and return the mover's finishing place.

    `deck` has the shifts of the stock, top card last, and then of each seat's face-down cards. With
    the chance `whim`, a player passes over the cheapest rank.
    """
    me = seat = p.seat
    rules, players, direction, stock, pile = p.rules, p.players, p.direction, p.stock, p.pile
    options, hands = rules.options, hands.copy()
    face_up = [each.face_up for each in p.holdings]
    face_down = [each.face_down for each in p.holdings]
    first_blind = list(accumulate(face_down, initial=stock))
    fits, anything, top, run = masks[4 * p.to_beat], masks[4 * NONE], 4 * p.top, p.run
    two, ten, skips, jokers = 4 * TWO, 4 * TEN, 4 * rules.skip, 15 << 4 * JOKER
    # An invisible rank has the lowest slot, and yet is kept for when no plain card fits.
    plain = (1 << two) - 1 & ~(15 * (rules.invisible & 1))
    place = players - p.still_in + 1
    shift, chosen = 4 * slot, True

    for _ in range(MOVES_PER_PLAYER * players):
        hand = hands[seat]
        cards = hand or face_up[seat]
        if chosen:
            chosen = False
        elif fitting := cards & fits:
            cheap = fitting & plain or fitting & 15 or fitting & jokers or fitting
            shift = (cheap & -cheap).bit_length() - 1 & -4
            if random() < whim and (dearer := fitting >> shift + 4):
                shift += (dearer & -dearer).bit_length() + 3 & -4
            count = (cards & plain) >> shift & 15 or 1
        elif stock or not cards:
            count = LUCK
        else:
            count = PICK_UP
            cheap = cards & plain or cards
            shift = (cheap & -cheap).bit_length() - 1 & -4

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
                    shift = deck[first_blind[seat] + face_down[seat]]
                played = 1 << shift
                count = 1 if played & fits else PICK_UP
            elif not hand:
                played = 1 << shift
                face_up[seat] -= played
            if count == PICK_UP:
                hand = hands[seat] = hand + pile + played
                pile, fits, run, shift = 0, anything, 0, -2
                if options.picker_leads:
                    continue

        steps = 1
        if count:
            run = run + count if shift == top else count
            top = shift
            if shift == ten or run >= 4:
                pile, fits, run, steps = 0, anything, 0, 0
            else:
                pile += played
                if not rules.invisible >> shift // 4 & 1:
                    fits = masks[shift]
                if rules.reversing >> shift // 4 & 1:
                    direction = -direction
                elif shift == skips:
                    steps += count if options.skip_each else 1
                elif shift == two and options.again_after_two:
                    steps = 0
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

    mine = size(hands[me] + face_up[me]) + face_down[me]
    for other in range(players):
        place += 0 < size(hands[other] + face_up[other]) + face_down[other] < mine
    return place
