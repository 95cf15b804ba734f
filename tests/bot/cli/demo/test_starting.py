"""Starting the demo, and starting it again."""

import re
import socket
import sys

import pytest
from playwright.async_api import expect

from tests.bot.cli.demo.browser import send
from tests.bot.cli.demo.process import demo_in

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")


@pytest.mark.long
async def test_a_tab_says_that_games_are_not_kept_and_outlives_a_restart(page, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    chat = page.get_by_role("log")
    async with demo_in(tmp_path, "--port", port) as demo:
        await demo.address()
        await page.goto(f"http://127.0.0.1:{port}")
        await expect(page.get_by_text("Its games are not kept")).to_be_in_viewport()
        await send(page, "Said before the restart")
        await expect(chat).to_contain_text("Said before")
        assert await demo.ctrl_c() == 0
    await expect(page.locator("#action-status")).to_contain_text("The demo has stopped")

    async with demo_in(tmp_path, "--port", port) as demo:
        await demo.address()
        await expect(chat).not_to_contain_text("Said before")
        await expect(chat).to_contain_text("Welcome")
        await page.reload()
        await expect(chat).to_contain_text("Welcome")


@pytest.mark.long
async def test_time_scale_quickens_the_clocks(page, tmp_path):
    (tmp_path / ".env").write_text("TIME_SCALE=0.001\nSHARD_COUNT=nonsense\n")
    async with demo_in(tmp_path) as demo:
        await page.goto(await demo.address())
        await send(page, "/golf start")
        # An idle lobby would otherwise stand for a quarter of an hour.
        await expect(page.get_by_role("log")).to_contain_text(re.compile("is closed"))


@pytest.mark.parametrize(
    "scale", ["fast", *(pytest.param(each, marks=pytest.mark.long) for each in ("0", "nan"))]
)
async def test_a_bad_time_scale_gets_a_clear_message(tmp_path, scale):
    async with demo_in(tmp_path, TIME_SCALE=scale) as demo:
        assert await demo.ended() == 78
    assert demo.output.startswith("TIME_SCALE cannot be used")
    assert len(demo.output.splitlines()) == 1
