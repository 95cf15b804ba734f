"""The chart of a player's rating over time."""

from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import count
from math import ceil, floor
from typing import NamedTuple

from bot.games.words import Voice, Words, phrase, signed
from bot.render.drawing.canvas import LEFT, MARGIN, RIGHT, WIDTH, Box, Canvas
from bot.render.drawing.palette import FELT, GOLD, MINT, PAPER, SEAT
from bot.render.drawing.sketch import Point, Sketch, words

CHART_HEIGHT = 320
_PLOT = Box(112, 76, WIDTH - 156, 184)
_PADDING = 10
_MOST_POINTS = _PLOT.width // 2
_MOST_DOTS = 30
_MOST_STEPS = 4

_TITLE = phrase("All-time rating")


class Chart(NamedTuple):
    points: tuple[tuple[float, int], ...]
    """When each game ended, and the all-time rating after it. Oldest first, and at least one."""


def describe_chart(chart: Chart) -> Words:
    ratings = [rating for _, rating in chart.points]
    return phrase(
        "All-time rating over the last {games} rated games: from {first} to {last}, "
        "lowest {lowest}, highest {highest}.",
        games=len(ratings),
        first=ratings[0],
        last=ratings[-1],
        lowest=min(ratings),
        highest=max(ratings),
    )


def draw_chart(canvas: Canvas, top: int, chart: Chart) -> None:
    """Games are spaced evenly: most are played in bursts, which a true time axis would squash."""
    canvas.plate(Box(MARGIN, top, WIDTH - 2 * MARGIN, CHART_HEIGHT), SEAT)
    canvas.place(canvas.fitted(_TITLE, 30, PAPER, SEAT, WIDTH - 64), 32, top + 32, LEFT)
    plot = _PLOT._replace(y=top + _PLOT.y)
    times, ratings = zip(*chart.points, strict=True)
    first, last = _day(canvas.voice, times[0]), _day(canvas.voice, times[-1])
    canvas.place(words(last, 26, MINT, SEAT), plot.right, plot.bottom + 34, RIGHT)
    if first != last:
        canvas.place(words(first, 26, MINT, SEAT), plot.x, plot.bottom + 34, LEFT)
    _draw_plot(canvas, plot, ratings)


def _draw_plot(canvas: Canvas, plot: Box, ratings: Sequence[float]) -> None:
    marks = scale_marks(min(ratings), max(ratings))

    def height_of(rating: float) -> float:
        return plot.height * (marks[-1] - rating) / (marks[-1] - marks[0])

    area = plot.grown(_PADDING)
    sketch = Sketch(area.width, area.height, scale=2)
    sketch.frame(_PADDING, _PADDING, 1)
    for mark in marks:
        y = round(height_of(mark))
        sketch.stroke([(0, y), (plot.width, y)], 2, FELT)
        canvas.place(words(signed(mark), 26, MINT, SEAT), area.x - 2, plot.y + y, RIGHT)

    # Counted back from the latest, which is always drawn.
    drawn = ratings[:: -ceil(len(ratings) / _MOST_POINTS)]
    step = plot.width / max(len(drawn) - 1, 1)
    line: list[Point] = [(plot.width - i * step, height_of(r)) for i, r in enumerate(drawn)]
    sketch.stroke(line, 5, GOLD)
    for point in line if len(line) <= _MOST_DOTS else ():
        sketch.disc(*point, 5.5, GOLD)
    sketch.disc(*line[0], 8, PAPER)
    canvas.put(sketch.sprite(SEAT), area.x, area.y)


def scale_marks(lowest: float, highest: float) -> range:
    """A few round numbers, at least two, that span the ratings."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(s for s in steps if ceil(highest / s) - floor(lowest / s) <= _MOST_STEPS)
    first, last = floor(lowest / step) * step, ceil(highest / step) * step
    if first == last:
        first, last = first - step, last + step
    return range(first, last + 1, step)


def _day(voice: Voice, time: float) -> str:
    # Some languages' dates have a narrow space, which the font lacks.
    return " ".join(voice.day(datetime.fromtimestamp(time, UTC).date()).split())
