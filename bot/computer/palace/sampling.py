"""Trying moves out: deal the unseen cards at random, and play each move to the end."""

from collections.abc import Sequence
from random import Random

from bot.computer.palace.playout import masks_for, packed, play_out
from bot.computer.palace.position import RANKS, Position, numbered, reward
from bot.games import Move

WHIM = 0.1
"""How often a player in a trial passes over their cheapest card, as people do."""


def try_out(p: Position, moves: Sequence[Move], deals: int, rng: Random) -> list[list[float]]:
    """By move, its reward on each of the same deals."""
    masks = masks_for(p)
    known = [packed(p.hand if seat == p.seat else p.seen[seat]) for seat in range(p.players)]
    face_up, pile = [packed(cards) for cards in p.face_up], packed(p.pile)
    unseen = [4 * rank for rank in range(RANKS) for _ in range(p.unseen[rank])]
    holders = [seat for seat in range(p.players) if seat != p.seat for _ in range(p.hidden[seat])]
    rewards = [reward(p.players, place) for place in range(p.players + 1)]
    trials: list[tuple[tuple[int, int], list[float]]] = [(numbered(move), []) for move in moves]
    random = rng.random
    for _ in range(deals):
        deck = sorted(unseen, key=lambda _: random())
        hands = known.copy()
        for seat in holders:
            hands[seat] += 1 << deck.pop()
        for (rank, count), results in trials:
            place = play_out(p, rank, count, masks, hands, face_up, pile, deck, WHIM, random)
            results.append(rewards[place])
    return [results for _, results in trials]
