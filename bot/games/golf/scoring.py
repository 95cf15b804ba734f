"""What a layout scores."""

from collections import Counter
from collections.abc import Sequence

from bot.games.cards import Card, Rank
from bot.games.golf.options import GolfOptions

_VALUES = {Rank.ACE: 1, Rank.JACK: 10, Rank.QUEEN: 10, Rank.KING: 0, Rank.JOKER: -5}
_DOUBLE_PAIR = {2: -10, 3: -10, 4: -20}


def card_value(rank: Rank, options: GolfOptions) -> int:
    if rank is Rank.TWO and not (options.jokers or options.memory):
        return -2
    return _VALUES.get(rank, int(rank))


def matched_columns(layout: Sequence[Card | None], options: GolfOptions) -> dict[int, Rank]:
    """The columns, from 0, that show cards all of one rank, and so score nothing."""
    if options.memory:
        return {}
    matched = {}
    for column in range(options.columns):
        first, *rest = layout[column :: options.columns]
        if first and all(card and card.rank is first.rank for card in rest):
            matched[column] = first.rank
    return matched


def score(layout: Sequence[Card | None], options: GolfOptions) -> int:
    """The score of the cards that show; a face-down card, given as None, counts nothing."""
    matched = matched_columns(layout, options)
    total = sum(
        card_value(card.rank, options)
        for index, card in enumerate(layout)
        if card and index % options.columns not in matched
    )
    if options.double_pair:
        total += sum(_DOUBLE_PAIR.get(count, 0) for count in Counter(matched.values()).values())
    return total
