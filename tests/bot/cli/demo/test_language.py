"""The demo speaks the browser's language."""

import pytest
from playwright.async_api import expect

from bot.cli.demo.welcome import locale_for
from bot.games.words import phrase
from bot.language.catalogues import voice_of
from tests.bot.cli.demo.browser import send
from tests.bot.cli.demo.sitting import sitting


@pytest.mark.parametrize(
    ("accepted", "locale"),
    [
        ("de-AT,de;q=0.9,en;q=0.8", "de"),
        ("xx, ru;q=0.5", "ru"),
        ("en-GB,de;q=0.9", "en-US"),
        ("*", "en-US"),
        ("", "en-US"),
    ],
)
def test_the_first_language_that_the_bot_speaks_is_chosen(accepted, locale):
    assert locale_for(accepted) == locale


@pytest.mark.long
async def test_the_welcome_and_the_table_are_in_the_browsers_language(browser, tmp_path):
    async with sitting(browser, tmp_path, "German", locale="de-CH") as at:
        page = at.phones[at.host].page
        await expect(page.get_by_role("log")).to_contain_text("Willkommen")
        await send(page, "/golf start")
        join = voice_of("de").say(phrase("Join"))
        await expect(page.get_by_role("button", name=join)).to_be_visible()
