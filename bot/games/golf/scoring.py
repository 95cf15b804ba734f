"""What a layout scores."""

from collections import Counter
from collections.abc import Sequence

from bot.games.cards import Card, Rank
from bot.games.golf.options import GolfOptions

_VALUES = {Rank.ACE: 1, Rank.JACK: 10, Rank.QUEEN: 10, Rank.KING: 0}
DOUBLE_PAIR = (0, 0, -10, -10, -20)
"""The bonus for each number of matched columns of one rank."""
ROWS_AND_DIAGONALS = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 4, 8), (2, 4, 6))
"""The lines of a nine-card layout other than its columns, as indexes into it."""


def card_value(rank: Rank, options: GolfOptions) -> int:
    if rank is Rank.TWO:
        return options.two_scores
    if rank is Rank.JOKER:
        return options.joker_value
    return _VALUES.get(rank, int(rank))


def matched_columns(layout: Sequence[Card | None], options: GolfOptions) -> dict[int, Rank]:
    """The columns, from 0, that show cards all of one rank, and so score nothing."""
    if not options.columns_cancel:
        return {}
    matched = {}
    for column in range(options.columns):
        first, *rest = layout[column :: options.columns]
        if first and all(card and card.rank is first.rank for card in rest):
            matched[column] = first.rank
    return matched


def matched_lines(layout: Sequence[Card | None], options: GolfOptions) -> list[tuple[int, ...]]:
    """The rows and diagonals that show one rank, if the option `lines` makes them score 0."""
    if not options.lines_cancel:
        return []
    ranks = [card and card.rank for card in layout]
    return [
        (a, b, c) for a, b, c in ROWS_AND_DIAGONALS if ranks[a] and ranks[a] is ranks[b] is ranks[c]
    ]


def column_scores(layout: Sequence[Card | None], options: GolfOptions) -> list[int]:
    """What the cards that show add to the score in each column, without a double pair's bonus."""
    matched = matched_columns(layout, options)
    in_a_line = {index for line in matched_lines(layout, options) for index in line}
    scores = [0] * options.columns
    for index, card in enumerate(layout):
        if card and index % options.columns not in matched and index not in in_a_line:
            scores[index % options.columns] += card_value(card.rank, options)
    return scores


def score(layout: Sequence[Card | None], options: GolfOptions) -> int:
    """The score of the cards that show; a face-down card, given as None, counts nothing."""
    matched = matched_columns(layout, options)
    in_a_line = {index for line in matched_lines(layout, options) for index in line}
    total = sum(
        card_value(card.rank, options)
        for index, card in enumerate(layout)
        if card and index % options.columns not in matched and index not in in_a_line
    )
    if options.pairs_double:
        total += sum(DOUBLE_PAIR[count] for count in Counter(matched.values()).values())
    return total
