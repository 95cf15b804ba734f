"""What makes Discord answer "invalid body"."""

import json
import os
from functools import cache
from pathlib import Path

import jsonschema_rs

from tests.support.standin.model import COMPONENTS_V2, LOADING, Code, Refusal, walk

# Discord's own description of its API (github.com/discord/discord-api-spec) is not kept here.
_BESIDE_THE_CHECKOUT = Path(__file__).parents[4] / "shared" / "discord-openapi" / "openapi.json"
OPENAPI = Path(os.environ.get("DISCORD_OPENAPI", _BESIDE_THE_CHECKOUT))

_OPERATIONS = {
    "callback": ("post", "/interactions/{interaction_id}/{interaction_token}/callback"),
    "token_send": ("post", "/webhooks/{webhook_id}/{webhook_token}"),
    "token_edit": ("patch", "/webhooks/{webhook_id}/{webhook_token}/messages/{message_id}"),
    "channel_send": ("post", "/channels/{channel_id}/messages"),
    "thread_start": ("post", "/channels/{channel_id}/messages/{message_id}/threads"),
    "channel_edit": ("patch", "/channels/{channel_id}/messages/{message_id}"),
    "sync": ("put", "/applications/{application_id}/commands"),
}


@cache
def _validators():
    if not OPENAPI.exists():
        return {}
    description = json.loads(OPENAPI.read_bytes())
    validators = {}
    for route, (method, path) in _OPERATIONS.items():
        body = description["paths"][path][method]["requestBody"]["content"]["application/json"]
        schema = body["schema"] | {"components": description["components"]}
        validators[route] = jsonschema_rs.Draft202012Validator(schema, validate_formats=False)
    return validators


def check_body(route, body):
    """Check a request against Discord's description, if that is present."""
    if isinstance(body, dict):
        # discord.py sends numbers where the description wants strings. Discord takes both.
        message = body.get("data") or body
        for attachment in message.get("attachments") or ():
            attachment["id"] = str(attachment["id"])
        if users := (message.get("allowed_mentions") or {}).get("users"):
            users[:] = map(str, users)
        for part in walk(message.get("components") or ()):
            for holder in (part, *part.get("options", ())):
                if (emoji := holder.get("emoji") or {}).get("id"):
                    emoji["id"] = str(emoji["id"])
    validator = _validators().get(route)
    if validator and not validator.is_valid(body):
        raise Refusal(Code.INVALID_BODY, f"Against the API description: {json.dumps(body):.2000}")


def check_message(message):
    """Check a message, as it would stand, against the limits that no schema states."""
    for broken, why in _rules(message):
        if broken:
            raise Refusal(Code.INVALID_BODY, why)


def _rules(message):
    parts = list(walk(message.components))
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    empty = not (message.content or parts or message.embeds or message.attachments)
    yield empty and not message.flags & LOADING, "The message is empty."
    yield len(message.content) > 2000, "The content is over 2,000 characters."
    yield len(set(ids)) < len(ids), "A custom id is used twice."
    yield any(len(each) > 100 for each in ids), "A custom id is over 100 characters."
    if message.flags & COMPONENTS_V2:
        yield message.content or message.embeds, "Components V2 take no content or embeds."
        yield len(parts) > 40, "There are over 40 components."
        text = sum(len(part["content"]) for part in parts if part["type"] == 10)
        yield text > 4000, "The text is over 4,000 characters."
    else:
        yield len(message.components) > 5, "There are over 5 rows."
        yield any(row["type"] != 1 for row in message.components), "That needs Components V2."
    files = {f"attachment://{each['filename']}" for each in message.attachments}
    for part in parts:
        yield len(part.get("label") or "") > 80, "A label is over 80 characters."
        yield len(part.get("options", ())) > 25, "A select has over 25 options."
        needs_one = part.get("required", True) and part.get("min_values") == 0
        yield needs_one, "A required select takes at least one value."
        if part["type"] == 1:
            kinds = [child["type"] for child in part["components"]]
            fits = len(kinds) == 1 or (set(kinds) == {2} and len(kinds) <= 5)
            yield not fits, "A row holds one to five buttons, or one select."
        for item in part.get("items", [part]):
            url = (item.get("media") or item.get("file") or {}).get("url", "")
            yield url.startswith("attachment:") and url not in files, f"{url} is not attached."
            yield len(item.get("description") or "") > 1024, "Alt text is over 1,024 characters."
