"""Golf's crib: what each card scores, and a layout that is scored column by column."""

from itertools import count, groupby
from typing import NamedTuple

from bot.games import Rank
from bot.games.cards import RANKS
from bot.games.golf import GolfOptions
from bot.games.golf.scoring import DOUBLE_PAIR, card_value
from bot.games.words import Voice, Words, both, capitalised, joined, phrase, plural, signed
from bot.render.drawing import cards
from bot.render.drawing.canvas import Box, Canvas
from bot.render.drawing.cards import HUGE, LARGE, MEDIUM, RING, Size
from bot.render.drawing.crib import EDGE, INSIDE, LETTERING, draw_fan, specimen
from bot.render.drawing.palette import FELT, GOLD, PAPER, SEAT
from bot.render.text import as_alt_text

# The first column matches. No other column, row or diagonal does.
_EXAMPLE = (
    (Rank.EIGHT, Rank.KING, Rank.ACE, Rank.JACK),
    (Rank.EIGHT, Rank.FIVE, Rank.QUEEN, Rank.FOUR),
    (Rank.EIGHT, Rank.FOUR, Rank.SIX, Rank.NINE),
)
_FIGURE = 54
"""The size of a score."""
_FIGURE_ROW = 68
_GAP = 14


class Value(NamedTuple):
    ranks: tuple[Rank, ...]
    points: int | None
    """None if each of the ranks scores its number."""


class Column(NamedTuple):
    ranks: tuple[Rank, ...]
    points: int


class Crib(NamedTuple):
    """All that the picture and its alt text say."""

    values: tuple[Value, ...]
    """From the lowest score to the highest."""
    example: tuple[Column, ...]
    columns_cancel: bool
    lines_cancel: bool
    double_pair: int
    """What two matching columns of one rank score together."""


def crib_of(options: GolfOptions) -> Crib:
    def points(rank: Rank) -> int | None:
        value = card_value(rank, options)
        return None if value == rank else value

    ranks = [*RANKS, Rank.JOKER] if options.jokers else list(RANKS)
    ranks.sort(key=lambda rank: (card_value(rank, options), rank))
    example = []
    for column in list(zip(*_EXAMPLE[: options.rows], strict=True))[: options.columns]:
        cancels = options.columns_cancel and len(set(column)) == 1
        total = 0 if cancels else sum(card_value(rank, options) for rank in column)
        example.append(Column(column, total))
    return Crib(
        tuple(Value(tuple(group), value) for value, group in groupby(ranks, points)),
        tuple(example),
        options.columns_cancel,
        options.lines_cancel,
        DOUBLE_PAIR[2] if options.pairs_double else 0,
    )


def crib_alt_text(options: GolfOptions) -> Words:
    crib = crib_of(options)
    example = plural(
        "For example, {count} card in columns of {columns} scores {points}.",
        "For example, {count} cards in columns of {columns} score {points}.",
        options.cards,
        columns=both(joined("-", column.ranks) for column in crib.example),
        points=joined(" + ", (signed(column.points) for column in crib.example)),
    )
    return as_alt_text([*map(_value_in_words, crib.values), *_matching(crib), example])


def _value_in_words(value: Value) -> Words:
    if value.points is None:
        return phrase("Each card from {lowest} to 10 scores its number.", lowest=value.ranks[0])
    ranks = both(rank.plural for rank in value.ranks)
    return capitalised(phrase("{ranks} score {points}.", ranks=ranks, points=signed(value.points)))


def _matching(crib: Crib) -> list[Words]:
    if not crib.columns_cancel:
        return [phrase("Every card counts, even in a pair.")]
    told = [
        phrase("A matching column, row or diagonal scores 0.")
        if crib.lines_cancel
        else phrase("A matching column scores 0.")
    ]
    if crib.double_pair:
        points = signed(crib.double_pair)
        told.append(phrase("Two matching columns of one rank: {points}.", points=points))
    return told


def crib_picture(options: GolfOptions, voice: Voice) -> bytes:
    crib = crib_of(options)
    value_size = HUGE if sum(len(_ends(value)) for value in crib.values) <= 6 else LARGE
    example_size = {8: LARGE, 9: MEDIUM}.get(options.cards, HUGE)
    values = Box(EDGE, EDGE, INSIDE, _GAP + value_size.height + _FIGURE_ROW + 4)
    height = options.rows * (example_size.height + _GAP) + _FIGURE_ROW
    example = Box(EDGE + _GAP, values.bottom + 2 * _GAP, INSIDE - 2 * _GAP, height - _GAP)
    canvas = Canvas(example.bottom + EDGE, voice)
    _draw_values(canvas, crib, values, value_size)
    _draw_example(canvas, crib, example, example_size)
    return canvas.png()


def _ends(value: Value) -> list[Rank]:
    """The ranks that are drawn for a value. A run of numbers is shown by its two ends."""
    return sorted({value.ranks[0], value.ranks[-1]})


def _draw_values(canvas: Canvas, crib: Crib, box: Box, size: Size) -> None:
    canvas.plate(box, SEAT)
    step = size.width * 2 // 3
    fans, suits = [_ends(value) for value in crib.values], count()
    widths = [size.width + step * (len(fan) - 1) for fan in fans]
    gap = (box.width - sum(widths)) // (len(fans) + 1)
    x, y = box.x + gap, box.y + _GAP
    for value, fan, width in zip(crib.values, fans, widths, strict=True):
        draw_fan(canvas, [specimen(rank, next(suits)) for rank in fan], x, y, size, step)
        points = f"{fan[0]}–{fan[-1]}" if value.points is None else signed(value.points)
        figure = canvas.words(points, _FIGURE, GOLD, SEAT)
        canvas.place(figure, x + width // 2, y + size.height + _FIGURE_ROW // 2 + 2)
        x += width + gap


def _draw_example(canvas: Canvas, crib: Crib, box: Box, size: Size) -> None:
    x = box.x
    for index, column in enumerate(crib.example):
        is_marked, y = index == 0 and crib.columns_cancel, box.y
        if is_marked:
            tall = len(column.ranks) * (size.height + _GAP) - _GAP
            canvas.plate(Box(x, y, size.width, tall + 2).grown(2 * RING), GOLD)
        for row, rank in enumerate(column.ranks):
            canvas.put(cards.face(specimen(rank, index + row), size, canvas.voice), x, y)
            y += size.height + _GAP
        colour = GOLD if is_marked else PAPER
        figure = canvas.words(signed(column.points), _FIGURE, colour, FELT)
        canvas.place(figure, x + size.width // 2, box.bottom - _FIGURE_ROW // 2 + 6)
        x += size.width + _GAP + RING
    notes = _matching(crib)
    height = (box.height - _FIGURE_ROW + _GAP) // len(notes)
    for index, (note, colour) in enumerate(zip(notes, (GOLD, PAPER), strict=False)):
        room = Box(x + 6, box.y + index * height, box.right - x - 6, height - 6)
        canvas.write(note, room, LETTERING + 6, colour, FELT)
    total = phrase("Total: {points}", points=signed(sum(each.points for each in crib.example)))
    room = Box(x + 6, box.bottom - _FIGURE_ROW + 8, box.right - x - 6, _FIGURE_ROW)
    canvas.write(total, room, LETTERING + 6, PAPER, FELT)
