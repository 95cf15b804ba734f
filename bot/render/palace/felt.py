"""The picture of a table of Palace."""

from collections.abc import Sequence
from io import BytesIO
from textwrap import fill

from PIL import Image, ImageDraw

from bot.games.palace import PalaceView
from bot.render.palace.table import alt_text
from bot.render.names import Player


def picture(view: PalaceView, players: Sequence[Player]) -> bytes:
    image = Image.new("P", (480, 270), (20, 90, 60))
    ImageDraw.Draw(image).text((10, 10), fill(alt_text(view, players), 80), (255, 255, 255))
    image.save(file := BytesIO(), "PNG")
    return file.getvalue()
