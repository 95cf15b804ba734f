"""Suits, court figures and icons. Each is drawn in a frame that runs from −1 to 1."""

from math import cos, radians, sin

from bot.games import Rank, Suit
from bot.render.drawing.palette import (
    BLUE,
    CRIMSON,
    FLAME,
    GOLD,
    GREY,
    INK,
    MINT,
    NAVY,
    PAPER,
    PINE,
    SEAT,
    SKIN,
    VERMILION,
    WOOD,
    Colour,
)
from bot.render.drawing.sketch import Sketch, curve, mirrored

SUIT_COLOURS = {Suit.SPADES: INK, Suit.HEARTS: CRIMSON, Suit.DIAMONDS: VERMILION, Suit.CLUBS: PINE}

_HEART = mirrored(
    curve((0, -0.5), (0.15, -1.1), (0.95, -1.05), (0.95, -0.38), (0.95, 0.1), (0.3, 0.5), (0, 1))
)
_SPADE = mirrored(
    curve((0, -1), (0.3, -0.55), (0.9, -0.25), (0.9, 0.2), (0.9, 0.72), (0.2, 0.8), (0, 0.3))
)
_DIAMOND = mirrored(
    curve((0, -1), (0.2, -0.65), (0.5, -0.25), (0.8, 0), (0.5, 0.25), (0.2, 0.65), (0, 1))
)
_STEM = mirrored(curve((0.07, 0), (0.07, 0.5), (0.15, 0.8), (0.4, 1)))


def pip(sketch: Sketch, suit: Suit) -> None:
    colour = SUIT_COLOURS[suit]
    if suit is Suit.CLUBS:
        for x, y in ((0, -0.55), (-0.52, 0.2), (0.52, 0.2)):
            sketch.disc(x, y, 0.44, colour)
        sketch.disc(0, 0, 0.22, colour)
    else:
        sketch.shape({Suit.SPADES: _SPADE, Suit.HEARTS: _HEART}.get(suit, _DIAMOND), colour)
    if suit in (Suit.SPADES, Suit.CLUBS):
        sketch.shape(_STEM, colour)


def _shoulders(sketch: Sketch, robe: Colour) -> None:
    sketch.shape(mirrored(curve((0.2, 0.38), (0.55, 0.42), (0.8, 0.55), (0.84, 1))), robe)
    sketch.shape(mirrored([(0.46, 0.42), (0.16, 1)]), GOLD)
    sketch.shape(mirrored([(0.24, 0.3), (0.24, 0.45), (0, 0.85)]), SKIN)


def _face(sketch: Sketch) -> None:
    sketch.disc(0, 0.02, 0.42, SKIN)
    for side in (-1, 1):
        sketch.disc(side * 0.16, 0, 0.055, INK)
    sketch.stroke(curve((-0.13, 0.21), (-0.05, 0.29), (0.05, 0.29), (0.13, 0.21)), 0.06, CRIMSON)


def _king(sketch: Sketch, robe: Colour) -> None:
    _shoulders(sketch, robe)
    sketch.box((-0.54, -0.35), (0.54, 0.4), 0.2, GREY)
    _face(sketch)
    beard = curve(
        (0, 0.14), (0.2, 0.08), (0.25, 0.25), (0.44, 0.08), (0.5, 0.5), (0.2, 0.7), (0, 0.86)
    )
    sketch.shape(mirrored(beard), GREY)
    sketch.box((-0.11, 0.26), (0.11, 0.34), 0.03, SKIN)
    sketch.shape(mirrored([(0, -0.95), (0.26, -0.55), (0.64, -0.85), (0.5, -0.2)]), GOLD)
    sketch.box((-0.52, -0.3), (0.52, -0.18), 0.04, WOOD)
    sketch.disc(0, -0.5, 0.1, CRIMSON)


