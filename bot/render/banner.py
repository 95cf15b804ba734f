"""The picture above `/play` and the welcome card."""

from functools import lru_cache

from bot.games.cards import Card, Rank, Suit
from bot.games.words import Voice
from bot.render.drawing import cards
from bot.render.drawing.canvas import LEFT, WIDTH, Canvas
from bot.render.drawing.palette import FELT, GOLD
from bot.render.drawing.sketch import words

_HEIGHT, _INSET = 216, 44
_STEP = 74
"""From one card to the next. They overlap, but each rank stays in view."""
_FACES = (
    Card(Rank.SEVEN, Suit.CLUBS),
    Card(Rank.QUEEN, Suit.HEARTS),
    Card(Rank.KING, Suit.SPADES),
)
_RISES = (-8, 6, 6, -8)


@lru_cache(maxsize=32)
def banner(voice: Voice) -> bytes:
    """A PNG of the bot's name beside a hand of cards. Any thread may call this."""
    canvas, size = Canvas(_HEIGHT, voice), cards.HUGE
    canvas.place(words("Tableside", 68, GOLD, FELT), _INSET, _HEIGHT // 2, LEFT)
    hand = [cards.back(size), *(cards.face(card, size, voice) for card in _FACES)]
    left = WIDTH - _INSET - size.width - _STEP * (len(hand) - 1)
    for number, (sprite, rise) in enumerate(zip(hand, _RISES, strict=True)):
        canvas.put(sprite, left + number * _STEP, (_HEIGHT - size.height) // 2 - rise)
    return canvas.png()
