"""Trials: deal the unseen cards at random, and play the game to its end after each move."""

from collections.abc import Mapping, Sequence
from random import Random

from bot.computer.palace.playout import masks_for, play_out
from bot.computer.palace.position import Position, reward
from bot.computer.palace.rules import by_slot, size
from bot.games import Move

DEVIATION_CHANCE = 0.1
"""How often a player in a trial passes over their cheapest card, as people do."""
TRUST = 0.5
"""The weight of the trials' result, against the network's estimate of a move."""
BATCHES, WORK_PER_BATCH = 4, 2000


def best_in_trials(p: Position, estimates: Mapping[Move, float], rng: Random) -> Move:
    """The best of these moves, by the network's estimate of each blended with its trials."""
    moves, earned, deals = (
        list(estimates),
        dict.fromkeys(estimates, 0.0),
        deals_within(WORK_PER_BATCH, p),
    )
    for played in range(deals, deals * BATCHES + 1, deals):
        for move, rewards in zip(moves, try_out(p, moves, deals, rng), strict=True):
            earned[move] += sum(rewards)
        worth = {
            each: estimates[each] + TRUST * (earned[each] / played - estimates[each])
            for each in moves
        }
        moves.sort(key=worth.__getitem__, reverse=True)
        # A move that is further behind than luck explains is tried no more.
        doubt = TRUST * 0.7 / played**0.5
        moves = [move for move in moves if worth[move] > worth[moves[0]] - doubt]
        if len(moves) == 1:
            break
    return moves[0]


def deals_within(work: int, p: Position) -> int:
    """How many deals a budget of work buys. A deal costs about one unit for each card in play."""
    return work // (p.stock + sum(each.left for each in p.holdings) + size(p.pile) + 10)


def try_out(p: Position, moves: Sequence[Move], deals: int, rng: Random) -> list[list[float]]:
    """For each move, its reward on each of the same random deals."""
    masks = masks_for(p)
    known = [each.seen + each.secret for each in p.holdings]
    unseen = [4 * slot for slot, count in by_slot(p.unseen) for _ in range(count)]
    holders = [s for s, each in enumerate(p.holdings) if s != p.seat for _ in range(each.hidden)]
    rewards = [reward(p.players, place) for place in range(p.players + 1)]
    trials: list[tuple[tuple[int, int], list[float]]] = [(p.rules.numbered(m), []) for m in moves]
    random = rng.random
    for _ in range(deals):
        deck = sorted(unseen, key=lambda _: random())
        hands = known.copy()
        for seat in holders:
            hands[seat] += 1 << deck.pop()
        for (slot, count), results in trials:
            results.append(
                rewards[play_out(p, slot, count, masks, hands, deck, DEVIATION_CHANCE, random)]
            )
    return [results for _, results in trials]
