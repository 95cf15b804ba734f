"""Make the README's screenshots, by playing in `tableside demo` at the width of a phone.

    uv run python scripts/screenshots.py

It needs Chromium on the PATH. The deals are real ones, so every run gives other cards.
"""

import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Locator, Page, sync_playwright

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

    def send(self, command: str) -> None:
        self.page.locator("#channel-composer-input").press_sequentially(command)
        self.page.locator("#channel-composer").get_by_role("option").first.wait_for()
        self.page.keyboard.press("Enter")
        self.page.locator("#channel-composer button:visible").last.click()

    def tap(self, message: Locator, label: str | re.Pattern[str]) -> None:
        """Tap the first button with this label, as soon as there is one."""
        message.get_by_role("button", name=label, exact=True, disabled=False).first.click()
        self.page.wait_for_timeout(700)

    def await_turn(self) -> None:
        self.panel.get_by_text(re.compile("^Your turn")).first.wait_for(timeout=60_000)

    def capture(self, name: str, *messages: Locator) -> None:
        """Save the part of the channel from the first of these messages to the last."""
        self.page.locator("#channel-name").click()  # A message in focus shows its toolbar.
        self.page.wait_for_timeout(CATCH_UP_MS)
        first, last = messages[0].bounding_box(), messages[-1].bounding_box()
        assert first and last
        height = last["y"] + last["height"] - first["y"] + 8
        shot = self.page.screenshot(clip={**first, "height": height})
        image = Image.open(BytesIO(shot)).convert("RGB")
        image.quantize(kmeans=3).save(IMAGES / name, optimize=True)
        print(IMAGES / name)


@contextmanager
def demo(browser: Browser) -> Iterator[Phone]:
    command = [str(Path(sys.executable).with_name("tableside")), "demo", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            address = re.search(r"http://\S+", process.stdout.readline())
            if not address:
                sys.exit("The demo did not start.")
            # Tall enough that the table and the panel never scroll.
            with browser.new_page(
                viewport={"width": PHONE_WIDTH, "height": 2400}, device_scale_factor=2
            ) as page:
                page.goto(address[0])
                yield Phone(page)
        finally:
            process.terminate()


def open_table(phone: Phone, game: str) -> None:
    phone.send(f"/{game} start")
    for _ in range(3):
        phone.tap(phone.table, "Add computer")


def golf(phone: Phone) -> None:
    face_down = re.compile(r"[?？]")
    open_table(phone, "golf")
    phone.capture("lobby.png", phone.table)
    phone.tap(phone.table, "Deal")
    for _ in range(2):
        phone.tap(phone.panel, face_down)
    for _ in range(2):
        phone.tap(phone.panel, "Draw")
        phone.tap(phone.panel, face_down)
    phone.tap(phone.panel, "Draw")
    phone.capture("golf.png", phone.table, phone.panel)


def palace(phone: Phone) -> None:
    open_table(phone, "palace")
    phone.tap(phone.table, "Deal")
    phone.tap(phone.panel, "Ready")
    for turn in range(20):
        phone.await_turn()
        # Any moment after the first rounds will do, if there is a pile and a card to play on it.
        if turn >= 2 and "or higher" in phone.panel.inner_text():
            break
        phone.tap(phone.panel, re.compile(r"^(Play|Pick up|[\dJQKA])"))
    phone.capture("palace.png", phone.table, phone.panel)


def main() -> None:
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        sys.exit("Chromium is not on the PATH.")
    IMAGES.mkdir(parents=True, exist_ok=True)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        for play in (golf, palace):
            with demo(browser) as phone:
                play(phone)


if __name__ == "__main__":
    main()
