"""The inputs of Palace's network that depend on only a few cards, so that their sums can be cached.

The network knows thirteen ranks, and takes a joker for the wild card that is most like it, a two.
`training/palace_features.py` lays the inputs out, and a test holds the two to the same answers.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate
from operator import add

from bot.computer.network import in_lanes, read_weights
from bot.computer.palace.rules import JOKER, NONE, RANKS, TEN, TWO, Rules, by_slot

_SHAPE = (12, 28, 10, 13, 28, 14)
_SHAPE_STARTS = tuple(accumulate(_SHAPE, initial=0))
_PLAYER = 4 * RANKS + 4 + sum(_SHAPE)
_CASES = {
    "stock": 12,
    "draws": 4,
    "players": 6,
    "rules": 6,
    "mine": 7 * RANKS + sum(_SHAPE),
    "holds invisible": 1,
    "holds skip": 1,
    "kind of move": 4,
    "middle": 6 * RANKS,
    "to beat": 42,
    "pile": 36,
    "run": 4,
    "fourth unseen": 2,
    "rival burns": 1,
    "adds to run": 3,
    "rival": _PLAYER,
    "odds": 105,
    "stuck": 42,
    "lead": 14,
    "reply": 28,
    "answer": 28,
    "no answer": 5,
    "replies": 5,
    "answer blocks": 1,
    "blocks": 8,
    "blocked": 8,
    "still in": 9,
    "out": 6,
    "fewest": 12,
    "most": 12,
    "before": _PLAYER,
}
"""How many rows of weights each fact has, in the order in which they are stored."""
_CACHE_SIZE = 4096
SIZES = (0, 1, 2, 3, 4, 5, 6, 7, 7, 8, 8, 8, 9, 9, 9, 9, 10, 10, 10, 10, 10, *[11] * 88)
"""The bucket for each number of cards: exact for a few, and coarser for more."""


class Inputs:
    """The network's weights: `rows[fact][case]` is one row, packed by `in_lanes`."""

    def __init__(self, weights: list[list[int]]) -> None:
        rows = map(in_lanes, weights)
        self.rows = {fact: [next(rows) for _ in range(cases)] for fact, cases in _CASES.items()}
        self.setting = lru_cache(_CACHE_SIZE)(self._setting)
        self.mine = lru_cache(_CACHE_SIZE)(self._mine)
        self.player = lru_cache(_CACHE_SIZE)(self._player)
        self.pile = lru_cache(_CACHE_SIZE)(self._pile)
        self.unseen = lru_cache(_CACHE_SIZE)(self._unseen)

    def _setting(self, rules: Rules, players: int, stock: int, draws: int) -> int:
        rows, options = self.rows, rules.options
        in_force = (
            options.rank_with("reverse_on"),
            not options.picker_leads,
            options.free_pickup,
            *map(options.rank_with, ("low_on", "skip_on", "invisible_on")),
        )
        return (
            rows["stock"][SIZES[stock - draws]]
            + rows["draws"][draws]
            + rows["players"][min(players, 7) - 2]
            + sum(row for row, on in zip(rows["rules"], in_force, strict=True) if on)
        )

    def _mine(self, hand: int, table: int, face_down: int, draws: int) -> tuple[int, int, int]:
        """The sum for the mover's own cards, and the ranks in their hand and on their table."""
        rows, held, shown = self.rows["mine"], _counts(hand), _counts(table)
        units = sum([rows[7 * slot + min(count, 4) - 1] for slot, count in held])
        units += sum([rows[7 * slot + 3 + count] for slot, count in shown])
        shape, in_hand, on_table = _shape(held, draws, shown, face_down)
        return units + sum([rows[7 * RANKS + row] for row in shape]), in_hand, on_table

    def _player(
        self, role: str, seen: int, hidden: int, table: int, face_down: int
    ) -> tuple[int, int, int]:
        """The sum for another's cards, and what they play from: known ranks, and unknown cards."""
        rows, held, shown = self.rows[role], _counts(seen), _counts(table)
        units = sum([rows[4 * slot + min(count, 3) - 1] for slot, count in held])
        units += sum([rows[4 * slot + 3] for slot, _ in shown]) + rows[4 * RANKS + min(hidden, 3)]
        shape, in_hand, on_table = _shape(held, hidden, shown, face_down)
        units += sum([rows[4 * RANKS + 4 + row] for row in shape])
        return (units, in_hand, hidden) if seen or hidden else (units, on_table, int(not table))

    def _pile(self, pile: int) -> int:
        rows = self.rows["middle"]
        return sum([rows[6 * slot + min(count, 2) - 1] for slot, count in _counts(pile)])

    def _unseen(self, unseen: int, packs: int) -> int:
        rows = self.rows["middle"]
        return sum([rows[6 * slot + 1 + min(-(-n // packs), 4)] for slot, n in _counts(unseen)])


@lru_cache(maxsize=2)
def inputs_for(stock_is_gone: bool) -> Inputs:
    """The weights for play with a stock or without one, which differ too much to share any."""
    weights = read_weights("palace")
    return Inputs(weights[len(weights) // 2 * stock_is_gone :])


def lowest(ranks: int) -> int:
    """The lowest slot in a set of ranks, or `NONE`."""
    return (ranks & -ranks).bit_length() - 1 if ranks else NONE


@lru_cache(_CACHE_SIZE)
def blocking(fits: tuple[int, ...], ranks: int) -> int:
    """The set of ranks on which none of `ranks` fits."""
    return sum([1 << slot for slot in range(TEN) if not ranks & fits[slot]])


@lru_cache(_CACHE_SIZE)
def chance(unseen: int, ranks: int) -> float:
    """The chance that an unseen card is of one of these ranks."""
    cards = by_slot(unseen)
    return sum([n for slot, n in cards if ranks >> slot & 1]) / max(sum([n for _, n in cards]), 1)


def _counts(cards: int) -> tuple[tuple[int, int], ...]:
    jokers = cards >> 4 * JOKER
    return by_slot(cards - (jokers << 4 * JOKER) + (jokers << 4 * TWO))


def _shape(
    held: Iterable[tuple[int, int]], in_hand: int, shown: Iterable[tuple[int, int]], on_table: int
) -> tuple[Iterable[int], int, int]:
    """The rows for how a player's cards lie, and the ranks in their hand and on their table."""
    hand = table = 0
    for slot, count in held:
        hand, in_hand = hand | 1 << slot, in_hand + count
    for slot, count in shown:
        table, on_table = table | 1 << slot, on_table + count
    ranks = min(hand.bit_count(), 9)
    cases = (
        SIZES[in_hand],
        on_table * 4 + min(in_hand, 3),
        ranks,
        ranks + table.bit_count(),
        lowest(hand) if in_hand else 14 + lowest(table),
        lowest(hand & hand - 1),
    )
    return map(add, _SHAPE_STARTS, cases), hand, table
