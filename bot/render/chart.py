"""The chart of a player's rating over time."""

from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import count
from math import ceil, floor

from bot.games.words import ENGLISH, Voice, phrase, signed
from bot.render.drawing.canvas import LEFT, MARGIN, RIGHT, WIDTH, Box, Canvas
from bot.render.drawing.palette import FELT, GOLD, MINT, PAPER, SEAT
from bot.render.drawing.sketch import Point, Sketch, words
from bot.render.names import lettered

_HEIGHT = 360
_PLOT = Box(100, 84, WIDTH - 140, 208)
_PADDING = 10
_MOST_POINTS = _PLOT.width // 2
_MOST_DOTS = 30
_MOST_STEPS = 4


def rating_chart(
    points: Sequence[tuple[float, float]], title: str, voice: Voice = ENGLISH
) -> bytes:
    """A PNG of (time, rating) points. Any thread may call this.

    Games are spaced evenly: most are played in bursts, which a true time axis would squash
    together.
    """
    canvas = Canvas(_HEIGHT, voice)
    canvas.plate(Box(0, 0, WIDTH, _HEIGHT).grown(-MARGIN), SEAT)
    heading = lettered(voice.say(title)) or phrase("Rating")
    canvas.place(canvas.fitted(heading, 30, PAPER, SEAT, 540), 32, 46, LEFT)
    if not points:
        empty = canvas.words(phrase("No rated games yet"), 28, MINT, SEAT)
        canvas.place(empty, WIDTH // 2, _HEIGHT // 2)
        return canvas.png()
    times, ratings = zip(*sorted(points, key=lambda point: point[0]), strict=True)
    canvas.place(words(signed(round(ratings[-1])), 36, GOLD, SEAT), WIDTH - 32, 46, RIGHT)
    first, last = _day(voice, times[0]), _day(voice, times[-1])
    canvas.place(words(last, 22, MINT, SEAT), _PLOT.right, _PLOT.bottom + 28, RIGHT)
    if first != last:
        canvas.place(words(first, 22, MINT, SEAT), _PLOT.x, _PLOT.bottom + 28, LEFT)
    _draw_plot(canvas, ratings)
    return canvas.png()


def _draw_plot(canvas: Canvas, ratings: Sequence[float]) -> None:
    marks = scale_marks(min(ratings), max(ratings))

    def height_of(rating: float) -> float:
        return _PLOT.height * (marks[-1] - rating) / (marks[-1] - marks[0])

    area = _PLOT.grown(_PADDING)
    sketch = Sketch(area.width, area.height, scale=2)
    sketch.frame(_PADDING, _PADDING, 1)
    for mark in marks:
        y = round(height_of(mark))
        sketch.stroke([(0, y), (_PLOT.width, y)], 2, FELT)
        canvas.place(words(signed(mark), 22, MINT, SEAT), area.x - 2, _PLOT.y + y, RIGHT)

    # Counted back from the latest, which is always drawn.
    drawn = ratings[:: -ceil(len(ratings) / _MOST_POINTS)]
    step = _PLOT.width / max(len(drawn) - 1, 1)
    line: list[Point] = [(_PLOT.width - i * step, height_of(r)) for i, r in enumerate(drawn)]
    sketch.stroke(line, 4, GOLD)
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
