"""How to play begins with the crib, and offers the lesson."""

import threading

import discord
import pytest

from bot import render
from tests.support.world import components, labels, moves, text


def alt_texts(message):
    galleries = (c for c in components(message) if isinstance(c, discord.MediaGalleryComponent))
    return [item.description for gallery in galleries for item in gallery.items]


async def test_the_first_page_has_the_crib_and_the_house_rules_and_leads_to_the_rest(world):
    await world.deal("palace", preset="pub rules")
    await world.tap_on_panel(world.ann, "How to play")
    first = world.panel(world.ann)
    assert alt_texts(first) == [render.crib_alt_text("palace", world.table.options)]
    assert "**House rules:** invisible 3s · low 7s · skip 8s · pick up even if" in text(first)
    assert labels(first) == ["Lesson", "All rules", "Back"]
    await world.tap_on_panel(world.ann, "All rules")
    assert not alt_texts(world.panel(world.ann))
    await world.tap_on_panel(world.ann, "Previous")
    assert alt_texts(world.panel(world.ann))


async def test_a_lesson_leaves_a_games_panel_in_place(world):
    await world.deal("golf")
    await world.tap_on_panel(world.ann, "How to play")
    await world.tap_on_panel(world.ann, "Lesson")
    panel, lesson = world.private(world.ann)
    assert "Back" in labels(panel) and "Back" not in labels(lesson)
    await world.tap(world.ann, "Back", panel)
    assert moves(world.panel(world.ann))


async def test_a_lesson_replaces_rules_that_are_a_message_of_their_own(world):
    rules = (await world.slash(world.ann, "rules", game="golf")).response
    assert alt_texts(rules) and "No house rules" in text(rules)
    await world.tap(world.ann, "Lesson", rules)
    (lesson,) = world.private(world.ann)
    assert "All rules" not in labels(lesson)


async def test_a_crib_is_drawn_once_and_off_the_event_loop(world, monkeypatch):
    threads, draw = [], render.crib_picture

    def noting(*arguments):
        threads.append(threading.current_thread())
        return draw(*arguments)

    monkeypatch.setattr(render, "crib_picture", noting)
    await world.deal("golf")
    await world.tap_on_panel(world.ann, "How to play")
    assert alt_texts((await world.slash(world.cy, "rules")).response)
    assert len(threads) == 1 and threads[0] is not threading.current_thread()


@pytest.mark.parametrize("in_panel", [True, False])
async def test_where_files_are_refused_the_crib_is_text(world, in_panel):
    world.limit_uploads()
    await world.deal("golf")
    if in_panel:
        await world.tap_on_panel(world.ann, "How to play")
    else:
        await world.slash(world.ann, "rules")
    page = world.panel(world.ann)
    assert "Kings score 0." in text(page) and not alt_texts(page) and "All rules" in labels(page)
