"""Palace in plain numbers: what one seat knows, and the moves that it has.

The trainer compiles this module's functions and those of `features` with Numba, over a record with
the fields of `Position`. So they keep to loops, numbers and indexing.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.games import Card, Move, Rank
from bot.games.palace import (
    Luck,
    PalaceOptions,
    PalaceView,
    PickUp,
    Play,
    fitting_ranks,
    rank_to_beat,
)

BY_WORTH = tuple(map(Rank, (3, 4, 5, 6, 7, 8, 9, 11, 12, 13, 14, 2, 10)))
"""Here a rank is its index in this list: the cheapest to part with comes first."""
WORTH = {rank: worth for worth, rank in enumerate(BY_WORTH)}
RANKS = NONE = len(BY_WORTH)
THREE, FIVE, SEVEN, EIGHT, TWO, TEN = (WORTH[Rank(rank)] for rank in (3, 5, 7, 8, 2, 10))

PICK_UP, LUCK, READY = 0, -1, -2
"""A move is a rank and how many cards of it are played, or one of these in place of the count."""

RULES = frozenset(
    {
        "reverse_fives",
        "picker_leads",
        "free_pickup",
        "low_sevens",
        "skip_eights",
        "invisible_threes",
    }
)
"""The options that a `Position` holds, and so all that the network and the trials know of."""


@dataclass(slots=True)
class Position:
    """Cards are counted by rank. Lists of lists are by seat first."""

    seat: int
    players: int
    packs: int
    direction: int
    stock: int
    hand: list[int]
    unseen: list[int]
    seen: list[list[int]]
    hidden: list[int]
    """How many cards of each hand nobody else has seen."""
    face_up: list[list[int]]
    face_down: list[int]
    left: list[int]
    """How many cards each player has in all; 0 for one who is out."""
    pile: list[int]
    to_beat: int
    top: int
    run: int
    """How many cards of the top rank lie together."""
    fits: list[int]
    """By the rank to beat, one bit for each rank that fits on it."""
    reverse_fives: bool
    picker_leads: bool
    free_pickup: bool
    low_sevens: bool
    skip_eights: bool
    invisible_threes: bool


def position_of(view: PalaceView) -> Position:
    assert view.seat is not None
    options = view.options
    hand, pile = counts(view.hand), counts(view.pile)
    seen = [counts(seat.seen) for seat in view.seats]
    face_up = [counts(seat.face_up) for seat in view.seats]
    others = [cards for seat, cards in enumerate(seen) if seat != view.seat]
    placed = zip(hand, pile, counts(view.burnt), *others, *face_up, strict=True)
    to_beat = rank_to_beat(view.pile, options)
    run = 0
    while run < len(view.pile) and view.pile[-1 - run].rank is view.pile[-1].rank:
        run += 1
    return Position(
        seat=view.seat,
        players=view.players,
        packs=view.packs,
        direction=view.direction,
        stock=view.stock,
        hand=hand,
        unseen=[4 * view.packs - sum(each) for each in placed],
        seen=seen,
        hidden=[seat.hand_size - len(seat.seen) for seat in view.seats],
        face_up=face_up,
        face_down=[len(seat.face_down) for seat in view.seats],
        left=[seat.cards_left for seat in view.seats],
        pile=pile,
        to_beat=WORTH[to_beat] if to_beat else NONE,
        top=WORTH[view.pile[-1].rank] if run else NONE,
        run=run,
        fits=fits_under(options),
        **{name: getattr(options, name) for name in RULES},
    )


def counts(cards: Iterable[Card | None]) -> list[int]:
    counted = [0] * RANKS
    for card in cards:
        if card:
            counted[WORTH[card.rank]] += 1
    return counted


def fits_under(options: PalaceOptions) -> list[int]:
    piles = [*([Card(rank, None)] for rank in BY_WORTH), []]
    return [sum(1 << WORTH[rank] for rank in fitting_ranks(pile, options)) for pile in piles]


def numbered(move: Move) -> tuple[int, int]:
    match move:
        case Play(rank, count):
            return WORTH[rank], count
        case PickUp(card):
            return WORTH[card] if card else NONE, PICK_UP
    return NONE, LUCK if isinstance(move, Luck) else READY


def following(p: Position, seat: int, direction: int) -> int:
    """The next player who is still in."""
    seat = (seat + direction) % p.players
    while not p.left[seat]:
        seat = (seat + direction) % p.players
    return seat


def goes_out(p: Position, count: int) -> bool:
    return count == p.left[p.seat] and not p.stock


def reward(players: int, place: int) -> float:
    """What a place is worth, from 0 to 1. Half is for not coming last, as the last has lost."""
    return ((players - place) / (players - 1) + (place < players)) / 2
