"""An application's emojis: their routes, and the refusal of a button whose emoji is gone."""

import re
from base64 import b64decode
from enum import IntEnum
from io import BytesIO

from PIL import Image

from tests.support.standin.model import Code, Refusal, snowflake, walk

MOST = 2000
HEAVIEST = 256 * 1024


class EmojiCode(IntEnum):
    """Refusals that no bug need be behind, so unlike `Code.INVALID_BODY` they are no complaint."""

    TOO_MANY = 30008
    INVALID = 50035

    @property
    def status(self):
        return 400


def emoji_list(discord, request):
    return {"items": [_payload(name, emoji_id) for name, emoji_id in discord.emojis.items()]}


def emoji_upload(discord, request):
    name, (kind, _, data) = request.body["name"], request.body["image"].partition(",")
    image = b64decode(data)
    if not re.fullmatch(r"\w{2,32}", name, re.ASCII):
        raise Refusal(Code.INVALID_BODY, "A name is 2 to 32 letters, digits and underscores.")
    if kind != "data:image/png;base64" or len(image) > HEAVIEST:
        raise Refusal(Code.INVALID_BODY, "An image is a PNG of at most 256 KiB.")
    if Image.open(BytesIO(image)).size != (128, 128):
        raise Refusal(Code.INVALID_BODY, "An image is 128 pixels square.")
    if name in discord.emojis:
        raise Refusal(EmojiCode.INVALID, "In name: That name is taken.")
    if len(discord.emojis) >= MOST:
        raise Refusal(EmojiCode.TOO_MANY)
    discord.emojis[name] = snowflake()
    return _payload(name, discord.emojis[name])


def check_emojis(discord, body):
    """Text takes the markup of any emoji, but a button only one that exists."""
    message = (body.get("data") or body) if isinstance(body, dict) else {}
    for part in walk(message.get("components") or []):
        emoji_id = (part.get("emoji") or {}).get("id")
        if emoji_id and int(emoji_id) not in discord.emojis.values():
            raise Refusal(EmojiCode.INVALID, "In components.emoji.id: Invalid emoji")


def _payload(name, emoji_id):
    return {"id": str(emoji_id), "name": name, "roles": [], "animated": False, "available": True}


EMOJI_ROUTES = [
    ("GET", "/applications/{application}/emojis", emoji_list),
    ("POST", "/applications/{application}/emojis", emoji_upload),
]
