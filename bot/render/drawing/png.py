"""A palette image as a PNG.

Pillow can write one, but most of a picture's time would then go on its deflate. ISA-L's is
several times as fast, and the file around it is only four chunks.
"""

import struct

from isal import isal_zlib
from PIL import Image

from bot.render.drawing.palette import PALETTE

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _INDEXED = 8, 3


def encoded(image: Image.Image) -> bytes:
    width, height = image.size
    # Each row begins with a byte that names its filter. A crop past the edge adds a 0: none.
    rows = image.crop((-1, 0, width, height)).tobytes()
    return b"".join(
        [
            _SIGNATURE,
            _chunk(b"IHDR", struct.pack(">IIBB3x", width, height, _BITS, _INDEXED)),
            _chunk(b"PLTE", PALETTE),
            _chunk(b"IDAT", isal_zlib.compress(rows, 2)),
            _chunk(b"IEND", b""),
        ]
    )


def _chunk(kind: bytes, body: bytes) -> bytes:
    return (
        struct.pack(">I", len(body)) + kind + body + struct.pack(">I", isal_zlib.crc32(kind + body))
    )
