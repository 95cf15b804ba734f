"""Palace's `hard`: a network picks out the likely moves, and trials help choose among them.

Alone, trials beat plain players and lose to cunning ones, since they imagine everyone playing
plainly. The network plays the long game well, and misjudges sharp endings. Each covers the other.
"""

from dataclasses import replace
from functools import cache
from itertools import combinations
from math import tanh
from random import Random

from bot.computer.network import Units, output, read_weights, total
from bot.computer.palace.features import FIRST_INPUT, MOST_INPUTS, describe
from bot.computer.palace.position import (
    RANKS,
    WORTH,
    Position,
    goes_out,
    numbered,
    position_of,
    reward,
)
from bot.computer.palace.sampling import try_out
from bot.games import Move
from bot.games.palace import Blind, Luck, PalaceView, PickUp, Play, Ready, Swap

CANDIDATES, WITHIN = 3, 0.15
"""At most so many moves are tried, and only those that the network puts this near its best."""
TRUST_IN_TRIALS = 0.5
BATCHES, WORK_A_BATCH = 4, 2000
"""A batch has as many deals as this work allows, where a deal costs the cards still in play."""


def hard(view: PalaceView, rng: Random) -> Move:
    if isinstance(view.legal_moves[0], Blind):
        return rng.choice(view.legal_moves)
    p = position_of(view)
    if view.opening:
        return _towards(best_table(p), p, view)
    prospects = prospects_of(p, view)
    ranked = sorted(prospects, key=prospects.__getitem__, reverse=True)
    if goes_out(p, numbered(ranked[0])[1]):
        return ranked[0]
    moves = [m for m in ranked[:CANDIDATES] if prospects[m] > prospects[ranked[0]] - WITHIN]
    earned = dict.fromkeys(moves, 0.0)
    deals = deals_within(WORK_A_BATCH, p)
    for batch in range(1, BATCHES + 1):
        if len(moves) == 1:
            break
        for move, rewards in zip(moves, try_out(p, moves, deals, rng), strict=True):
            earned[move] += sum(rewards)
        worth = {move: blend(prospects[move], earned[move] / (batch * deals)) for move in moves}
        moves.sort(key=worth.__getitem__, reverse=True)
        # A move that is further behind than luck explains is tried no more.
        doubt = TRUST_IN_TRIALS * 0.7 / (batch * deals) ** 0.5
        moves = [move for move in moves if worth[move] > worth[moves[0]] - doubt]
    return moves[0]


def blend(prospect: float, trials: float) -> float:
    return prospect + TRUST_IN_TRIALS * (trials - prospect)


def deals_within(work: int, p: Position) -> int:
    return work // (p.stock + sum(p.left) + sum(p.pile) + 10)


def prospects_of(p: Position, view: PalaceView) -> dict[Move, float]:
    """The prospect of each legal move of a kind that the network has met."""
    known = (Play, PickUp, Luck)
    return {move: prospect(p, move) for move in view.legal_moves if isinstance(move, known)}


def prospect(p: Position, move: Move) -> float:
    """The reward that the network expects after a move."""
    rank, count = numbered(move)
    if goes_out(p, count):
        return reward(p.players, p.left.count(0) + 1)
    inputs, rows = [0] * MOST_INPUTS, _weights()
    end = describe(p, rank, count, inputs)
    answer = output(total([rows[row] for row in inputs[FIRST_INPUT:end]]))
    return (1 + tanh(answer / 2)) / 2


def best_table(p: Position) -> Position:
    """The position with the best three of the seat's six cards face up.

    It depends on those six alone, so that swaps lead to it one by one and then stop.
    """
    return max(tables(p), key=lambda choice: prospect(choice, Ready()))


def tables(p: Position) -> list[Position]:
    """The position with each three of the seat's six cards face up."""
    cards = [r for r in range(RANKS) for _ in range(p.hand[r] + p.face_up[p.seat][r])]
    choices = []
    for table in sorted(set(combinations(cards, 3)), reverse=True):
        face_up = p.face_up.copy()
        face_up[p.seat] = [table.count(rank) for rank in range(RANKS)]
        hand = [cards.count(rank) - table.count(rank) for rank in range(RANKS)]
        choices.append(replace(p, hand=hand, face_up=face_up))
    return choices


def _towards(goal: Position, p: Position, view: PalaceView) -> Move:
    wanted = [a - b for a, b in zip(goal.face_up[p.seat], p.face_up[p.seat], strict=True)]
    for move in view.legal_moves:
        if isinstance(move, Swap) and wanted[WORTH[move.hand]] > 0 > wanted[WORTH[move.table]]:
            return move
    return Ready()


@cache
def _weights() -> list[Units]:
    rows: list[Units] = read_weights("palace")
    return rows
