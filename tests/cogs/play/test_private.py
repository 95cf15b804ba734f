"""Games against computers in one message that only their player sees."""

import discord
import pytest

from bot.durations import DAY
from bot.tables import Ending, Limits, Status
from tests.support.outcomes import SEES_ALL
from tests.support.world import components, labels, moves, refusal, text


def private_game(world):
    (table,) = [table for table in world.bot.tables if table.is_private]
    return table


def seats_that_moved(table):
    return {seat for seat in table.dealt_in if table.has_moved(seat)}


def has_picture(message):
    return any(isinstance(each, discord.MediaGalleryComponent) for each in components(message))


async def play_out(world, person):
    while moves(world.panel(person)):
        await world.tap_a_move(person)


@pytest.mark.parametrize(("game", "options"), [("golf", {"holes": 1}), ("palace", {})])
async def test_a_whole_game_is_one_private_message_and_counts(world, game, options):
    await world.slash(world.ann, f"{game} start", private=True, **options)
    table = private_game(world)
    assert (table.status, len(table.seats), world.table) == (Status.PLAYING, 2, None)
    assert has_picture(world.panel(world.ann))
    await play_out(world, world.ann)
    (result,) = world.private(world.ann)
    assert "the result" in text(result) and has_picture(result)
    assert labels(result) == ["Rematch", "Review", "Details"]
    assert not world.public() and not world.private(world.bo)
    assert not [path for _, path in world.calls() if path.startswith("/channels")]
    assert len((await world.bot.results.history(world.guild.id, SEES_ALL)).games) == 1
    assert len(world.bot.displays) == 0

    await world.tap(world.ann, "Details", result)
    await world.tap(world.ann, "Review", result)
    assert "the result" in text(world.private(world.ann)[0])
    await world.restart()
    assert not world.bot.tables.sleepers and not list(world.bot.tables)


async def test_a_double_tap_on_rematch_opens_one_private_game(world):
    await world.slash(world.ann, "golf start", private=True, holes=1, computers=2)
    await play_out(world, world.ann)
    result = world.panel(world.ann)
    again = next(c.custom_id for c in components(result) if getattr(c, "label", "") == "Rematch")
    for _ in range(2):
        await world.tap_outdated(world.ann, again, result)
    assert len(private_game(world).seats) == 3
    assert len(world.private(world.ann)) == 1 and moves(world.panel(world.ann))


async def test_it_takes_up_no_channel_and_a_seat_in_the_channel_comes_first(world):
    for person in (world.ann, world.cy):
        await world.slash(person, "golf start", private=True)
    await world.deal("golf")
    await world.slash(world.ann, "move", move="flip 1 2")
    await world.slash(world.cy, "move", move="flip 1 2")
    played = {t.seats[0].name: seats_that_moved(t) for t in world.bot.tables if t.is_private}
    assert played == {"Ann": set(), "Cy": {0}} and seats_that_moved(world.table) == {0}


async def test_it_is_picked_up_days_later_in_another_channel_without_a_ping(world):
    await world.slash(world.ann, "golf start", private=True)
    await world.wait(6 * DAY)
    await world.restart(down_for=60)
    elsewhere = world.guild.create_text_channel("elsewhere")
    shown = (await world.ann.slash(elsewhere, "hand")).response
    assert shown.message.flags.ephemeral and has_picture(shown) and moves(shown)
    offered = await world.ann.autocomplete(elsewhere, "move", "move", "")
    assert len(offered) == 15
    await world.ann.slash(elsewhere, "move", move="flip 1 2")
    assert seats_that_moved(private_game(world)) == {0} and not world.public()
    assert len(elsewhere.history(viewer=world.ann)) == 1


async def test_a_typed_move_and_its_choices_are_for_the_private_game_that_was_shown_last(world):
    await world.slash(world.ann, "golf start", private=True)
    await world.slash(world.ann, "palace start", private=True)
    offered = await world.ann.autocomplete(world.channel, "move", "move", "")
    assert {each["value"].split()[0] for each in offered} == {"swap", "ready"}
    await world.type_move(world.ann, "ready")
    moved = {t.game_name: 0 in seats_that_moved(t) for t in world.bot.tables}
    assert moved == {"golf": False, "palace": True}


async def test_after_two_weeks_it_ends_and_its_old_message_then_shows_that(world):
    await world.slash(world.ann, "golf start", private=True)
    await world.slash(world.ann, "move", move="flip 1 2")
    table = private_game(world)
    await world.wait(14 * DAY + 1)
    assert (await world.bot.tables.find(table.id)).ending is Ending.IDLE
    await world.tap_a_move(world.ann)
    assert "sat idle" in text(world.panel(world.ann))


async def test_a_moderators_end_is_for_the_channels_table_and_leave_for_their_own(world):
    await world.slash(world.mod, "palace start", private=True)
    await world.deal("golf")
    await world.confirm(world.mod, "end")
    assert world.table is None and private_game(world)
    assert "Your private game of Palace" in text(await world.slash(world.mod, "leave"))
    await world.confirm(world.mod, "leave")
    assert not list(world.bot.tables)


async def test_private_games_have_limits_of_their_own(world):
    await world.restart(limits=Limits(tables_a_server=1, private_a_person=1, private_a_server=2))
    await world.slash(world.ann, "golf start", private=True)
    assert "You have too many private games" in refusal(
        await world.slash(world.ann, "golf start", private=True)
    )
    await world.slash(world.ann, "golf start")
    await world.slash(world.bo, "golf start", private=True)
    assert "server has too many private games" in refusal(
        await world.slash(world.cy, "golf start", private=True)
    )
    assert len(world.bot.tables) == 3
