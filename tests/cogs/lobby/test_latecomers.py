"""Coming to a game that has begun."""

import pytest
from sqlalchemy import select

from bot.tables import Stakes
from bot.tables.steps import latecomers
from data.schema import guests
from tests.support.world import buttons, labels, moves, refusal, text


@pytest.fixture
async def game(world):
    await world.deal("golf", computers=2, cards=4, holes=1)
    await world.take_turn()
    return world


async def ask(world, person, label="Play now"):
    await world.slash(person, "join")
    return await world.tap_on_panel(person, label)


async def let_in(world, person):
    await ask(world, person)
    await world.tap(world.ann, "Let them in")


async def finish(world):
    table_id = world.table.id
    await world.play_out()
    return await world.bot.tables.find(table_id)


async def test_a_latecomer_whom_the_host_lets_in_plays_on_and_is_not_rated(game):
    await ask(game, game.cy)
    assert moves(game.panel(game.cy)) == [] and "asks for a seat" in text(game.panel(game.ann))
    await game.tap(game.bo, "Let them in")
    assert "Only the host" in text(game.panel(game.bo)) and not game.table.is_seated(game.cy.id)
    await game.tap(game.ann, "Let them in")
    assert "**Cy** has taken over" in text(game.table_message)
    table = await finish(game)
    assert table.has_moved(table.find_seat(game.cy.id))
    assert {change.user_id for change in table.result.changes} == {game.ann.id, game.bo.id}
    assert await game.bot.results.stats(game.guild.id, game.cy.id, game.cy.id) in ([], ())
    assert "Cy" in text(game.table_message) and "joined late" in text(game.table_message)


async def test_the_hosts_no_stands_for_the_game(game):
    offer = (await game.slash(game.cy, "join")).response
    play_now = buttons(offer)[0]
    await game.tap(game.cy, "Play now", offer)
    await game.tap(game.ann, "No")
    assert labels(game.panel(game.cy)) == ["Next game"] and "Let them in" not in labels(
        game.table_message
    )
    again = await game.tap_outdated(game.cy, play_now.custom_id, game.panel(game.cy))
    assert "has said no" in refusal(again)


async def test_a_request_that_was_withdrawn_cannot_be_granted(game):
    await ask(game, game.cy)
    await game.tap_on_panel(game.cy, "Never mind")
    await game.tap_outdated(
        game.ann, f"ts:admit:{game.table.id}:0:{game.cy.id}", game.table_message
    )
    assert not game.table.is_seated(game.cy.id)


@pytest.mark.parametrize("late", [False, True], ids=["dealt in", "a late-comer"])
async def test_whoever_has_left_gets_no_second_seat(game, late):
    person = game.cy if late else game.bo
    if late:
        await let_in(game, person)
    await game.confirm(person, "leave")
    assert "two seats" in refusal(await game.slash(person, "join"))
    old = await game.tap_outdated(person, f"ts:ask-to-play:{game.table.id}:0", game.table_message)
    assert "two seats" in refusal(old)


async def test_being_forgotten_is_no_way_to_a_second_seat(game):
    await game.confirm(game.bo, "forget-me")
    assert labels((await game.slash(game.bo, "join")).response) == ["Next game"]
    old = await game.tap_outdated(game.bo, f"ts:ask-to-play:{game.table.id}:0", game.table_message)
    assert "can be taken over" in refusal(old)


async def test_a_host_cannot_pack_a_vote_with_latecomers(game):
    await let_in(game, game.cy)
    for command in ("end", "pause"):
        assert "who were dealt in" in text(await game.slash(game.cy, command))
    await game.confirm(game.ann, "end")
    assert "It takes 1 more" in text(game.table_message)


async def test_a_latecomer_does_not_save_a_lone_player_from_a_loss(world):
    await world.deal("golf", [world.ann], computers=1)
    await world.take_turn()
    await let_in(world, world.bo)
    assert "Hints are for" in text(await world.slash(world.ann, "hint"))
    await world.confirm(world.ann, "end")
    await world.play_out()
    (stats,) = await world.bot.results.stats(world.guild.id, world.ann.id, world.ann.id)
    assert (stats.career.solo.games, stats.career.solo.wins) == (1, 0)


async def test_a_game_that_a_friend_could_have_thrown_cannot_be_won(world):
    await world.deal("golf", [world.ann], computers=1, cards=4, holes=1)
    await let_in(world, world.bo)
    assert (await finish(world)).terms.stakes is Stakes.HELPED
    assert "only a loss counts" in text(world.table_message)


async def test_the_rematch_has_a_seat_for_whoever_asked_in_a_computers_place(world):
    await world.deal("palace", computers=8)
    await ask(world, world.cy, "Next game")
    await world.play_until_someone_leads()
    await world.confirm(world.ann, "end")
    await world.confirm(world.bo, "end")
    await world.restart()
    assert f"Waiting for the rematch: <@{world.cy.id}>" in text(world.table_message)
    await world.tap(world.ann, "Rematch")
    people = {seat.name for seat in world.table.seats if seat.is_person}
    assert (people, len(world.table.seats)) == ({"Ann", "Bo", "Cy"}, 10)


async def test_only_so_many_can_ask(game, monkeypatch):
    monkeypatch.setattr(latecomers, "MOST_WAITING", 1)
    await ask(game, game.cy)
    await game.tap_on_panel(game.cy, "Next game")
    assert "the limit" in refusal(await ask(game, game.mod))


async def test_forgetting_reaches_whoever_asked_for_a_seat_or_removed_a_player(game):
    await ask(game, game.cy)
    await game.confirm(game.mod, "kick", player=game.bo)
    assert len(game.table.guests) == 2
    for person in (game.mod, game.cy):
        await game.confirm(person, "forget-me")
    assert game.table.guests == () and str(game.cy.id) not in text(game.table_message)
    assert await game.bot.database.read(lambda conn: conn.execute(select(guests)).all()) == []
