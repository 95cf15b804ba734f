import os
import shutil

import pytest
from playwright.async_api import async_playwright, expect

_BROWSERS = ("chromium", "chromium-browser", "google-chrome")


@pytest.fixture
async def page():
    """A phone-sized tab. With TABLESIDE_TEST_BROWSER=required, as in CI, none is a failure."""
    program = next(filter(None, map(shutil.which, _BROWSERS)), None)
    if program is None:
        required = os.environ.get("TABLESIDE_TEST_BROWSER") == "required"
        (pytest.fail if required else pytest.skip)("There is no Chromium on the PATH.")
    expect.set_options(timeout=30_000)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=program, args=["--disable-quic"])
        yield await browser.new_page(viewport={"width": 390, "height": 844})
        await browser.close()
