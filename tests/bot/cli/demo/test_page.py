"""The demo through the requests that its page makes, so with no need of a browser."""

import asyncio
import json
import re
import socket
import sys
import time
from uuid import uuid4

import aiohttp
import pytest

from tests.bot.cli.demo.process import demo_in

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


class Tab:
    """Like a browser's, it knows only what it saw when it last looked."""

    def __init__(self, session, seen):
        self.session, self.seen, self.actions = session, seen, 0
        self.headers = {"X-Simcord-Context": seen["context"]["id"]}

    @classmethod
    async def open(cls, session, viewer_id=None):
        response = await session.post("/api/pages", json={"viewer_id": viewer_id})
        return cls(session, await response.json())

    @property
    def text(self):
        return json.dumps(self.seen["messages"], ensure_ascii=False)

    async def sees(self, text):
        async with asyncio.timeout(30):
            while text not in self.text:
                await asyncio.sleep(0.05)
                response = await self.session.get("/api/state", headers=self.headers)
                self.seen = await response.json()

    async def act(self, kind, **details):
        self.actions += 1
        body = {
            "protocol_version": 3,
            "kind": kind,
            "sequence": self.actions,
            "request_id": str(uuid4()),
            "generation": self.seen["context"]["generation"],
            "bot_generation": self.seen["botGeneration"],
            "published_revision": self.seen["publishedRevision"],
        }
        response = await self.session.post("/api/action", json=body | details, headers=self.headers)
        receipt = await response.json()
        assert receipt["settlement"] == "settled", receipt
        assert receipt["acknowledgement"] != "unacknowledged"

    async def tap(self, label):
        button = next(_buttons(self.seen["messages"], label))
        message_id = button["control_key"].split(":")[1]
        await self.act("click", custom_id=button["custom_id"], target_id=message_id)


def _buttons(part, label):
    if isinstance(part, dict) and part.get("label") == label:
        yield part
    elif isinstance(part, dict | list):
        for inner in part.values() if isinstance(part, dict) else part:
            yield from _buttons(inner, label)


@pytest.mark.long
async def test_three_people_play_at_once_from_pages_that_are_out_of_date(tmp_path):
    async with demo_in(tmp_path) as demo:
        address, secret = (await demo.address()).split("/#")
        headers = {"X-Simcord-Capability": secret}
        async with aiohttp.ClientSession(address, headers=headers) as session:
            ann = await Tab.open(session)
            bo, cy = [await Tab.open(session, each["id"]) for each in ann.seen["viewers"][1:3]]
            await ann.act("send_message", content="/palace start  low_on:7 pace: live")
            for tab in (ann, bo, cy):
                await tab.sees("Seats: 1")
            assert "Low 7s" in ann.text

            await asyncio.gather(bo.tap("Join"), cy.tap("Join"))
            await ann.sees("Seats: 3")
            await ann.tap("Deal")
            await ann.sees("My cards")
            deadline = int(re.search(r"<t:(\d+):T>", ann.text)[1])
            assert 0 < deadline - time.time() <= 60

            # Bo still sees the lobby. Its button reaches the bot, and not the one now in its place.
            await bo.tap("More")
            await bo.act("send_message", content="/move play 7x2")
            await bo.sees("Play starts when everyone is ready")
            await cy.act("send_message", content="/shrug is just chat")
            await ann.sees("is just chat")
            assert "Play starts when" not in ann.text
        assert await demo.ctrl_c() == 0
    assert "ERROR" not in demo.output


async def test_a_busy_port_gets_a_clear_message(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        async with demo_in(tmp_path, "--port", port) as demo:
            assert await demo.ended() == 1
    assert demo.output.startswith(f"Port {port} is in use")
    assert len(demo.output.splitlines()) == 1
