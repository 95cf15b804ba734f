"""Make the README's screenshots, by playing in `tableside demo` at the width of a phone.

    uv run python -m scripts.screenshots

It needs Chromium on the PATH. The deals are real ones, so every run gives other cards.
"""

import asyncio
import re
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.async_api import Browser, Locator, Page, ViewportSize, async_playwright

from tests.demo.browser import find_chromium, launch, send
from tests.demo.process import demo_in

IMAGES = Path(__file__).parents[1] / "docs" / "images"
PHONE_WIDTH = 400
# A table's message trails its moves by up to a second, and the page asks twice a second.
CATCH_UP_MS = 2500


class Phone:
    """One person's view of the demo."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self.messages = page.locator("#channel-message-list article")
        private = "Only you can see this"
        self.table = self.messages.filter(has_not_text=private).last
        self.panel = self.messages.filter(has_text=private).last

    async def tap(self, message: Locator, label: str | re.Pattern[str]) -> None:
        """Tap the first button with this label, as soon as there is one."""
        await message.get_by_role("button", name=label, exact=True, disabled=False).first.click()
        await self.page.wait_for_timeout(700)

    async def await_turn(self) -> None:
        await self.panel.get_by_text(re.compile("^Your turn")).first.wait_for(timeout=60_000)

    async def capture(self, name: str, *messages: Locator) -> None:
        """Save the part of the channel from the first of these messages to the last."""
        await self.page.locator("#channel-name").click()  # A message in focus shows its toolbar.
        await self.page.wait_for_timeout(CATCH_UP_MS)
        first, last = await messages[0].bounding_box(), await messages[-1].bounding_box()
        assert first and last
        height = last["y"] + last["height"] - first["y"] + 8
        shot = await self.page.screenshot(clip={**first, "height": height})
        image = Image.open(BytesIO(shot)).convert("RGB")
        image.quantize(kmeans=3).save(IMAGES / name, optimize=True)
        print(IMAGES / name)


@asynccontextmanager
async def demo_on_a_phone(browser: Browser) -> AsyncIterator[Phone]:
    # Tall enough that the table and the panel never scroll.
    size: ViewportSize = {"width": PHONE_WIDTH, "height": 2400}
    with TemporaryDirectory() as folder:
        async with (
            demo_in(Path(folder)) as demo,
            await browser.new_page(viewport=size, device_scale_factor=2) as page,
        ):
            await page.goto(await demo.address())
            yield Phone(page)


async def open_table(phone: Phone, game: str) -> None:
    await send(phone.page, f"/{game} start")
    for _ in range(3):
        await phone.tap(phone.table, "Add computer")


async def golf(phone: Phone) -> None:
    face_down = re.compile(r"[?？]")
    await open_table(phone, "golf")
    await phone.capture("lobby.png", phone.table)
    await phone.tap(phone.table, "Deal")
    for _ in range(2):
        await phone.tap(phone.panel, face_down)
    for _ in range(2):
        await phone.tap(phone.panel, "Draw")
        await phone.tap(phone.panel, face_down)
    await phone.tap(phone.panel, "Draw")
    await phone.capture("golf.png", phone.table, phone.panel)


async def palace(phone: Phone) -> None:
    await open_table(phone, "palace")
    await phone.tap(phone.table, "Deal")
    await phone.tap(phone.panel, "Ready")
    for turn in range(20):
        await phone.await_turn()
        # Any moment after the first rounds will do, if there is a pile and a card to play on it.
        if turn >= 2 and "or higher" in await phone.panel.inner_text():
            break
        await phone.tap(phone.panel, re.compile(r"^(Play|Pick up|[\dJQKA])"))
    await phone.capture("palace.png", phone.table, phone.panel)


async def main() -> None:
    chromium = find_chromium()
    if not chromium:
        sys.exit("Chromium is not on the PATH.")
    IMAGES.mkdir(parents=True, exist_ok=True)
    async with async_playwright() as playwright:
        browser = await launch(playwright, chromium)
        for play in (golf, palace):
            async with demo_on_a_phone(browser) as phone:
                await play(phone)


if __name__ == "__main__":
    asyncio.run(main())
