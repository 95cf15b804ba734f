"""Draws what every game's crib has. A crib is one picture of the rules in force."""

from collections.abc import Sequence

from bot.games.cards import JOKER, Card, Rank, Suit
from bot.render.drawing import cards
from bot.render.drawing.canvas import WIDTH, Canvas
from bot.render.drawing.cards import Size

EDGE = 20
INSIDE = WIDTH - 2 * EDGE
LETTERING = 40
"""A phone shows a picture at just over a third of its size, which makes this 15 pixels."""


def specimen(rank: Rank, number: int) -> Card:
    """A card of this rank. Consecutive numbers give different suits."""
    return JOKER if rank is Rank.JOKER else Card(rank, list(Suit)[number % len(Suit)])


def draw_fan(canvas: Canvas, fan: Sequence[Card], x: int, y: int, size: Size, step: int) -> None:
    """Draw cards from left to right, each `step` pixels on from the last."""
    for index, card in enumerate(fan):
        canvas.put(cards.face(card, size, canvas.voice), x + index * step, y)
