"""The real bot, once Discord has the cards' emojis."""

import re
from itertools import cycle
from random import Random

import pytest

from bot.computer import choose_move
from bot.games import new_game
from bot.games.cards import packs
from bot.render.drawing.emojis import name_of
from tests.support.world import buttons, components, labels, text


@pytest.fixture
async def world(world):
    await world.show_emojis()
    return world


def emojis_on(message):
    return [button.emoji.name for button in buttons(message) if button.emoji]


async def test_cards_are_emojis_in_the_panels_text_and_on_its_buttons(world):
    await world.deal("golf")
    await world.take_turn()
    await world.tap_on_panel(world.ann, "Draw")
    view, panel = world.table.game.view(0), world.panel(world.ann)
    layout = [card or position for position, card in enumerate(view.layouts[0], 1)]
    assert emojis_on(panel) == [*map(name_of, layout), name_of(view.drawn)]
    assert f"**You drew** <:{name_of(view.drawn)}:" in text(panel)
    (picture,) = (each for each in components(panel) if hasattr(each, "items"))
    assert "<:" not in picture.items[0].description


async def test_cards_to_remember_are_large_and_on_no_button(world):
    await world.deal("golf", cards=4)
    third, fourth = map(name_of, world.table.game.view(0).layouts[0][2:])
    panel = world.panel(world.ann)
    assert re.search(rf"^# <:{third}:\d+> <:{fourth}:\d+>$", text(panel), re.MULTILINE)
    assert not any(button.emoji for button in buttons(panel, enabled=False))


async def test_a_refused_emoji_is_sent_again_and_nobody_sees_text(world):
    refusals = cycle([True, False])
    world.refuse_emojis(lambda ids: next(refusals))
    await world.deal("golf")
    for _ in range(3):
        await world.take_turn()
        assert emojis_on(world.panel(world.seated(world.table.awaited[0])))
    assert world.bot.card_emojis.current


async def test_a_message_that_is_refused_twice_is_text_and_the_next_is_not(world):
    await world.deal("golf")
    await world.take_turn()
    refusals = iter([True, True])
    world.refuse_emojis(lambda ids: next(refusals, False))
    await world.tap_on_panel(world.ann, "Draw")
    assert f"Discard {world.table.game.view(0).drawn}" in labels(world.panel(world.ann))
    await world.tap_a_move(world.ann)
    assert emojis_on(world.panel(world.bo))


async def test_once_the_list_lacks_an_emoji_the_cards_are_text(world):
    await world.deal("golf")
    await world.take_turn()
    listed = world.env.backend.application_emojis
    del listed[next(key for key, emoji in listed.items() if emoji.name == name_of(6))]
    world.refuse_emojis(lambda ids: ids - listed.keys())
    await world.tap_on_panel(world.ann, "Draw")
    await world.tap_a_move(world.ann)
    assert f"Take {world.table.game.view(1).discards[-1]}" in labels(world.panel(world.bo))
    assert "**Bo** to play" in text(world.table_message) and "<:" not in text(world.table_message)


@pytest.mark.parametrize(
    ("game", "seats", "options"),
    [("golf", 12, {"cards": 9, "forced_flip": True}), ("palace", 10, {"free_pickup": True})],
)
async def test_the_largest_tables_stay_inside_discords_limits(world, game, seats, options):
    """simcord refuses a message that is over a limit, and the bot would log that as an error."""
    people = [world.person(f"{'*_' * 15}{seat:02}") for seat in range(seats)]
    await world.deal(game, people[:2], computers=seats - 2, **options)
    played, rng = new_game(game, seats, "large", options), Random(1)
    for number in range(200):
        seat = played.to_act[0]
        if number > 60 and seat == 0:
            shown = played.copy()
            if game == "palace":  # Twenty plays, and eight cards of a rank in the story.
                shown._pile, shown._seen[0] = [packs(1)[1]], ()
                shown._unseen[0] = tuple(sorted(packs(2)))[-rng.choice([20, 104]) :]
            world.rig(shown)
            await world.slash(people[0], "table")
            assert emojis_on((await world.slash(people[0], "hand")).response)
            assert "Back" in labels((await world.tap(people[0], "Details")).response)
        played.play(seat, choose_move(played.view(seat), "normal", rng))
