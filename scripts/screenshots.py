"""Make the README's screenshots, each one screen of a phone, by playing in the demo.

    uv run python -m scripts.screenshots

It needs Chromium on the PATH. The deals are real ones, so every run gives other cards.
"""

import asyncio
import sys
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.async_api import async_playwright

from bot.games.golf import GolfView
from bot.games.palace import PalaceView, Play
from tests.bot.cli.demo.browser import find_chromium, launch
from tests.bot.cli.demo.sitting import Sitting, sitting

IMAGES = Path(__file__).parents[1] / "docs" / "images"


async def capture(at: Sitting, name: str) -> None:
    """The channel, without the demo's own bar above it."""
    page = at.phones[at.host].page
    await page.mouse.move(0, 0)
    await at.settled(at.host, quiet=1)
    image = Image.open(BytesIO(await page.locator("#channel-layout").screenshot()))
    # The bot shares this event loop, and would take a long stall for a frozen machine.
    small = await asyncio.to_thread(image.convert("RGB").quantize, kmeans=3)
    small.save(IMAGES / name, optimize=True)
    print(IMAGES / name)


def worth_showing(view: GolfView | PalaceView) -> bool:
    """A moment with some cards in play, and a choice to make."""
    if isinstance(view, GolfView):
        return view.turns >= 8 and view.drawn is not None
    plays = [move for move in view.legal_moves if isinstance(move, Play)]
    return len(view.pile) >= 2 and len(plays) >= 2


async def play(at: Sitting, game: str) -> None:
    await at.open(f"/{game} start computers:3")
    if game == "golf":
        await capture(at, "lobby.png")
    await at.press(at.host, "deal")
    while await at.next_to_decide():
        if worth_showing(at.view(at.host)):
            return await capture(at, f"{game}.png")
        await at.decide(at.host)
    sys.exit(f"That game of {game} had no moment worth showing. Run this again.")


async def main() -> None:
    chromium = find_chromium()
    if not chromium:
        sys.exit("Chromium is not on the PATH.")
    IMAGES.mkdir(parents=True, exist_ok=True)
    async with async_playwright() as playwright:
        browser = await launch(playwright, chromium)
        for game in ("golf", "palace"):
            with TemporaryDirectory() as folder:
                async with sitting(browser, Path(folder), game, device_scale_factor=2) as at:
                    await play(at, game)


if __name__ == "__main__":
    asyncio.run(main())
