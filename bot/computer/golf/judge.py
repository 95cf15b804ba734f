"""Choosing a move in Golf: list the ways in which the turn can end, and take the cheapest."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.computer.golf.features import DOWN, TURNED
from bot.computer.golf.odds import Column, Odds, face_down, is_matched, with_card
from bot.games import Move
from bot.games.golf import Discard, Draw, GolfView, Knock, Replace, Source

DRAW, TAKE, KNOCK = Draw(Source.STOCK), Draw(Source.DISCARD), Knock()
_DISCARD = Discard()
_REPLACES = [Replace(position) for position in range(1, 10)]
_FLIPS = [Discard(position) for position in range(1, 10)]


class Ending(NamedTuple):
    """One way in which a turn can end."""

    move: Move
    layout: list[Column]
    changed: int
    """The column that differs from before, if any does."""
    discarded: int
    """The rank on top of the discards; `DOWN` if it is a card as yet unseen."""
    down: int
    """How many of the layout's cards are still unknown."""
    closes: bool
    """Whether the player goes out or knocks."""


class Judge:
    """Prices the moves of a turn. Subclasses change `cost`, which here is the layout's score."""

    def __init__(self, view: GolfView, *, counting: bool = True) -> None:
        assert view.seat is not None
        self.view = view
        self.seat = view.seat
        self.odds = Odds(view, counting=counting)
        self.layout = self.odds.layouts[self.seat]
        self.down = face_down(self.layout)
        self.round = view.turns // view.players
        self._can_go_out = view.ended_by is None and not view.options.memory

    def cost(self, ending: Ending, drawn: int) -> float:
        """An ending's cost in points; lower is better. `drawn` is an imagined draw, or `DOWN`."""
        return self.odds.score(ending.layout, drawn)

    def costs(self) -> dict[Move, float]:
        """The cost of every legal move, for a seat that is past its opening."""
        view = self.view
        if view.drawn:
            endings = self.endings(int(view.drawn.rank), view.drawn_from is Source.STOCK)
            return {ending.move: self.cost(ending, DOWN) for ending in endings}
        top = int(view.discards[-1].rank)
        costs: dict[Move, float] = {
            DRAW: sum([chance * self._best_cost(rank, rank) for rank, chance in self.odds.draws()]),
            TAKE: self._best_cost(top, DOWN),
        }
        if KNOCK in view.legal_moves:
            costs[KNOCK] = self.cost(Ending(KNOCK, self.layout, 0, top, self.down, True), DOWN)
        return costs

    def best(self) -> Move:
        # A house rule that the judge does not know may forbid a move that it has priced.
        legal = self.view.legal_moves
        return cheapest({move: cost for move, cost in self.costs().items() if move in legal})

    def endings(self, rank: int, from_stock: bool, *, likely: bool = False) -> Iterator[Ending]:
        """Every way to end the turn with this card. Discarding comes first, and so wins a tie.

        `likely` leaves out the positions that are not worth pricing.
        """
        must_flip = self.view.options.must_flip
        if from_stock and (not must_flip or self.down == 1):
            yield Ending(_DISCARD, self.layout, 0, rank, self.down, False)
        for index in range(self.view.options.cards):
            row, column = divmod(index, self.odds.width)
            old = self.layout[column][row]
            if likely and self._is_pointless(rank, self.layout[column], row):
                continue
            yield self._ending(_REPLACES[index], column, row, rank, old)
            if from_stock and must_flip and old == DOWN:
                yield self._ending(_FLIPS[index], column, row, TURNED, rank)

    def _ending(self, move: Move, column: int, row: int, laid: int, discarded: int) -> Ending:
        layout = self.layout.copy()
        down = self.down - (layout[column][row] == DOWN)
        layout[column] = with_card(layout[column], row, laid)
        return Ending(move, layout, column, discarded, down, self._can_go_out and not down)

    def _is_pointless(self, rank: int, column: Column, row: int) -> bool:
        """Whether a position is equivalent to one above it, or holds a far better card."""
        old, values = column[row], self.odds.values
        if self.view.options.lines_cancel and any(rank in each for each in self.layout):
            return False
        if old in column[:row]:
            return True
        if old == DOWN or rank in column:
            return False
        return values[rank] - (-values[old] if is_matched(column) else values[old]) > 3

    def _best_cost(self, rank: int, drawn: int) -> float:
        """The cost of the best ending with this card."""
        imagined = drawn != DOWN
        endings = self.endings(rank, from_stock=imagined, likely=imagined)
        return min([self.cost(ending, drawn) for ending in endings])

    def others_scores(self) -> list[float]:
        layouts = self.odds.layouts
        return [self.odds.score(layouts[seat]) for seat in self.others()]

    def others(self) -> list[int]:
        """The other seats, in the order in which they play."""
        players = self.view.players
        return [(self.seat + step) % players for step in range(1, players)]


def cheapest(costs: dict[Move, float]) -> Move:
    """The first of the cheapest moves. Rounding keeps the last bits of a sum from breaking ties."""
    return min(costs, key=lambda move: round(costs[move], 6))


def is_opening(view: GolfView) -> bool:
    """Whether the seat has yet to turn up its first cards, or to say that it is ready."""
    return not view.drawn and DRAW not in view.legal_moves
