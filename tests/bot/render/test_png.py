import io
import runpy
import sys
import zlib

from PIL import Image

from bot.render.drawing import png


def test_without_isal_zlib_makes_the_same_picture(monkeypatch):
    for module in ("isal", "isal.isal_zlib"):
        monkeypatch.setitem(sys.modules, module, None)
    without = runpy.run_path(png.__file__)
    assert without["compress"] is zlib.compress
    image = Image.frombytes("P", (16, 12), bytes(range(192)))
    for encoded in (without["encoded"], png.encoded):
        Image.open(io.BytesIO(encoded(png.rows_of(image), *image.size))).verify()
        assert (
            Image.open(io.BytesIO(encoded(png.rows_of(image), *image.size))).tobytes()
            == image.tobytes()
        )
