from io import BytesIO

import pytest
from PIL import Image

from bot.render.drawing.palette import PALETTE
from bot.render.drawing.png import encoded, rows_of


@pytest.mark.parametrize("size", [(1, 1), (17, 12), (720, 100)])
def test_pillow_reads_back_the_same_pixels_and_palette(size):
    colours = len(PALETTE) // 3
    pixels = bytes(index % colours for index in range(size[0] * size[1]))
    png = encoded(rows_of(Image.frombytes("P", size, pixels)), *size)

    Image.open(BytesIO(png)).verify()  # Checks the CRC of each chunk.
    image = Image.open(BytesIO(png))
    assert (image.format, image.mode, image.size) == ("PNG", "P", size)
    assert image.tobytes() == pixels
    assert bytes(image.getpalette()) == PALETTE
