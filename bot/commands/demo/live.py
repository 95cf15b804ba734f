"""simcord, made to run in real time.

simcord is built for tests: its clock stands still, an action waits until the bot has nothing left
to do, and a page shows the world as of its last refresh. A person needs the opposite of all three.
The overrides here use simcord's private names, which is safe because its version is pinned.
"""

import asyncio
import re
import time
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager
from datetime import UTC, datetime
from importlib.resources import files
from typing import Any

import discord
from simcord import ChannelHandle, Env, MemberActor
from simcord._clock import Clock
from simcord.actors import _component_interaction
from simcord.backend.models import Interaction
from simcord.preview import Preview
from simcord.preview._pages import _Page
from simcord.preview._server import PreviewServer

ANSWER_WITHIN = 3.0
_ADDITIONS = {"/preview.css": "page.css", "/app.js": "page.js"}


class _WallClock(Clock):
    def now(self) -> datetime:
        return datetime.now(UTC)


class LiveDiscord(Env):
    """Leaves the bot's tasks and timers to the event loop, and waits only for answers."""

    def __init__(self, bot: discord.Client) -> None:
        super().__init__(bot, check_errors=False)
        self.backend.clock = _WallClock()
        self._unanswered: list[Interaction] = []
        self._register_dispatch_observer(self._unanswered.append)

    def _bot_scope(self) -> AbstractContextManager[None]:  # type: ignore[override]
        # This sends the bot's requests to simcord without putting its timers on the test clock.
        return self.time_context()

    def _capture_errors(self) -> None:
        """The bot answers and logs its own. simcord would show each refusal as a failed action."""

    async def _settle_internal(self, **_: Any) -> None:
        deadline = time.monotonic() + ANSWER_WITHIN
        while self._unanswered:
            if self._unanswered[0].responded or time.monotonic() > deadline:
                del self._unanswered[0]
            else:
                await asyncio.sleep(0.005)


class _Amended(PreviewServer):
    async def _static(self, request: Any) -> Any:
        response = await super()._static(request)
        if addition := _ADDITIONS.get(request.path):
            response.text += (files(__package__) / addition).read_text(encoding="utf-8")
        return response


class LivePage(Preview):
    """A preview that follows the bot by itself, and takes a click on what the person saw."""

    def __init__(
        self, world: LiveDiscord, channel: ChannelHandle, people: list[MemberActor], port: int
    ) -> None:
        super().__init__(
            world,
            channel,
            tuple(people),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-US",
            timezone="UTC",
            presentation_time=None,
            assets=None,
            port=port,
        )
        self._server = _Amended(self, port)
        self._one_at_a_time = asyncio.Lock()
        self._published: dict[str, int] = {}
        """By page: how much had happened when it was last published."""
        self._buttons: dict[tuple[str, int], dict[str, str]] = {}
        """By page and revision: the custom id of the button at each place."""

    def _publish(self, page: _Page, *, reason: Any = "action") -> None:
        self._advance_presentation_time()
        super()._publish(page, reason=reason)
        self._published[page.id] = len(self.env.backend.transcript)
        self._buttons[page.id, page.revision] = dict(_controls(page.snapshot["messages"]))
        self._buttons.pop((page.id, page.revision - 10), None)

    def _page_payload(self, page: _Page) -> dict[str, Any]:
        """Answers the browser, which asks twice a second."""
        if self._published[page.id] != len(self.env.backend.transcript):
            self._publish(page, reason="refresh")
        return super()._page_payload(page)

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        # simcord would refuse an action that overlaps another or comes from a page that is a moment
        # out of date. Discord takes both, and leaves it to the bot to judge an outdated button.
        async with self._one_at_a_time:
            page = self._get_page(context_id)
            if isinstance(body, Mapping) and isinstance(body.get("published_revision"), int):
                seen = self._buttons.get((page.id, body["published_revision"]), {})
                custom_id = seen.get(str(body.get("control_key")))
                body = {**body, "published_revision": page.revision, "custom_id": custom_id}
                if body.get("kind") == "send_message":
                    body |= _written_out(str(body.get("content")), page.command_catalog["entries"])
            return await super()._action(context_id, body)

    def _prepare_action(self, page: _Page, kind: str, body: Mapping[str, Any]) -> Any:
        if kind != "click" or not body.get("custom_id"):
            return super()._prepare_action(page, kind, body)
        message = self._target_message(page, int(body["target_id"]))
        click = {
            "custom_id": body["custom_id"],
            "component_type": discord.ComponentType.button.value,
        }
        return lambda action, cursor: self._run_interaction_action(
            page, action, cursor, _component_interaction(page.viewer, message, click)
        )

    async def _prepare_asset(
        self, context_id: str | None, asset_id: str, **_: Any
    ) -> tuple[str, bytes, str]:
        # simcord would start a process to vet each picture, and the table would blink meanwhile.
        # Here every picture is the bot's own.
        return await super()._prepare_asset(context_id, asset_id, download=True)


def _controls(projection: object) -> Iterator[tuple[str, str]]:
    if isinstance(projection, dict):
        if "control_key" in projection and "custom_id" in projection:
            yield projection["control_key"], projection["custom_id"]
        projection = list(projection.values())
    if isinstance(projection, list):
        for part in projection:
            yield from _controls(part)


def _written_out(text: str, commands: list[dict[str, Any]]) -> dict[str, Any]:
    """The action for a command typed or pasted whole, such as `/golf start holes:3`, if it is one.

    Discord reads these, where simcord would post them as chat.
    """
    head, *pairs = re.split(r"\s+(\w+):\s*", text.strip())
    options: dict[str, Any] = dict(zip(pairs[::2], pairs[1::2], strict=True))
    for command in commands:
        if found := re.fullmatch(rf"/{re.escape(command['invocation'])}(?:\s+(.+))?", head):
            if found[1] and command["options"]:
                options[command["options"][0]["name"]] = found[1]
            for option in command["options"]:
                given = options.get(option["name"], "").lower()
                if option["type"] == "boolean" and given in ("true", "false"):
                    options[option["name"]] = given == "true"
            return {
                "kind": "run_command",
                "command_id": command["commandId"],
                "path": command["path"],
                "schema_fingerprint": command["schemaFingerprint"],
                "options": options,
            }
    return {}
