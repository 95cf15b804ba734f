"""The picture of a tournament's standings, with or without a podium. Any thread may draw it."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.games.words import ENGLISH, Voice, phrase
from bot.render.drawing import figures
from bot.render.drawing.canvas import LEFT, MARGIN, RIGHT, WIDTH, Box, Canvas, icon
from bot.render.drawing.palette import FELT, GOLD, INK, MINT, PAPER, SEAT
from bot.render.names import Player, picture_names

_ROW, _GAP, _HEADING, _PODIUM = 54, 4, 60, 270
_NAME_X, _POINTS_X, _TIE_BREAK_X = 104, 566, WIDTH - 2 * MARGIN


class StandingsRow(NamedTuple):
    place: int
    player: Player
    points: str
    tie_break: str
    lit: bool = False


def standings_picture(
    lines: Sequence[StandingsRow], voice: Voice = ENGLISH, *, podium: bool = False
) -> bytes:
    """A PNG of at most 10 lines. With a `podium`, the first three also stand on one."""
    top = _PODIUM if podium else 0
    canvas = Canvas(top + _HEADING + len(lines) * (_ROW + _GAP) + MARGIN, voice)
    names = picture_names([line.player for line in lines], voice=voice)
    if podium:
        for column, line, name in zip((1, 0, 2), lines, names, strict=False):
            _draw_step(canvas, column, line, name)
    for heading, x in (phrase("Points"), _POINTS_X), (phrase("Rivals"), _TIE_BREAK_X):
        canvas.place(canvas.fitted(heading, 28, PAPER, FELT, 116), x, top + 38, RIGHT)
    for index, (line, name) in enumerate(zip(lines, names, strict=True)):
        y = top + _HEADING + index * (_ROW + _GAP)
        _draw_line(canvas, Box(MARGIN, y, WIDTH - 2 * MARGIN, _ROW), line, name)
    return canvas.png()


def _draw_line(canvas: Canvas, box: Box, line: StandingsRow, name: str) -> None:
    ground, strong, faint = (GOLD, INK, INK) if line.lit else (SEAT, PAPER, MINT)
    canvas.plate(box, ground)
    x, y = _NAME_X, box.y + box.height // 2
    canvas.place(canvas.words(str(line.place), 34, faint, ground), x - 20, y, RIGHT)
    if line.player.computer:
        x += canvas.place(icon(figures.robot, 30, ground, faint, ground), x, y, LEFT) + 6
    canvas.place(canvas.words(name, 36, strong, ground, _POINTS_X - 96 - x), x, y, LEFT)
    canvas.place(canvas.words(line.points, 36, strong, ground), _POINTS_X, y, RIGHT)
    canvas.place(canvas.words(line.tie_break, 30, faint, ground), _TIE_BREAK_X, y, RIGHT)


def _draw_step(canvas: Canvas, column: int, line: StandingsRow, name: str) -> None:
    width, height = (WIDTH - 2 * MARGIN) // 3, 220 - 44 * line.place
    box = Box(MARGIN + column * width + _GAP, _PODIUM - height, width - 2 * _GAP, height)
    ground, colour = (GOLD, INK) if line.place == 1 else (SEAT, PAPER)
    canvas.plate(box, ground)
    canvas.place(canvas.words(str(line.place), 64, colour, ground), box.centre, box.y + height // 2)
    canvas.place(canvas.words(name, 36, PAPER, FELT, box.width), box.centre, box.y - 30)
