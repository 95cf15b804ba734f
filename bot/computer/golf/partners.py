"""Golf's fixed opponents for the arena. They never change, so that releases can be compared."""

from math import inf
from random import Random

from bot.computer.golf.judge import KNOCK, Judge, cheapest, is_opening
from bot.games import Move, Rank
from bot.games.golf import (
    Discard,
    Draw,
    GolfView,
    Replace,
    Source,
    card_value,
    matched_columns,
    score,
)

KNOCKS_AT = 12
"""Both knock at this score or less. The methods that they follow have no knocking of their own."""


def lookahead(view: GolfView, rng: Random) -> Move:
    """Counts cards, and gives its own layout the lowest expected score if the hole ended now."""
    if is_opening(view):
        return view.legal_moves[0]
    judge = Judge(view)
    costs = judge.costs()
    return KNOCK if costs.get(KNOCK, inf) <= KNOCKS_AT else cheapest(costs)


def thumb(view: GolfView, rng: Random) -> Move:
    """Rules of thumb: make a pair, replace a bad card, or put a low card on a face-down one."""
    assert view.seat is not None
    first = view.legal_moves[0]
    if view.drawn:
        position = _position_for(view.drawn.rank, view)
        return Replace(position) if position else _discard_drawn(view)
    if not isinstance(first, Draw):
        return first
    layout = view.known[view.seat]
    if KNOCK in view.legal_moves and all(layout) and score(layout, view.options) <= KNOCKS_AT:
        return KNOCK
    return Draw(Source.DISCARD if _position_for(view.discards[-1].rank, view) else Source.STOCK)


def _discard_drawn(view: GolfView) -> Move:
    # A card that somebody else took from the discard pile for this seat cannot go back.
    discards = [move for move in view.legal_moves if isinstance(move, Discard)]
    return discards[0] if discards else Judge(view, counting=False).best()


def _position_for(rank: Rank, view: GolfView) -> int | None:
    assert view.seat is not None
    options, layout = view.options, view.known[view.seat]
    columns, value = options.columns, card_value(rank, options)
    matched = matched_columns(layout, options)
    free = [index for index in range(options.cards) if index % columns not in matched]
    showing = {index: card.rank for index in free if (card := layout[index])}

    if value > 0 and not options.memory:
        for index in free:
            others = [i for i in range(index % columns, options.cards, columns) if i != index]
            if showing.get(index) != rank and all(showing.get(i) == rank for i in others):
                return index + 1
    if showing:
        worst = max(showing, key=lambda index: card_value(showing[index], options))
        if card_value(showing[worst], options) - value >= 4:
            return worst + 1
    if value <= 4:
        return next((index + 1 for index in free if index not in showing), None)
    return None
