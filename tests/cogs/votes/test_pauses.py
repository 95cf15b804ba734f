"""Pausing a game by agreement."""

import pytest

from bot.durations import DAY, HOUR
from bot.tables.steps import pauses
from tests.support.door import my_games
from tests.support.world import labels, moves, refusal, text


@pytest.fixture
async def three(world):
    await world.deal("golf", (world.ann, world.bo, world.cy))
    await world.take_turn()
    return world


async def pause(world, length=HOUR):
    await world.slash(world.ann, "pause", length=int(length))
    await world.slash(world.bo, "pause")


async def play_on(world):
    for person in (world.ann, world.bo, world.cy):
        await world.tap(person, "Play on")


def pinged(world):
    return {user.id for each in world.public() if each.content for user in each.mentions}


async def test_most_of_a_table_pause_it_for_a_week_and_all_are_called_back(three):
    await three.slash(three.bo, "pause", length=int(7 * DAY))
    assert "Pause for 1 week? It takes 1 more" in text(three.table_message)
    assert "Pause for 1 week?" in text(three.panel(three.ann))
    await three.slash(three.cy, "pause")
    moment = three.table.move_count
    assert "Paused" in text(three.table_message) and moves(three.panel(three.ann)) == []
    assert "paused until" in text(await three.type_move(three.ann, "draw stock"))
    await three.wait(3 * DAY)
    await three.restart()
    await three.wait(4 * DAY - 10)
    assert three.table.pause and pinged(three) == set()
    await three.wait(20)
    assert pinged(three) == {three.ann.id, three.bo.id, three.cy.id}
    await three.tap(three.bo, "My cards")
    await three.wait(100)
    assert three.table.move_count == moment
    await three.wait(15)
    assert [seat.missed for seat in three.table.seats] == [1, 0, 0]


async def test_a_pause_is_the_shortest_that_its_voters_named(three):
    await three.slash(three.ann, "pause", length=int(HOUR))
    await three.slash(three.bo, "pause", length=int(DAY))
    assert three.table.wait.deadline == pytest.approx(three.now + HOUR, abs=1)


async def test_cutting_a_pause_short_takes_everyone_and_gives_a_whole_turn(three):
    await three.wait(50)
    await pause(three)
    for person in (three.bo, three.cy):
        await three.tap(person, "Play on")
    assert "waits for **Ann**" in text(three.table_message)
    assert labels(three.panel(three.bo)) == ["Stay paused"]
    await three.tap_on_panel(three.ann, "Play on")
    assert moves(three.panel(three.ann)) and "Paused" not in text(three.panel(three.bo))
    assert three.table.wait.deadline == pytest.approx(three.now + 60, abs=1)


async def test_a_vote_to_pause_lapses_after_a_round(three):
    await three.slash(three.ann, "pause")
    for _ in range(4):
        await three.take_turn()
    await three.slash(three.bo, "pause")
    assert not three.table.pause


async def test_a_pause_is_no_way_out_of_a_game(three):
    table_id = three.table.id
    await three.confirm(three.ann, "end")
    await pause(three, DAY)
    await three.wait(HOUR)
    await three.slash(three.ann, "golf start")
    await three.confirm(three.bo, "end")
    assert three.table.id == table_id


async def test_no_computer_moves_in_a_pause(world):
    await world.deal("golf", computers=1)
    await world.take_turn()
    await world.restart(computer_pause=5)
    await world.slash(world.ann, "hand")
    await world.take_turn()
    await pause(world)
    moment = world.table.move_count
    await world.wait(600)
    assert world.table.move_count == moment and world.table.game.to_act == (1,)


async def test_a_game_has_only_so_many_pauses_and_an_old_button_ends_no_new_one(three, monkeypatch):
    monkeypatch.setattr(pauses, "MOST_PAUSES", 2)
    await pause(three)
    await play_on(three)
    await pause(three)
    await three.tap_outdated(three.ann, f"ts:play-on:{three.table.id}:1", three.table_message)
    assert three.table.ballots == ()
    await play_on(three)
    assert "the limit" in text(await three.slash(three.ann, "pause"))


async def test_only_a_games_players_can_pause_it(world):
    await world.slash(world.ann, "golf start", computers=1)
    assert "haven't been dealt" in refusal(await world.slash(world.ann, "pause"))
    await world.tap(world.ann, "Deal")
    assert "aren't seated" in refusal(await world.slash(world.mod, "pause"))


async def test_tables_lists_a_paused_game_as_waiting_only_once_the_pause_is_over(three):
    await pause(three)
    listed = text(await my_games(three, three.ann))
    assert "Paused until" in listed and "Waiting for you" not in listed
    await three.wait(HOUR + 1)
    elsewhere = three.within(three.guild.create_text_channel("other"))
    assert "Waiting for you" in text(await my_games(elsewhere, three.cy))
