"""A game of Palace as one seat knows or imagines it, packed into integers as `rules` describes."""

from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from bot.computer.palace.rules import NONE, PICK_UP, TEN, TWO, Rules, by_slot, held, rules_of, size
from bot.games.cards import packs
from bot.games.palace import PalaceView, rank_to_beat
from bot.games.palace.powers import top_run


class Holding(NamedTuple):
    """One player's cards."""

    seen: int
    """The cards in the hand that everyone saw go into it."""
    secret: int
    """The rest of the hand, so far as it is known or imagined."""
    hidden: int
    """How many cards of the hand are not in `seen`."""
    face_up: int
    face_down: int
    """The number of face-down cards."""
    left: int
    """How many cards in all; 0 for a player who is out."""


@dataclass(slots=True)
class Position:
    rules: Rules
    packs: int
    seat: int
    """Who is to move."""
    holdings: list[Holding]
    direction: int
    stock: int
    unknown: int
    """The cards whose whereabouts a spectator does not know."""
    pile: int
    to_beat: int
    top: int
    run: int
    """How many cards of the top rank lie together."""
    still_in: int
    progress: bool = False
    """Whether an imagined move has burnt the pile or taken a card from the table."""

    @property
    def players(self) -> int:
        return len(self.holdings)

    @property
    def unseen(self) -> int:
        """The cards whose whereabouts the seat to move does not know."""
        return self.unknown - self.holdings[self.seat].secret

    def following(self, seat: int, direction: int) -> int:
        """The next player who is still in."""
        seat = (seat + direction) % len(self.holdings)
        while not self.holdings[seat].left:
            seat = (seat + direction) % len(self.holdings)
        return seat

    def goes_out(self, count: int) -> bool:
        return count == self.holdings[self.seat].left and not self.stock

    def reward_for_going_out(self) -> float:
        return reward(self.players, self.players - self.still_in + 1)

    def burns(self, slot: int, count: int) -> bool:
        return count > 0 and (slot == TEN or count + self.run * (slot == self.top) >= 4)

    def turn_after(self, slot: int, count: int) -> tuple[int, int]:
        """Who moves after a play that does not burn, and the direction of play."""
        rules, direction = self.rules, self.direction
        if rules.reversing >> slot & 1:
            direction = -direction
        if slot == TWO and rules.options.again_after_two and self.holdings[self.seat].left:
            return self.seat, direction
        seat = self.following(self.seat, direction)
        if slot == rules.skip:
            for _ in range(count if rules.options.skip_each else 1):
                seat = self.following(seat, direction)
        return seat, direction

    def moves(self) -> list[tuple[int, int]]:
        """The legal moves, if the stock is gone. A player with only face-down cards gets none."""
        own, fits = self.holdings[self.seat], self.rules.fits[self.to_beat]
        hand = own.seen + own.secret
        cards = by_slot(hand or own.face_up)
        moves = [(slot, n + 1) for slot, count in cards if fits >> slot & 1 for n in range(count)]
        if not moves or (self.pile and self.rules.options.free_pickup):
            moves += [(NONE, PICK_UP)] if hand else [(slot, PICK_UP) for slot, _ in cards]
        return moves

    def after(self, slot: int, count: int) -> "Position":
        """The position that one of the `moves` leaves."""
        p = self.copy()
        seen, secret, hidden, face_up, face_down, left = p.holdings[p.seat]
        cards = 0 if slot == NONE else max(count, 1) << 4 * slot
        if not (seen or secret):
            face_up -= cards
            p.progress = True
        elif cards:
            shown = max(0, count - held(seen, slot))
            seen -= count - shown << 4 * slot
            secret -= shown << 4 * slot
            p.unknown -= shown << 4 * slot
            hidden -= shown
        if count == PICK_UP:
            seen += p.pile + cards
            left += size(p.pile)
        left -= count
        p.holdings[p.seat] = Holding(seen, secret, hidden, face_up, face_down, left)
        p.still_in -= not left
        if count == PICK_UP or self.burns(slot, count):
            p.pile, p.to_beat, p.top, p.run = 0, NONE, NONE, 0
            p.progress |= count > 0
            if not (left if count else p.rules.options.picker_leads):
                p.seat = p.following(p.seat, p.direction)
            return p
        p.pile, p.top, p.run = p.pile + cards, slot, count + p.run * (slot == p.top)
        if not p.rules.invisible >> slot & 1:
            p.to_beat = slot
        p.seat, p.direction = p.turn_after(slot, count)
        return p

    def imagined(self, rng: Random) -> "Position":
        """A copy in which the others' hands are filled at random from the unseen cards."""
        p = self.copy()
        deck = [1 << 4 * slot for slot, count in by_slot(self.unseen) for _ in range(count)]
        rng.shuffle(deck)
        for seat, cards in enumerate(self.holdings):
            if seat != self.seat:
                secret = sum([deck.pop() for _ in range(cards.hidden)])
                p.holdings[seat] = cards._replace(secret=secret)
        return p

    def copy(self) -> "Position":
        return Position(
            self.rules,
            self.packs,
            self.seat,
            self.holdings.copy(),
            self.direction,
            self.stock,
            self.unknown,
            self.pile,
            self.to_beat,
            self.top,
            self.run,
            self.still_in,
            self.progress,
        )


def position_of(view: PalaceView) -> Position:
    assert view.seat is not None
    rules = rules_of(view.options)
    holdings = [
        Holding(
            seen=(seen := rules.packed(each.seen)),
            secret=rules.packed(view.hand) - seen if seat == view.seat else 0,
            hidden=each.hand_size - len(each.seen),
            face_up=rules.packed(each.face_up),
            face_down=len(each.face_down),
            left=each.cards_left,
        )
        for seat, each in enumerate(view.seats)
    ]
    pile, to_beat = rules.packed(view.pile), rank_to_beat(view.pile, view.options)
    placed = pile + rules.packed(view.burnt) + sum(each.seen + each.face_up for each in holdings)
    run = len(top_run(view.pile))
    return Position(
        rules=rules,
        packs=view.packs,
        seat=view.seat,
        holdings=holdings,
        direction=view.direction,
        stock=view.stock,
        unknown=rules.packed(packs(1, jokers=view.options.jokers)) * view.packs - placed,
        pile=pile,
        to_beat=rules.slot[to_beat] if to_beat else NONE,
        top=rules.slot[view.pile[-1].rank] if run else NONE,
        run=run,
        still_in=view.players - len(view.out),
    )


def reward(players: int, place: int) -> float:
    """What a place is worth, from 0 to 1. Half is for not coming last, as the last has lost."""
    return ((players - place) / (players - 1) + (place < players)) / 2
