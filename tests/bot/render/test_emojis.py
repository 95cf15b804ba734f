import re
from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops

from bot.games.cards import packs
from bot.render.drawing.emojis import FACES, name_of, png_of


@pytest.fixture(scope="module")
def images():
    return {face: Image.open(BytesIO(png_of(face))) for face in FACES}


def test_every_card_and_the_back_has_a_short_name_of_its_own():
    assert set(FACES) == {*packs(1, jokers=True), None, *range(1, 10)}
    names = {name_of(face).lower() for face in FACES}
    assert len(names) == 63
    assert all(re.fullmatch(r"[a-z0-9_]{2,6}", name) for name in names)


def test_an_emoji_fills_its_square_but_for_clear_corners(images):
    for image in images.values():
        assert (image.format, image.mode, image.size) == ("PNG", "RGBA", (128, 128))
        assert image.getchannel("A").getbbox() == (2, 0, 126, 128)
        assert image.getpixel((3, 1))[3] == 0


def test_any_two_emojis_differ_even_at_18_pixels_and_without_colour(images):
    small = {face: image.convert("L").resize((18, 18)) for face, image in images.items()}
    for one, other in combinations(small, 2):
        plainly_different = sum(ImageChops.difference(small[one], small[other]).histogram()[48:])
        assert plainly_different >= 4, (one, other)
