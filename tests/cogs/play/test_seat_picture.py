"""A seat's picture goes to that seat's panel, and nowhere else."""

import pytest

from bot import render
from cogs.core.messages.parts import players
from tests.bot.games.palace.positions import position
from tests.cogs.play.test_panel import FOOTER, rows
from tests.support.world import buttons, components, text


async def pictures(messages):
    return [await each.read() for message in messages for each in message.attachments]


@pytest.mark.parametrize(("game", "options"), [("golf", {"cards": 4}), ("palace", {})])
async def test_each_is_sent_their_own_view_and_the_channel_the_spectators(world, game, options):
    """In an opening all are to move in one position, so a cache without the seat would mix them."""
    people = (world.ann, world.bo, world.cy)
    await world.deal(game, people, **options)
    for _ in range(8):
        for seat, person in enumerate(people):
            await world.slash(person, "hand")
            table, seated = world.table, players(world.table)
            own = [render.seat_picture(table.game.view(seat), seated)]
            assert await pictures(world.private(person)) == (own if seat in table.awaited else [])
        assert await pictures(world.public()) == [render.picture(table.game.view(None), seated)]
        await world.tap_a_move(world.seated(table.awaited[0]))


async def test_without_a_picture_the_hand_is_text(world):
    await world.deal("palace")
    await world.take_turn()
    assert "Your hand" not in text(world.panel(world.ann))
    world.limit_uploads()
    await world.slash(world.ann, "hand")
    assert "Your hand: `" in text(world.panel(world.ann))


async def test_a_rank_is_one_button_which_asks_how_many_only_of_several(world):
    await world.deal("palace")
    await world.take_turn()
    world.rig(position("3 5 5 5 6 9 9", "7 8 9", pile="4"))
    await world.slash(world.ann, "hand")
    panel = world.panel(world.ann)
    assert rows(panel) == [["5", "6", "9"], FOOTER]
    assert [each.custom_id.split(":")[1] for each in buttons(panel)[:3]] == ["pick", "move", "pick"]
    await world.tap_on_panel(world.ann, "5")
    assert rows(world.panel(world.ann)) == [["5 ×1", "5 ×2", "5 ×3"], ["Back"], FOOTER]
    await world.tap_on_panel(world.ann, "5 ×2")
    assert str(world.table.game.view(0).events[-1].move) == "play 5 5"


@pytest.mark.parametrize(("game", "options"), [("golf", {"cards": 8}), ("palace", {})])
async def test_every_row_of_buttons_has_one_that_works(world, game, options):
    await world.deal(game, [world.ann], computers=1, **options)
    for _ in range(12):
        await world.tap_a_move(world.ann, lambda offered: offered[-1])
        found = [c for c in components(world.panel(world.ann)) if c.type.name == "action_row"]
        assert not any(all(button.disabled for button in row.children) for row in found)


async def test_back_from_a_page_puts_no_move_under_the_thumb_and_the_cards_stay_together(world):
    await world.deal("golf")
    await world.take_turn()
    for label in ("Details", "Back"):
        await world.tap_on_panel(world.ann, label)
    assert rows(world.panel(world.ann))[-1] == FOOTER
    await world.tap_a_move(world.ann, lambda offered: offered[1])  # Take, which is in row 1.
    assert rows(world.panel(world.ann))[2:] == [FOOTER[:1], FOOTER[1:]]
