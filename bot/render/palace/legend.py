"""The line at the foot of the picture that says which ranks have powers."""

from collections.abc import Sequence

from bot.games import Rank
from bot.games.palace import PalaceOptions
from bot.games.words import Words, phrase_as
from bot.render.drawing.canvas import LEFT, MARGIN, WIDTH, Canvas, chip
from bot.render.drawing.palette import PAPER, SEAT
from bot.render.drawing.table import SMALL_PRINT

HEIGHT = 36


def powers(options: PalaceOptions) -> list[Words]:
    """The ranks that have a power by a house rule, each with a word for it."""
    told = {}
    if rank := options.rank_with("low_on"):
        told[rank] = phrase_as("a rank's power", "{rank} low", rank=rank)
    if rank := options.rank_with("skip_on"):
        told[rank] = phrase_as("a rank's power", "{rank} skips", rank=rank)
    if rank := options.rank_with("invisible_on"):
        told[rank] = phrase_as("a rank's power", "{rank} invisible", rank=rank)
    if rank := options.rank_with("reverse_on"):
        told[rank] = phrase_as("a rank's power", "{rank} reverses", rank=rank)
    if options.again_after_two:
        told[Rank.TWO] = phrase_as("a rank's power", "{rank} again", rank=Rank.TWO)
    if options.jokers:
        told[Rank.JOKER] = phrase_as("a rank's power", "{rank} wild", rank=Rank.JOKER)
    return [told[rank] for rank in sorted(told)]


def draw(canvas: Canvas, told: Sequence[Words], y: int) -> None:
    """One line, in the largest lettering that fits."""
    for size in range(SMALL_PRINT, 10, -2):
        chips = [chip(canvas.voice.say(power), size, PAPER, SEAT) for power in told]
        width = sum(each.width + 6 for each in chips) - 6
        if width <= WIDTH - 2 * MARGIN:
            break
    x = (WIDTH - width) // 2
    for each in chips:
        x += canvas.place(each, x, y, LEFT) + 6
