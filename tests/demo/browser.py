"""Chromium, and using the demo's page in it."""

import re
import shutil

from playwright.async_api import expect

_BROWSERS = ("chromium", "chromium-browser", "google-chrome")


def find_chromium():
    return next(filter(None, map(shutil.which, _BROWSERS)), None)


async def launch(playwright, program):
    return await playwright.chromium.launch(executable_path=program, args=["--disable-quic"])


async def idle(page):
    """The page takes no click while it is still busy with the last."""
    await expect(page.locator("#preview-app")).to_have_attribute("aria-busy", "false")
    await expect(page.locator("#action-status")).not_to_contain_text("…")


async def send(page, command):
    await idle(page)
    await page.get_by_role("textbox", name="Message").fill(command)
    await page.get_by_role("button", name="Send").click()


async def tap(page, message, label):
    button = message.get_by_role("button", name=re.compile(f"^{label}"))
    await expect(button).to_be_enabled()
    await idle(page)
    await button.click()
