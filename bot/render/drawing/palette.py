"""The colours, and the one palette that holds them and the blends at their edges."""

from functools import cache
from itertools import chain, product

from PIL import Image

Colour = tuple[int, int, int]

FELT_LIGHT = (32, 124, 84)
FELT = (24, 104, 72)
FELT_DARK = (12, 72, 52)
SEAT = (12, 64, 48)
SHADOW = (4, 36, 28)
WOOD = (104, 60, 32)
WOOD_DARK = (52, 28, 16)
PAPER = (252, 252, 244)
INK = (24, 24, 32)
GREY = (124, 128, 132)
CRIMSON = (200, 24, 48)
VERMILION = (220, 76, 16)
PINE = (12, 76, 72)
NAVY = (32, 60, 132)
BLUE = (84, 120, 196)
SKIN = (248, 208, 168)
GOLD = (252, 200, 72)
"""Marks whose turn it is, and who is best."""
SKY = (64, 208, 252)
"""Marks what has just changed."""
MINT = (164, 220, 188)
"""For less important text."""
FLAME = (252, 140, 56)
"""For burns and warnings."""

PLUM = (96, 20, 128)
OLIVE = (96, 168, 28)

FELT_SHADES = 24
"""The palette begins with this many shades of felt, from light to dark."""

# Two colours that meet, and how many shades their edge gets.
_EDGES = (
    *((PAPER, other, 12) for other in (INK, CRIMSON, VERMILION, PINE, NAVY, SEAT)),
    *((PAPER, other, 6) for other in (FELT, SHADOW, GOLD, GREY)),
    *((GOLD, other, 8) for other in (INK, SEAT, FELT)),
    *((GOLD, other, 4) for other in (CRIMSON, WOOD, NAVY)),
    *((SEAT, other, 8) for other in (MINT, FLAME, SKY)),
    *((FELT, other, 6) for other in (MINT, SHADOW, FLAME, SKY)),
    *((SKIN, other, 5) for other in (WOOD, INK, CRIMSON)),
    (NAVY, BLUE, 5),
    (WOOD, WOOD_DARK, 6),
    (WOOD_DARK, SHADOW, 3),
)


def _blends(start: Colour, end: Colour, count: int) -> list[tuple[int, ...]]:
    return [
        tuple(round(a + (b - a) * step / (count - 1)) for a, b in zip(start, end, strict=True))
        for step in range(count)
    ]


_FOR_AVATARS = product((20, 96, 168, 240), (20, 96, 168, 240), (28, 128, 228))
"""A coarse grid of all colours, from which any avatar can be dithered."""
_COLOURS = [
    *_blends(FELT_LIGHT, FELT_DARK, FELT_SHADES),
    *dict.fromkeys(chain.from_iterable(_blends(*edge) for edge in _EDGES)),
    *_FOR_AVATARS,
]
PALETTE = bytes(chain.from_iterable(_COLOURS))
_HOLDER = Image.new("P", (1, 1))
_HOLDER.putpalette(PALETTE)


def indexed(image: Image.Image) -> Image.Image:
    """An RGB image in the palette's nearest colours."""
    return image.quantize(palette=_HOLDER, dither=Image.Dither.NONE)


def dithered(image: Image.Image) -> Image.Image:
    """Like `indexed`, for a photograph: colours that the palette lacks are mixed from dots."""
    return image.quantize(palette=_HOLDER, dither=Image.Dither.FLOYDSTEINBERG)


@cache
def dimming() -> list[int]:
    """For each index, that of its colour in shadow."""
    colours = Image.frombytes("RGB", (256, 1), PALETTE.ljust(3 * 256, b"\0"))
    return list(indexed(Image.blend(colours, Image.new("RGB", (256, 1), INK), 0.4)).tobytes())


@cache
def index_of(colour: Colour) -> int:
    """The index that `indexed` gives a colour, so that fills and sprites meet without a seam."""
    return indexed(Image.new("RGB", (1, 1), colour)).tobytes()[0]
