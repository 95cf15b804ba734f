"""Chromium, and using the demo's page in it."""

import re
import shutil

from playwright.async_api import expect

PHONE = {"width": 390, "height": 844}

_BROWSERS = ("chromium", "chromium-browser", "google-chrome")


def find_chromium():
    return next(filter(None, map(shutil.which, _BROWSERS)), None)


async def launch(playwright, program):
    flags = ["--disable-quic", "--disable-gpu"]
    return await playwright.chromium.launch(executable_path=program, args=flags)


async def idle(page):
    """Until the last action has been answered, and its pictures have come."""
    await page.wait_for_function("() => window.simcordPreview?.ready", polling=25)


async def send(page, command):
    await idle(page)
    await page.locator("#channel-composer-input").fill(command)
    await page.locator("#send-message").click()


async def tap(page, message, label):
    button = message.get_by_role("button", name=re.compile(f"^{label}"))
    await expect(button).to_be_enabled()
    await idle(page)
    await button.click()
