"""The picture of a table of Golf."""

from collections.abc import Sequence
from io import BytesIO
from textwrap import fill

from PIL import Image, ImageDraw

from bot.games.golf import GolfView
from bot.render.golf.table import alt_text
from bot.render.names import Player


def picture(view: GolfView, players: Sequence[Player]) -> bytes:
    image = Image.new("P", (480, 270), (20, 90, 60))
    ImageDraw.Draw(image).text((10, 10), fill(alt_text(view, players), 80), (255, 255, 255))
    image.save(file := BytesIO(), "PNG")
    return file.getvalue()
