"""Draws smooth shapes and text, and makes sprites of them."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import ceil
from typing import Any, NamedTuple

from PIL import Image, ImageDraw

from bot.render.drawing.fonts import font
from bot.render.drawing.palette import Colour, indexed
from bot.render.drawing.runs import Run, runs

Point = tuple[float, float]

LINE_SPACING = 1.1

_CURVE_STEPS = 12
_SEAT_NUMBER = re.compile(r" \d\d?$")
_MASK_BY_OPACITY = [0] * 24 + [255] * 232
"""A look-up table from a pixel's opacity to whether the sprite's mask includes it."""


class Sprite(NamedTuple):
    """A small palette image and its mask, ready to be pasted onto a `Canvas`."""

    image: Image.Image
    mask: Image.Image
    width: int
    height: int
    cores: tuple[Any, Any]
    """Pillow's core objects for the image and the mask, which its quickest paste takes."""

    @classmethod
    def of(cls, image: Image.Image, ground: Colour) -> "Sprite":
        """Convert an RGBA image. A palette has no partial opacity, so edges blend with `ground`."""
        flat = Image.new("RGB", image.size, ground)
        flat.paste(image, mask=image)
        pixels, mask = indexed(flat), image.getchannel("A").point(_MASK_BY_OPACITY, "1")
        return cls(pixels, mask, *image.size, (pixels.im, mask.im))


@lru_cache(maxsize=1024)
def words(
    text: str,
    size: int,
    colour: Colour,
    ground: Colour,
    room: int = 720,
    then: str = "",
    first: str = "",
) -> Sprite:
    """A sprite of one line of text, already translated, with its capitals centred vertically.

    `text` is cut to fit `room`. Never cut are `first` and `then`, which go before and after it, and
    a number at its end, which may be all that tells two names apart.
    """
    line = runs(first + text + then, size)
    if _width(line) > room and (number := _SEAT_NUMBER.search(text)):
        text, then = text[: number.start()], number[0] + then
    while len(text) > 1 and _width(line) > room:
        text = text.removesuffix("…")[:-1].rstrip() + "…"
        line = runs(first + text + then, size)
    image = Image.new("RGBA", (ceil(_width(line)) + 2, round(size * 1.3)), (*colour, 0))
    pen, x, y = ImageDraw.Draw(image), 1.0, _baseline(line, size, image.height)
    for run in line:
        pen.text((x, y), run.text, colour, run.face, "ls", direction=run.direction)
        x += run.width
    return Sprite.of(image, ground)


@lru_cache(maxsize=1024)
def size_to_fit(text: str, size: int, room: int) -> int:
    """`size`, or the largest below it at which the text fits, down to half of it."""
    sizes = range(size, size // 2, -1)
    return next((each for each in sizes if _width(runs(text, each)) <= room), sizes[-1])


def wrapped(text: str, size: int, width: int, height: int) -> tuple[list[str], int]:
    """The text in even lines, and the largest size at which they fit, down to half of `size`."""
    for tried in range(size, size // 2 - 1, -2):
        lines = _lines(text, tried, width)
        widest = max(_width(runs(line, tried)) for line in lines)
        if widest <= width and len(lines) * tried * LINE_SPACING <= height:
            break
    narrower = (_lines(text, tried, room) for room in range(width // 2, width, 16))
    return next((each for each in narrower if len(each) == len(lines)), lines), tried


def _lines(text: str, size: int, width: int) -> list[str]:
    first, *rest = text.split(" ")
    lines = [first]
    for word in rest:
        if _width(runs(f"{lines[-1]} {word}", size)) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _baseline(line: Sequence[Run], size: int, height: int) -> float:
    """The baseline, moved if marks would be cut off: an Arabic letter depends on its dots."""
    y: float = round(size * 0.98)
    for run in line:
        if run.face is not font(size):
            _, top, _, bottom = run.face.getbbox(run.text, direction=run.direction, anchor="ls")
            y = min(max(y, -top), height - bottom)
    return y


def _width(line: Sequence[Run]) -> float:
    return sum(run.width for run in line)


class Sketch:
    """A small drawing, made oversize and then reduced. Its unit is a pixel, until `frame`."""

    def __init__(self, width: int, height: int, scale: int = 4) -> None:
        self._scale = scale
        self._image = Image.new("RGBA", (width * scale, height * scale))
        self._draw = ImageDraw.Draw(self._image)
        self.frame(0, 0, 1)

    def frame(self, x: float, y: float, unit: float) -> None:
        """From now on, (0, 0) is the pixel (x, y), and 1 is `unit` pixels."""
        self._origin = (x * self._scale, y * self._scale)
        self._unit = unit * self._scale

    def _at(self, x: float, y: float) -> Point:
        return self._origin[0] + x * self._unit, self._origin[1] + y * self._unit

    def box(self, start: Point, end: Point, radius: float, colour: Colour, line: float = 0) -> None:
        """A rounded box: filled, or only its outline if `line` gives that a width."""
        (left, top), (right, bottom) = self._at(*start), self._at(*end)
        self._draw.rounded_rectangle(
            (round(left), round(top), round(right) - 1, round(bottom) - 1),
            round(radius * self._unit),
            fill=None if line else colour,
            outline=colour,
            width=round(line * self._unit),
        )

    def disc(self, x: float, y: float, radius: float, colour: Colour) -> None:
        self._draw.circle(self._at(x, y), radius * self._unit, colour)

    def shape(self, points: Iterable[Point], colour: Colour) -> None:
        self._draw.polygon([self._at(*point) for point in points], colour)

    def stroke(self, points: Iterable[Point], width: float, colour: Colour) -> None:
        path = [self._at(*point) for point in points]
        self._draw.line(path, colour, round(width * self._unit), "curve")

    def text(self, text: str, at: Point, size: float, colour: Colour, anchor: str = "ms") -> None:
        self._draw.text(self._at(*at), text, colour, font(round(size * self._unit)), anchor)

    def image(self) -> Image.Image:
        """The drawing in full colour, transparent wherever nothing is drawn."""
        return self._image.reduce(self._scale)

    def sprite(self, ground: Colour) -> Sprite:
        return Sprite.of(self.image(), ground)


def curve(*points: Point) -> list[Point]:
    """A path of cubic Bézier curves: a start, then two handles and an end for each curve."""
    path = [points[0]]
    for i in range(0, len(points) - 1, 3):
        (ax, ay), (bx, by), (cx, cy), (dx, dy) = points[i : i + 4]
        for step in range(1, _CURVE_STEPS + 1):
            t = step / _CURVE_STEPS
            a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
            path.append((a * ax + b * bx + c * cx + d * dx, a * ay + b * by + c * cy + d * dy))
    return path


def mirrored(half: Sequence[Point]) -> list[Point]:
    """A symmetrical outline, from its right half."""
    return [*half, *((-x, y) for x, y in reversed(half))]
