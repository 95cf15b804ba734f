"""Drawn avatars for the demo's people."""

from io import BytesIO

from PIL import Image, ImageDraw

from cogs.delivery.avatars import PIXELS

_LOOKS = (
    ("#60a8e4", "#f0c8a0", "#603814"),
    ("#f0a81c", "#a8683c", "#14141c"),
    ("#a860e4", "#f0d8b8", "#f0601c"),
    ("#60c8a8", "#d8a070", "#f0f0e4"),
)
"""The colours of the background, the skin and the hair."""


def _portrait(background: str, skin: str, hair: str) -> bytes:
    image = Image.new("RGB", (256, 256), background)
    draw = ImageDraw.Draw(image)
    draw.ellipse((28, 200, 228, 340), "#146080")
    draw.ellipse((48, 24, 208, 184), hair)
    draw.ellipse((62, 68, 194, 214), skin)
    for x in (102, 154):
        draw.ellipse((x - 10, 118, x + 10, 140), "black")
    draw.arc((96, 132, 160, 186), 25, 155, "black", 8)
    file = BytesIO()
    image.resize((PIXELS, PIXELS), Image.Resampling.LANCZOS).save(file, "PNG")
    return file.getvalue()


def portraits() -> list[bytes]:
    """Return four PNGs. The demo's fifth person has none, and so is shown by their initial."""
    return [_portrait(*look) for look in _LOOKS]
