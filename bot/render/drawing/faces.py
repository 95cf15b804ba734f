"""A player's round face: their avatar or their initial, or a computer's own robot."""

from functools import cache, lru_cache
from io import BytesIO
from zlib import crc32

from PIL import Image

from bot.render.drawing.canvas import LEFT, Canvas
from bot.render.drawing.palette import (
    BLUE,
    CRIMSON,
    GREY,
    INK,
    NAVY,
    OLIVE,
    PAPER,
    PLUM,
    VERMILION,
    WOOD,
    Colour,
    dithered,
)
from bot.render.drawing.sketch import Sketch, Sprite, curve, mirrored, words
from bot.render.names import Player, lettered

LARGEST_AVATAR = 256
"""In pixels a side. A larger avatar is not decoded, and its player keeps their initial."""

_COLOURS = (VERMILION, BLUE, CRIMSON, OLIVE, PLUM, WOOD, NAVY)
_FACES_KEPT = 2048


def draw_face(canvas: Canvas, player: Player, x: int, y: int, size: int, ground: Colour) -> int:
    """Paste a face with its left edge at `x`, centred on `y`, and return its width."""
    name = lettered(canvas.voice.say(player.name)) or lettered(player.username or "")
    return canvas.place(_face(name, player.computer, player.avatar, size, ground), x, y, LEFT)


@lru_cache(maxsize=_FACES_KEPT)
def _face(name: str, is_computer: bool, avatar: bytes | None, size: int, ground: Colour) -> Sprite:
    if is_computer:
        return _robot(ord(name[:1] or "?"), size, ground)
    if avatar and (sprite := _avatar(avatar, size, ground)):
        return sprite
    initial = next((letter for letter in name if letter.isalnum()), "?").upper()[0]
    return _initial(initial, _COLOURS[crc32(name.encode()) % len(_COLOURS)], size, ground)


def _disc(size: int, colour: Colour) -> Sketch:
    sketch = Sketch(size, size)
    sketch.frame(size / 2, size / 2, size / 2)
    sketch.disc(0, 0, 0.99, colour)
    return sketch


@cache
def _round_mask(size: int) -> Image.Image:
    return _disc(size, PAPER).image().getchannel("A")


def _avatar(png: bytes, size: int, ground: Colour) -> Sprite | None:
    """None if the file is not a small PNG."""
    try:
        with Image.open(BytesIO(png), formats=["PNG"]) as image:
            if max(image.size) > LARGEST_AVATAR:
                return None
            scaled = image.convert("RGBA").resize((size, size), Image.Resampling.LANCZOS)
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return None
    flat = Image.new("RGB", scaled.size, GREY)
    flat.paste(scaled, mask=scaled)
    face = dithered(flat).convert("RGBA")
    face.putalpha(_round_mask(size))
    return Sprite.of(face, ground)


@lru_cache(maxsize=512)
def _initial(letter: str, colour: Colour, size: int, ground: Colour) -> Sprite:
    sprite = _disc(size, colour).sprite(ground)
    label = words(letter, size * 5 // 8, PAPER, colour)
    corner = (size - label.width) // 2, (size - label.height) // 2
    sprite.image.paste(label.image, corner, label.mask)
    return sprite


def _robot(number: int, size: int, ground: Colour) -> Sprite:
    """The computers' names begin with different letters, and each letter has its own robot."""
    colour = _COLOURS[number % len(_COLOURS)]
    sketch = _disc(size, colour)
    _draw_headgear(sketch, number % 4)
    sketch.box((-0.62, -0.36), (0.62, 0.64), (0.16, 0.48)[number % 2], PAPER)
    match number % 3:
        case 0:  # Round eyes and a beak.
            for side in (-1, 1):
                sketch.disc(side * 0.27, 0.02, 0.14, INK)
            sketch.shape(mirrored([(0.17, 0.24), (0, 0.52)]), colour)
        case 1:  # A visor and a straight mouth.
            sketch.box((-0.48, -0.15), (0.48, 0.19), 0.16, INK)
            for side in (-1, 1):
                sketch.disc(side * 0.24, 0.02, 0.08, PAPER)
            sketch.box((-0.22, 0.34), (0.22, 0.45), 0.04, colour)
        case _:  # Tall eyes and a smile.
            for x in (-0.27, 0.27):
                sketch.box((x - 0.09, -0.16), (x + 0.09, 0.16), 0.08, INK)
            sketch.stroke(curve((-0.26, 0.3), (-0.1, 0.48), (0.1, 0.48), (0.26, 0.3)), 0.1, colour)
    return sketch.sprite(ground)


def _draw_headgear(sketch: Sketch, kind: int) -> None:
    if kind == 3:  # Ears.
        sketch.shape(mirrored([(0.1, -0.3), (0.52, -0.72), (0.6, 0)]), PAPER)
        return
    for x in ((0,), (-0.36, 0.36), (-0.3, 0, 0.3))[kind]:  # Aerials.
        top = -0.7 + abs(x) / 4
        sketch.stroke([(x / 2, -0.3), (x, top)], 0.1, PAPER)
        sketch.disc(x, top, 0.13, PAPER)
