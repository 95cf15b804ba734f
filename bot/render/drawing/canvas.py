"""The canvas: a green felt background that sprites are pasted onto, and that becomes a PNG."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any, NamedTuple

from PIL import Image

from bot.games.words import ENGLISH, Voice
from bot.render.drawing import palette
from bot.render.drawing.palette import FELT, SHADOW, WOOD, WOOD_DARK, Colour, index_of
from bot.render.drawing.png import encoded, rows_of
from bot.render.drawing.sketch import LINE_SPACING, Sketch, Sprite, size_to_fit, words, wrapped

WIDTH = 720
"""Twice a phone's width, so that it is sharp there."""
TALLEST = 870
"""Discord shrinks a picture that is much taller than it is wide."""
MARGIN = 16
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0

_RADIUS = 12


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def centre(self) -> int:
        return self.x + self.width // 2

    def grown(self, by: int) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)


class Canvas:
    def __init__(self, height: int, voice: Voice = ENGLISH, *, flat: bool = False) -> None:
        """A `flat` felt has one colour and no rail, which is quicker to compress."""
        self.voice = voice
        self._height = height
        self._rows = bytearray(_flat_rows(height) if flat else _felt_rows(height))
        # Pillow draws straight into the PNG's rows, stepping over the byte that begins each. Its
        # core is used, since the checks around `Image.paste` take longer than pasting a card.
        pixels: Any = memoryview(self._rows)[1:]
        image = Image.frombuffer("P", (WIDTH, height), pixels, "raw", "P", WIDTH + 1, 1)
        self._paste = image.im.paste

    def words(
        self, text: str, size: int, colour: Colour, ground: Colour, room: int = WIDTH
    ) -> Sprite:
        """A sprite of one line of text, translated by this picture's voice and cut to `room`."""
        return words(self.voice.say(text), size, colour, ground, room)

    def fitted(self, text: str, size: int, colour: Colour, ground: Colour, room: int) -> Sprite:
        """Like `words`, but the text first shrinks to fit `room`, as a longer translation needs."""
        said = self.voice.say(text)
        return words(said, size_to_fit(said, size, room), colour, ground, room)

    def write(self, text: str, box: Box, size: int, colour: Colour, ground: Colour) -> None:
        """Write at a box's left and halfway down it, wrapping and then shrinking to fit."""
        lines, size = wrapped(self.voice.say(text), size, box.width, box.height)
        for index, line in enumerate(lines):
            down = box.height / 2 + (index - (len(lines) - 1) / 2) * size * LINE_SPACING
            sprite = words(line, size, colour, ground, box.width)
            self.place(sprite, box.x, box.y + round(down) - 1, LEFT)

    def put(self, sprite: Sprite, x: int, y: int) -> None:
        """Paste a sprite with its top left corner at (x, y)."""
        pixels, mask = sprite.cores
        self._paste(pixels, (x, y, x + sprite.width, y + sprite.height), mask)

    def place(self, sprite: Sprite, x: int, y: int, align: float = CENTRE) -> int:
        """Paste a sprite aligned on `x` and centred on `y`, and return its width."""
        self.put(sprite, x - int(sprite.width * align), y - sprite.height // 2)
        return sprite.width

    def plate(self, box: Box, colour: Colour, ground: Colour = FELT) -> None:
        """Fill a box, with its corners rounded against `ground`."""
        x, y, right, bottom, r = box.x, box.y, box.right, box.bottom, _RADIUS
        top_left, top_right, bottom_left, bottom_right = _corners(colour, ground)
        self.put(top_left, x, y)
        self.put(top_right, right - r, y)
        self.put(bottom_left, x, bottom - r)
        self.put(bottom_right, right - r, bottom - r)
        index = index_of(colour)
        self._paste(index, (x + r, y, right - r, y + r))
        self._paste(index, (x, y + r, right, bottom - r))
        self._paste(index, (x + r, bottom - r, right - r, bottom))

    def png(self) -> bytes:
        return encoded(memoryview(self._rows)[:-1], WIDTH, self._height)


@lru_cache(maxsize=32)
def icon(draw: Callable[..., None], size: int, ground: Colour, *arguments: object) -> Sprite:
    """A square sprite drawn by one of the functions in `figures`."""
    sketch = Sketch(size, size)
    sketch.frame(size / 2, size / 2, size / 2)
    draw(sketch, *arguments)
    return sketch.sprite(ground)


@lru_cache(maxsize=256)
def chip(text: str, size: int, colour: Colour, fill: Colour) -> Sprite:
    """A few characters on a rounded tag, which may lie over cards."""
    label = words(text, size, colour, fill)
    height = label.height + 2
    width = max(height, label.width + size * 2 // 3)
    sketch = Sketch(width, height)
    sketch.box((0, 0), (width, height), height / 2, SHADOW)
    sketch.box((1, 1), (width - 1, height - 1), height / 2 - 1, fill)
    sprite = sketch.sprite(SHADOW)
    sprite.image.paste(label.image, ((width - label.width) // 2, 1), label.mask)
    return sprite


@lru_cache(maxsize=16)
def _corners(colour: Colour, ground: Colour) -> list[Sprite]:
    corners = []
    for y in (_RADIUS, 0):
        for x in (_RADIUS, 0):
            sketch = Sketch(_RADIUS, _RADIUS)
            sketch.disc(x, y, _RADIUS, colour)
            corners.append(sketch.sprite(ground))
    return corners


@lru_cache(maxsize=12)
def _flat_rows(height: int) -> bytes:
    """Like `_felt_rows`, for a flat felt."""
    return (b"\0" + bytes([index_of(FELT)]) * WIDTH) * height + b"\0"


@lru_cache(maxsize=12)
def _felt_rows(height: int) -> bytes:
    """The background as PNG rows, plus one byte: Pillow expects the last row's full stride too."""
    # One felt serves every height: its top and its bottom, without the rows between.
    felt, half = _felt(), height // 2
    image = felt.crop((0, 0, WIDTH, height))
    image.paste(felt.crop((0, TALLEST - half, WIDTH, TALLEST)), (0, height - half))
    return rows_of(image) + b"\0"


@cache
def _felt() -> Image.Image:
    """Green cloth, lit from above, inside a wooden rail."""
    light = Image.radial_gradient("L").resize((WIDTH, TALLEST), Image.Resampling.BILINEAR)
    felt = light.point(lambda far: round((far / 255) ** 1.6 * (palette.FELT_SHADES - 1)))
    felt.putpalette(palette.PALETTE)
    rail = Sketch(WIDTH, TALLEST, scale=2)
    rail.box((-12, -12), (WIDTH + 12, TALLEST + 12), 36, WOOD, 19)
    rail.box((-12, -12), (WIDTH + 12, TALLEST + 12), 0, WOOD_DARK, 14)
    rail.box((6, 6), (WIDTH - 6, TALLEST - 6), 18, SHADOW, 2)
    sprite = rail.sprite(palette.FELT_DARK)
    felt.paste(sprite.image, mask=sprite.mask)
    return felt
