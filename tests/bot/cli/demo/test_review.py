"""Every entry of a review fits one screen of a phone."""

from functools import partial
from random import Random

import pytest

from bot.computer import choose_move
from bot.tables.steps import play
from tests.bot.cli.demo.sitting import sitting
from tests.bot.cli.demo.test_phone import same_cards  # noqa: F401

pytestmark = pytest.mark.long

TABLES = {
    "golf 4 cards": ("golf", {"computers": 1, "cards": 4}),
    "golf at its largest": ("golf", {"computers": 11, "cards": 9}),
    "palace": ("palace", {"computers": 3}),
}
MOVES = 30


def shows_another_entry(tapped, sight):
    return sight.pictures and sight.last("review-entry") not in (None, tapped)


@pytest.mark.usefixtures("same_cards")
@pytest.mark.parametrize("name", TABLES)
async def test_the_accuracy_the_picture_and_the_buttons_are_in_view(browser, tmp_path, name):
    game, options = TABLES[name]
    async with sitting(browser, tmp_path, f"review of {name}") as at:
        person, phone, rng = at.host, at.phones[at.host], Random(0)
        await person.slash(at.served.channel, f"{game} start", **options)
        await at.press(person, "deal")
        for _ in range(MOVES // 3 if options["computers"] > 3 else MOVES):
            if await at.next_to_decide():
                move = choose_move(at.view(person), "random", rng)
                await at.bot.tables.change(at.table.id, play.move, person.id, str(move))
        if at.table:
            await at.bot.tables.change(at.table.id, play.leave, person.id)

        tap = (await at.settled(person, lambda sight: sight.last("review"))).last("review")
        for entry in range(2):
            await phone.tap(tap)
            sight = await at.settled(person, partial(shows_another_entry, tap), "an entry")
            await at.save(person, f"entry {entry}")
            tap = sight.last("review-entry")
            assert not [*sight.hidden([tap]), *sight.cheats()]
            accuracy = await phone.page.get_by_text("Accuracy").last.bounding_box()
            chat = await phone.page.locator("#channel-timeline").bounding_box()
            assert accuracy["y"] >= chat["y"]
