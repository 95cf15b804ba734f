"""Sprites of playing cards, with a rank that is large enough to read on a phone."""

from functools import lru_cache
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached

from bot.games import Card, Rank
from bot.games.words import ENGLISH, Voice, term
from bot.render.drawing.figures import FIGURES, SUIT_COLOURS, pip
from bot.render.drawing.palette import BLUE, GOLD, NAVY, PAPER, SHADOW, Colour, dimming
from bot.render.drawing.sketch import Sketch, Sprite, size_to_fit

RING = 4
"""How far a highlight ring extends beyond its card, in pixels."""


class Size(NamedTuple):
    width: int
    height: int

    @property
    def radius(self) -> float:
        return self.width / 10


SIZES = (
    HUGE := Size(96, 132),
    LARGE := Size(76, 104),
    MEDIUM := Size(64, 88),
    Size(56, 76),
    SMALL := Size(48, 66),
    Size(48, 48),
    NARROW := Size(36, 54),
)
"""Largest first. There are few, so that tables of all sizes share their sprites."""

_ROOM_FOR_A_FIGURE = 54
_JOKER = term("JOKER")


def _blank(size: Size) -> Sketch:
    sketch = Sketch(size.width, size.height + 2)
    sketch.box((0, 0), (size.width, size.height + 2), size.radius + 1, SHADOW)
    sketch.box((0.75, 0.5), (size.width - 0.75, size.height - 0.5), size.radius, PAPER)
    return sketch


def face(card: Card, size: Size, voice: Voice = ENGLISH) -> Sprite:
    return _face(card, size, voice.say(card.rank if card.suit else _JOKER))


@lru_cache(maxsize=3 * 53 * len(SIZES))  # With room for a seat's sizes and other languages.
def _face(card: Card, size: Size, index: str) -> Sprite:
    sketch = _blank(size)
    width, height = size
    colour = SUIT_COLOURS[card.suit] if card.suit else NAVY
    if card.suit is None:
        # In hundredths of the card's width.
        share = size_to_fit(index, 29, 90) / 100
        sketch.text(index, (width / 2, width * 0.32), width * share, colour)
        _figure(sketch, card, size, colour)
    elif width < _ROOM_FOR_A_FIGURE:
        letter = min(width * 0.85, height * 0.6 + 3, 38)
        indent = width * (0.03 if card.rank is Rank.TEN else 0.1)
        sketch.text(index, (indent, letter * 0.66 + 4), letter, colour, "ls")
        unit = min(width * 0.27, height * 0.19)
        sketch.frame(width - unit - 3, height - unit - 4, unit)
        pip(sketch, card.suit)
    else:
        indent = width * (0.03 if card.rank is Rank.TEN else 0.08)
        sketch.text(index, (indent, width * 0.47), width * 0.55, colour, "ls")
        sketch.frame(width * 0.78, width * 0.27, width * 0.15)
        pip(sketch, card.suit)
        if card.rank in FIGURES:
            _figure(sketch, card, size, colour)
        else:
            sketch.frame(width * 0.59, height - width * 0.43, width * 0.31)
            pip(sketch, card.suit)
    return sketch.sprite(SHADOW)


def corner_face(card: Card, size: Size, voice: Voice = ENGLISH) -> Sprite:
    """A face for a fan, where only its left edge shows: the suit is beneath the rank."""
    return _corner_face(card, size, voice.say(card.rank) if card.suit else "")


@lru_cache(maxsize=4 * 53)
def _corner_face(card: Card, size: Size, index: str) -> Sprite:
    sketch = _blank(size)
    colour = SUIT_COLOURS[card.suit] if card.suit else NAVY
    if card.suit:
        sketch.text(index, (23, 42), size_to_fit(index, 50, 41), colour)
        sketch.frame(23, 66, 15)
        pip(sketch, card.suit)
        sketch.frame(size.width - 30, size.height - 34, 23)
        pip(sketch, card.suit)
    else:
        sketch.frame(24, 34, 21)
        FIGURES[card.rank](sketch, colour)
    return sketch.sprite(SHADOW)


@cached(LRUCache(256), key=id, lock=Lock())
def _dimmed_by_identity(sprite: Sprite) -> tuple[Sprite, Sprite]:
    """An entry holds the original too, so that its `id` cannot be reused."""
    image = sprite.image.point(dimming())
    return sprite, sprite._replace(image=image, cores=(image.im, sprite.cores[1]))


def dimmed(sprite: Sprite) -> Sprite:
    """The same card in shadow."""
    return _dimmed_by_identity(sprite)[1]


@lru_cache(maxsize=32)
def plain_back(size: Size) -> Sprite:
    """A back without a pattern, which distracts less and is quicker to compress."""
    sketch = _blank(size)
    edge = max(2, size.width // 18)
    sketch.box((edge, edge), (size.width - edge, size.height - edge), size.radius / 2, NAVY)
    sketch.frame(size.width / 2, size.height / 2, size.width / 6)
    sketch.shape([(0, -1.3), (1, 0), (0, 1.3), (-1, 0)], BLUE)
    return sketch.sprite(SHADOW)


def _figure(sketch: Sketch, card: Card, size: Size, robe: Colour) -> None:
    # To the right of the middle, which leaves a corner for Golf's position numbers.
    unit = min(size.width * 0.37, size.height * 0.3)
    sketch.frame(size.width * 0.59, size.height * 0.96 - unit, unit)
    FIGURES[card.rank](sketch, robe)


@lru_cache(maxsize=128)
def back(size: Size, label: str = "") -> Sprite:
    """The back of a card, with a position or nothing in its medallion."""
    sketch = _blank(size)
    width, height = size
    edge = max(2.5, width / 18)
    sketch.box((edge, edge), (width - edge, height - edge), size.radius / 2, NAVY)
    across = max(3, round(width / 16))
    step = (width - 3 * edge) / across
    down = int((height - 3 * edge) / step)
    for row in range(down):
        for column in range(across):
            x = width / 2 + (column - (across - 1) / 2) * step
            y = edge * 1.5 + (row + 0.5) * (height - 3 * edge) / down
            sketch.frame(x, y, step * 0.42)
            sketch.shape([(0, -1.1), (0.85, 0), (0, 1.1), (-0.85, 0)], BLUE)
    if label:
        sketch.frame(width / 2, height / 2, max(14, width * 0.24))
        sketch.disc(0, 0, 1.08, GOLD)
        sketch.disc(0, 0, 1, NAVY)
        sketch.text(label, (0, 0.5), 1.5, PAPER)
    return sketch.sprite(SHADOW)


@lru_cache(maxsize=64)
def ring(size: Size, colour: Colour, ground: Colour, line: int = RING) -> Sprite:
    """An outline just outside a card: a highlight, or the mark of an empty pile."""
    width, height = size.width + 2 * RING, size.height + 2 * RING
    sketch = Sketch(width, height)
    sketch.box((0, 0), (width, height), size.radius + RING, colour, line)
    return sketch.sprite(ground)
