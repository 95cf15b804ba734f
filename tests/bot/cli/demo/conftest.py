import os

import pytest
from playwright.async_api import async_playwright, expect

from tests.bot.cli.demo.browser import PHONE, find_chromium, launch


@pytest.fixture
async def browser():
    """Chromium. With TABLESIDE_TEST_BROWSER=required, as in CI, none is a failure."""
    program = find_chromium()
    if program is None:
        required = os.environ.get("TABLESIDE_TEST_BROWSER") == "required"
        (pytest.fail if required else pytest.skip)("There is no Chromium on the PATH.")
    expect.set_options(timeout=30_000)
    async with async_playwright() as playwright:
        browser = await launch(playwright, program)
        yield browser
        await browser.close()


@pytest.fixture
async def page(browser):
    return await browser.new_page(viewport=PHONE)
