from io import BytesIO

import pytest
from PIL import Image, ImageStat

from bot.render import Player
from bot.render.drawing import palette
from bot.render.drawing.canvas import Canvas
from bot.render.drawing.faces import LARGEST_AVATAR, draw_face
from bot.tables.steps.seats import COMPUTER_NAMES


def avatar(colour, size=64, kind="PNG"):
    file = BytesIO()
    Image.new("RGB", (size, size), colour).save(file, kind)
    return file.getvalue()


def drawn(player):
    canvas = Canvas(100)
    draw_face(canvas, player, 30, 50, 40, palette.FELT)
    return canvas.png()


def test_every_computer_has_a_face_of_its_own_which_no_person_of_that_name_gets():
    players = [Player(name, computer) for name in COMPUTER_NAMES for computer in (True, False)]
    assert len(set(map(drawn, players))) == len(players)


@pytest.mark.parametrize("colour", [(200, 60, 200), (88, 101, 242), (230, 180, 140)])
def test_an_avatar_keeps_its_colour(colour):
    image = Image.open(BytesIO(drawn(Player("Ann", avatar=avatar(colour))))).convert("RGB")
    assert ImageStat.Stat(image.crop((40, 40, 60, 60))).mean == pytest.approx(colour, abs=16)


@pytest.mark.parametrize(
    "file",
    [
        b"",
        b"junk",
        avatar("red")[:60],
        avatar("red", kind="GIF"),
        avatar("red", LARGEST_AVATAR + 1),
    ],
    ids=["empty", "junk", "cut short", "not a PNG", "too large"],
)
def test_an_avatar_that_cannot_be_used_leaves_the_initial(file):
    assert drawn(Player("Ann", avatar=file)) == drawn(Player("Ann")) != drawn(Player("Bo"))


def test_the_palette_fits_in_a_byte():
    assert len(palette.PALETTE) <= 3 * 256
