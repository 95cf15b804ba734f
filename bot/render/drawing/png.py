"""Encodes a palette image as a PNG.

Pillow can write one, but most of a picture's time would then go on its deflate. That of zlib-ng is
faster, and the file around it is only four chunks. Level 1 is a little faster than level 2, but its
files are a third larger.
"""

import struct

from PIL import Image
from zlib_ng.zlib_ng import compress, crc32

from bot.render.drawing.palette import PALETTE

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _INDEXED = 8, 3


def rows_of(image: Image.Image) -> bytes:
    """The image as PNG rows. Each begins with its filter's byte: the crop adds a 0, for none."""
    return image.crop((-1, 0, *image.size)).tobytes()


def encoded(rows: bytes | memoryview, width: int, height: int) -> bytes:
    return b"".join(
        [
            _SIGNATURE,
            _chunk(b"IHDR", struct.pack(">IIBB3x", width, height, _BITS, _INDEXED)),
            _chunk(b"PLTE", PALETTE),
            _chunk(b"IDAT", compress(rows, 2)),
            _chunk(b"IEND", b""),
        ]
    )


def _chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", crc32(kind + body))
