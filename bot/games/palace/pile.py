"""What fits on the pile, and what burns it. A pile's top card is last."""

from collections.abc import Sequence

from bot.games.cards import Card, Rank
from bot.games.palace.options import PalaceOptions
from bot.games.palace.powers import powers_of


def rank_to_beat(pile: Sequence[Card], options: PalaceOptions) -> Rank | None:
    """The rank that the next card must fit; None if anything fits."""
    return powers_of(options).rank_to_beat(pile)


def fitting_ranks(pile: Sequence[Card], options: PalaceOptions) -> frozenset[Rank]:
    return powers_of(options).fitting_ranks(pile)


def burns(pile: Sequence[Card]) -> bool:
    """A ten, or four cards of one rank at the very top, burns the pile."""
    top = pile[-1].rank
    return top is Rank.TEN or (
        len(pile) >= 4 and top is pile[-2].rank is pile[-3].rank is pile[-4].rank
    )