def _queen(sketch: Sketch, robe: Colour) -> None:
    sketch.shape(mirrored(curve((0, -0.52), (0.8, -0.52), (0.45, 0.2), (0.8, 0.7))), WOOD)
    _shoulders(sketch, robe)
    _face(sketch)
    fringe = curve((0, -0.3), (0.1, -0.15), (0.3, -0.1), (0.46, -0.02))
    sketch.shape(mirrored([*fringe, (0.36, -0.42)]), WOOD)
    sketch.shape(mirrored([(0, -0.85), (0.17, -0.58), (0.44, -0.76), (0.34, -0.36)]), GOLD)
    for x, y in ((-0.44, -0.78), (0, -0.88), (0.44, -0.78)):
        sketch.disc(x, y, 0.09, CRIMSON)


def _jack(sketch: Sketch, robe: Colour) -> None:
    _shoulders(sketch, robe)
    sketch.box((-0.54, -0.35), (0.54, 0.28), 0.2, WOOD)
    _face(sketch)
    feather = curve(
        (0.15, -0.45), (0.2, -0.9), (0.6, -1), (0.92, -0.95), (0.8, -0.65), (0.5, -0.5), (0.2, -0.4)
    )
    sketch.shape(feather, GOLD)
    sketch.shape(curve((-0.6, -0.22), (-1, -0.85), (0.55, -0.85), (0.56, -0.22)), NAVY)
    sketch.box((-0.56, -0.32), (0.56, -0.17), 0.06, BLUE)


def _joker(sketch: Sketch, robe: Colour) -> None:
    _shoulders(sketch, robe)
    _face(sketch)
    sketch.shape(mirrored([(0, -0.95), (0.3, -0.2)]), GOLD)
    horn = curve(
        (0, -0.2), (0.1, -0.85), (0.8, -0.95), (0.9, -0.3), (0.7, -0.5), (0.5, -0.45), (0.46, -0.16)
    )
    for side, colour in ((1, CRIMSON), (-1, NAVY)):
        sketch.shape([(side * x, y) for x, y in horn], colour)
        sketch.disc(side * 0.88, -0.22, 0.12, GOLD)
    sketch.disc(0, -0.9, 0.11, CRIMSON)


FIGURES = {Rank.JACK: _jack, Rank.QUEEN: _queen, Rank.KING: _king, Rank.JOKER: _joker}


def crown(sketch: Sketch, colour: Colour) -> None:
    sketch.shape(mirrored([(0, -0.85), (0.42, -0.05), (1, -0.6), (0.78, 0.4)]), colour)
    sketch.box((-0.78, 0.54), (0.78, 0.8), 0.05, colour)


def flag(sketch: Sketch) -> None:
    sketch.box((-0.9, 0.68), (0.4, 0.98), 0.14, SEAT)
    sketch.stroke([(-0.3, -0.95), (-0.3, 0.85)], 0.12, PAPER)
    sketch.shape([(-0.24, -0.95), (0.85, -0.52), (-0.24, -0.1)], GOLD)
    sketch.disc(0.62, 0.78, 0.17, PAPER)


def flame(sketch: Sketch) -> None:
    outline = curve(
        *((0.05, -1), (0.1, -0.45), (0.72, -0.25), (0.72, 0.32), (0.72, 1.2), (-0.72, 1.2)),
        *((-0.72, 0.32), (-0.72, 0.05), (-0.6, -0.2), (-0.45, -0.38), (-0.42, -0.2)),
        *((-0.35, -0.12), (-0.28, -0.08), (-0.35, -0.5), (-0.2, -0.8), (0.05, -1)),
    )
    sketch.shape(outline, FLAME)
    sketch.shape(mirrored(curve((0, 0), (0.25, 0.3), (0.7, 0.85), (0, 0.92))), GOLD)


def circling(sketch: Sketch, direction: int) -> None:
    """Two arrows that chase each other, clockwise if `direction` is 1."""
    for start in (20, 200):
        arc = [(0.72, angle) for angle in range(start, start + 116, 5)]
        head = [(0.44, start + 110), (1, start + 110), (0.74, start + 150)]
        line, tip = (
            [(direction * r * cos(radians(a)), r * sin(radians(a))) for r, a in points]
            for points in (arc, head)
        )
        colour = MINT if direction > 0 else FLAME
        sketch.stroke(line, 0.18, colour)
        sketch.shape(tip, colour)
