"""A search for when the stock is gone, and nearly every card that matters is known.

The network alone is too hopeful: it learnt mostly against players who shed their cheapest cards, so
it counts on traps that a good player sees. Here the others answer with its own best moves.
"""

from collections.abc import Sequence
from random import Random

from bot.computer.palace.network import expected_reward
from bot.computer.palace.position import Position

CHOICES = 3
"""How many of its own choices the seat looks ahead, the present one included."""
MOST_MOVES = 30
"""Forced moves are no choices, so a line of play is also cut short by its length."""
WIDTH, WITHIN = 2, 0.1
"""After its first move it follows at most this many, each within this much of the best."""
DEALS = 2
"""How many random deals of the others' hidden cards are searched."""
TRUST = 0.85
"""The weight of a line's outcome, against the network's estimate of its first move."""


def search_moves(
    p: Position, moves: Sequence[tuple[int, int]], for_progress: float, rng: Random
) -> list[float]:
    """What each move is worth. A line that burns the pile or plays from the table earns a bonus."""
    hides = any(each.hidden for seat, each in enumerate(p.holdings) if seat != p.seat)
    deals = [p.imagined(rng) for _ in range(DEALS)] if hides else [p]
    search, worth = _Search(p.seat, for_progress), []
    for move in moves:
        estimate = expected_reward(p, *move)
        worth.append(sum(search.worth(deal, move, estimate, CHOICES, MOST_MOVES) for deal in deals))
    return [each / len(deals) for each in worth]


class _Search:
    def __init__(self, seat: int, for_progress: float) -> None:
        self._seat, self._for_progress = seat, for_progress

    def worth(
        self, p: Position, move: tuple[int, int], estimate: float, choices: int, length: int
    ) -> float:
        """The value of one of the seat's own moves, given the network's estimate of it."""
        if p.goes_out(move[1]):
            return estimate + self._for_progress
        return estimate + TRUST * (
            self._outcome(p.after(*move), estimate, choices, length) - estimate
        )

    def _outcome(self, p: Position, estimate: float, choices: int, length: int) -> float:
        """Play the others' replies. A line stops at a face-down card, where the estimate stands."""
        while p.still_in > 1 and length > 0 and (moves := p.moves()):
            length -= 1
            if p.seat == self._seat:
                return self._best(p, moves, choices - (len(moves) > 1), length)
            reply = (
                max(moves, key=lambda move: expected_reward(p, *move)) if moves[1:] else moves[0]
            )
            p = p.after(*reply)
        return (estimate if p.still_in > 1 else 0) + self._for_progress * p.progress

    def _best(self, p: Position, moves: list[tuple[int, int]], choices: int, length: int) -> float:
        ranked = sorted([(expected_reward(p, *move), move) for move in moves], reverse=True)
        best = ranked[0][0]
        if not choices:
            return best + self._for_progress * p.progress
        return max(
            self.worth(p, move, estimate, choices, length)
            for estimate, move in ranked[:WIDTH]
            if estimate >= best - WITHIN
        )
