"""The computer plays its cheapest card that leads the trick, or else its lowest."""

from bot.computer.brain import Brain


def normal(view, rng):
    best = max((card.rank for card in view.trick), default=0)
    return next((move for move in view.legal_moves if move.rank > best), view.legal_moves[0])


BRAIN = Brain(normal=normal)
