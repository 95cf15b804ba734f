"""The pictures, emojis and files that the pages have been told of."""

from collections import OrderedDict
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO

from PIL import Image

_KEPT = 2000
"""Far more than the pages show at once. The bytes are those that simcord's CDN holds anyway."""


@dataclass(frozen=True)
class Asset:
    content_type: str
    data: bytes
    filename: str

    @cached_property
    def size(self) -> tuple[int, int] | None:
        """A picture's width and height."""
        return Image.open(BytesIO(self.data)).size if self.content_type == "image/png" else None


class Assets:
    """simcord drops a picture as its message is edited, when a page may be about to ask for it."""

    def __init__(self) -> None:
        self._kept: OrderedDict[tuple[str | None, str], Asset] = OrderedDict()

    def keep(self, page_id: str, asset_id: str, asset: Asset) -> None:
        self._kept.setdefault((page_id, asset_id), asset)
        self._kept.move_to_end((page_id, asset_id))
        if len(self._kept) > _KEPT:
            self._kept.popitem(last=False)

    def find(self, page_id: str | None, asset_id: str) -> Asset | None:
        return self._kept.get((page_id, asset_id))
