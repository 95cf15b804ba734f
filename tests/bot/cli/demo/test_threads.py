"""Threads and private games in the demo, on a phone."""

import sys

import pytest
from playwright.async_api import expect

from tests.bot.cli.demo.browser import idle, send, tap
from tests.bot.cli.demo.process import demo_in

pytestmark = [
    pytest.mark.long,
    pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals"),
]


async def test_a_card_leads_into_its_thread_and_the_menu_leads_back(page, tmp_path):
    async with demo_in(tmp_path) as demo:
        await page.goto(await demo.address())
        newest = page.locator("#channel-message-list article").last
        await send(page, "/golf start thread:true")
        await expect(newest).to_contain_text("Join in #Golf with Ann")
        await idle(page)
        await newest.locator("[data-channel]").click()
        await tap(page, newest, "Add computer")
        await expect(newest).to_contain_text("Seats: 2 of")
        await send(page, "/deal")
        await expect(newest).to_contain_text("Only you can see this")

        await idle(page)
        await page.locator("#place-picker").select_option(label="cards")
        await expect(newest).to_contain_text("under way")
        await send(page, "/palace start private:true")
        await expect(newest.locator(".gallery-image")).to_be_in_viewport(ratio=1)
        await expect(newest.get_by_role("button", name="Ready")).to_be_in_viewport(ratio=1)
