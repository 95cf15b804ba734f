"""What fits on the pile, and what burns it. A pile's top card is last."""

from collections.abc import Sequence
from functools import cache

from bot.games.cards import RANKS, Card, Rank
from bot.games.palace.options import PalaceOptions


def rank_to_beat(pile: Sequence[Card], options: PalaceOptions) -> Rank | None:
    """The rank that the next card must fit; None if anything fits."""
    for card in reversed(pile):
        if not (options.invisible_threes and card.rank is Rank.THREE):
            return card.rank
    return None


def fitting_ranks(pile: Sequence[Card], options: PalaceOptions) -> frozenset[Rank]:
    return _fitting(rank_to_beat(pile, options), options.low_sevens, options.invisible_threes)


@cache
def _fitting(top: Rank | None, low_sevens: bool, invisible_threes: bool) -> frozenset[Rank]:
    always = {Rank.TWO, Rank.TEN, Rank.THREE} if invisible_threes else {Rank.TWO, Rank.TEN}
    if low_sevens and top is Rank.SEVEN:
        return frozenset(always | {rank for rank in RANKS if rank <= Rank.SEVEN})
    return frozenset(always | {rank for rank in RANKS if top is None or rank >= top})


def burns(pile: Sequence[Card]) -> bool:
    """A ten, or four cards of one rank at the very top, burns the pile."""
    top = pile[-1].rank
    return top is Rank.TEN or (
        len(pile) >= 4 and top is pile[-2].rank is pile[-3].rank is pile[-4].rank
    )
