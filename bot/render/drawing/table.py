"""Draws what every game's picture has: seats with names, and piles of cards."""

from bot.games import Card
from bot.games.words import Voice, phrase
from bot.render.drawing import cards, figures
from bot.render.drawing.canvas import LEFT, MARGIN, RIGHT, WIDTH, Box, Canvas, icon
from bot.render.drawing.cards import RING, Size
from bot.render.drawing.faces import draw_face
from bot.render.drawing.palette import FELT, FLAME, GOLD, INK, MINT, PAPER, SEAT, SKY, WOOD, Colour
from bot.render.drawing.sketch import Sprite, size_to_fit, words
from bot.render.names import Player

GAP = 8
NAME_BAR = 36
NARROW_SEAT = 200
"""A seat no wider than this gets smaller and fewer words."""
SMALL_PRINT = 22
NAME = "\N{OBJECT REPLACEMENT CHARACTER}"
"""The placeholder for a name in a sentence that is given to `line_about`."""

_BORDER = 3
_FACE = 32
_BETWEEN_PILES = 26
_LETTERS_KEPT = 6
"""A name is cut to no fewer letters than this; after that the whole sentence shrinks."""


def seat_width(columns: int) -> int:
    return (WIDTH - 2 * MARGIN + GAP) // columns - GAP


def row_of_seats(count: int, y: int, width: int, height: int) -> list[Box]:
    """Boxes side by side, centred."""
    left = (WIDTH - count * (width + GAP) + GAP) // 2
    return [Box(left + i * (width + GAP), y, width, height) for i in range(count)]


def draw_seat(
    canvas: Canvas, box: Box, name: str, player: Player, *, lit: bool, kept_free: int = 0
) -> None:
    """An empty seat under its face and name, in gold if `lit`. `kept_free` is right of the name."""
    if lit:
        canvas.plate(box, GOLD)
        inside = box.grown(-_BORDER)
        below_name = inside._replace(y=box.y + NAME_BAR, height=inside.bottom - box.y - NAME_BAR)
        canvas.plate(below_name, SEAT, GOLD)
    else:
        canvas.plate(box, SEAT)
    colour, ground = (INK, GOLD) if lit else (PAPER, SEAT)
    left, right, y = box.x + 6, box.right - 8 - kept_free, box.y + NAME_BAR // 2 + 1
    if player.note:
        note = canvas.fitted(player.note, 20, WOOD if lit else FLAME, ground, box.width // 2)
        right -= canvas.place(note, right, y + 1, RIGHT) + 2
    if box.width > NARROW_SEAT or not player.note:
        left += draw_face(canvas, player, left, y, _FACE, ground) + 4
    if player.champion:
        crown = icon(figures.crown, 24, ground, INK if lit else GOLD)
        left += canvas.place(crown, left, y - 1, LEFT) + 4
    size = 28 if box.width > NARROW_SEAT else 24
    canvas.place(canvas.words(name, size, colour, ground, right - left), left, y, LEFT)


def draw_change(canvas: Canvas, x: int, y: int, size: Size, ground: Colour) -> None:
    """Draw the ring round a card that has just changed."""
    canvas.put(cards.ring(size, SKY, ground), x - RING, y - RING)


def draw_space(canvas: Canvas, x: int, y: int, size: Size) -> None:
    """Draw the outline of an empty pile."""
    inner = Size(size.width - 2 * RING, size.height - 2 * RING)
    canvas.put(cards.ring(inner, MINT, FELT, 2), x, y)


def draw_stack(canvas: Canvas, x: int, y: int, size: Size, count: int, top: Card | None) -> None:
    """A squared pile whose thickness hints at its count. Without a `top` it is face down."""
    if not count:
        draw_space(canvas, x, y, size)
        return
    sprite = cards.face(top, size, canvas.voice) if top else cards.back(size)
    for depth in range((count > 1) + (count > 10), -1, -1):
        canvas.put(sprite, x + 2 * depth, y + 2 * depth)


def draw_stock(canvas: Canvas, x: int, y: int, size: Size, count: int, caption_y: int) -> None:
    draw_stack(canvas, x, y, size, count, None)
    caption = phrase("Stock {cards}", cards=count) if count else phrase("No stock")
    draw_caption(canvas, caption, x + size.width // 2, caption_y, room=size.width + _BETWEEN_PILES)


def line_about(
    name: str, sentence: str, size: int, colour: Colour, room: int, voice: Voice
) -> Sprite:
    """A sentence with `name` in place of its `NAME`. Only the name is cut to fit `room`."""
    first, found, then = voice.say(sentence).partition(NAME)
    name = name if found else ""
    size = size_to_fit(first + name[:_LETTERS_KEPT] + then, size, room)
    return words(name, size, colour, FELT, room, then, first)


def turn_line(name: str, room: int, voice: Voice) -> Sprite:
    return line_about(name, phrase("{name}’s turn", name=NAME), 28, GOLD, room, voice)


def draw_caption(
    canvas: Canvas, text: str, x: int, y: int, colour: Colour = PAPER, room: int = 260
) -> None:
    canvas.place(canvas.fitted(text, SMALL_PRINT, colour, FELT, room), x, y)
