"""What each rank can do under a table's options, and so what fits on the pile (top card last)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from bot.games.cards import RANKS, Card, Rank
from bot.games.palace.options import PalaceOptions


@dataclass(frozen=True, slots=True)
class Powers:
    """Which ranks have which special effect."""

    low: Rank | None
    skip: Rank | None
    invisible: frozenset[Rank]
    reversing: frozenset[Rank]
    wild: frozenset[Rank]
    """The ranks that fit on anything, except that `strict_low` keeps a ten off the low card."""
    fitting: Mapping[Rank | None, frozenset[Rank]]
    """The ranks that fit on each rank to beat."""

    def rank_to_beat(self, pile: Sequence[Card]) -> Rank | None:
        for card in reversed(pile):
            if card.rank not in self.invisible:
                return card.rank
        return None

    def fitting_ranks(self, pile: Sequence[Card]) -> frozenset[Rank]:
        return self.fitting[self.rank_to_beat(pile)]


@lru_cache(maxsize=256)
def powers_of(options: PalaceOptions) -> Powers:
    joker = Rank.JOKER if options.jokers else None
    invisible = frozenset(filter(None, (options.rank_with("invisible_on"), joker)))
    reversing = frozenset(filter(None, (options.rank_with("reverse_on"), joker)))
    wild = invisible | {Rank.TWO, Rank.TEN}
    fitting: dict[Rank | None, frozenset[Rank]] = {None: wild.union(RANKS)}
    for top in RANKS:
        fitting[top] = wild.union(rank for rank in RANKS if rank >= top)
    if low := options.rank_with("low_on"):
        fitting[low] = wild.union(rank for rank in RANKS if rank <= low)
        if options.strict_low:
            fitting[low] -= {Rank.TEN}
    return Powers(low, options.rank_with("skip_on"), invisible, reversing, wild, fitting)


def rank_to_beat(pile: Sequence[Card], options: PalaceOptions) -> Rank | None:
    """The rank that the next card must fit; None if anything fits."""
    return powers_of(options).rank_to_beat(pile)


def fitting_ranks(pile: Sequence[Card], options: PalaceOptions) -> frozenset[Rank]:
    return powers_of(options).fitting_ranks(pile)


def top_run(pile: Sequence[Card]) -> list[Card]:
    """The cards of one rank at the very top of the pile, which count towards a burn."""
    return next((list(run)[::-1] for _, run in groupby(pile[::-1], lambda card: card.rank)), [])


def burns(pile: Sequence[Card]) -> bool:
    """Whether the pile burns: it has a ten, or four cards of one rank, at the very top."""
    top = pile[-1].rank
    return top is Rank.TEN or (
        len(pile) >= 4 and top is pile[-2].rank is pile[-3].rank is pile[-4].rank
    )
