"""/kick in a game, as it is meant and as a sore loser would use it."""

from bot.tables import Standing
from tests.support.world import buttons, refusal, text


async def begin(world, *people, **options):
    await world.deal("golf", people, **options)
    await world.take_turn()


async def until_turn_of(world, person):
    while world.seated(world.table.awaited[0]) is not person:
        await world.take_turn()


async def miss_a_turn(world, person):
    await until_turn_of(world, person)
    await world.wait(61)


async def kick(world, person, target):
    question = (await world.slash(person, "kick", player=target)).response
    asked = text(question)
    await person.click(question, custom_id=buttons(question)[0].custom_id)
    return asked


async def finish(world):
    table_id = world.table.id
    for person in (world.ann, world.bo):
        await world.slash(person, "hand")
    await world.play_out()
    return await world.bot.tables.find(table_id)


def gains(table):
    return {change.user_id: change.after - change.before for change in table.result.changes}


async def test_most_of_the_others_remove_someone_who_taps_after_each_time_out(world):
    await begin(world, world.ann, world.bo, world.cy, holes=1)
    for _ in range(3):
        await miss_a_turn(world, world.cy)
        await world.slash(world.cy, "hand")
    assert "takes 1 more" in await kick(world, world.ann, world.cy)
    await kick(world, world.ann, world.cy)
    await world.restart()
    assert "Remove **Cy**? It takes 1 more" in text(world.table_message)
    assert "placed last" in await kick(world, world.bo, world.cy)
    assert "**Cy** was removed" in text(world.table_message)
    for command in ("hand", "join"):
        assert "were removed" in refusal(await world.slash(world.cy, command))
    assert gains(await finish(world))[world.cy.id] < 0
    assert "were removed" in refusal(await world.tap(world.cy, "Rematch"))


async def test_nobody_can_vote_out_a_player_who_keeps_up(world):
    await begin(world, world.ann, world.bo, world.cy)
    assert "last turn run out" in refusal(await world.slash(world.bo, "kick", player=world.ann))
    await miss_a_turn(world, world.ann)
    stranger = world.person("Di")
    assert "Only its players" in refusal(await world.slash(stranger, "kick", player=world.ann))
    assert "`/leave`" in refusal(await world.slash(world.ann, "kick", player=world.ann))


async def test_a_vote_and_an_open_question_lapse_when_the_player_moves(world):
    await begin(world, world.ann, world.bo, world.cy)
    await miss_a_turn(world, world.ann)
    await until_turn_of(world, world.ann)
    question = (await world.slash(world.cy, "kick", player=world.ann)).response
    await kick(world, world.bo, world.ann)
    await world.take_turn()
    assert world.table.ballots == ()
    await world.tap(world.cy, "Vote to remove", question)
    assert world.table.ballots == () and world.table.seats[0].is_attended


async def test_a_vote_lapses_after_a_round_and_can_be_withdrawn(world):
    await begin(world, world.ann, world.bo, world.cy)
    await miss_a_turn(world, world.ann)
    await kick(world, world.bo, world.ann)
    await world.tap_on_panel(world.bo, "Let them stay")
    assert "Remove" not in text(world.table_message)
    await kick(world, world.bo, world.ann)
    for _ in range(3):
        await world.wait(61)
    assert len(world.table.ballots) == 1
    await world.wait(61)
    assert world.table.ballots == ()


async def test_one_slip_does_not_let_a_lone_opponent_take_the_game(world):
    await begin(world, world.ann, world.bo)
    await miss_a_turn(world, world.ann)
    assert "two missed turns" in refusal(await world.slash(world.bo, "kick", player=world.ann))
    await miss_a_turn(world, world.ann)
    await kick(world, world.bo, world.ann)
    assert world.table.seats[0].standing is Standing.LEFT


async def test_a_vote_that_has_become_the_deciding_one_asks_again(world):
    await begin(world, world.ann, world.bo, world.cy)
    await miss_a_turn(world, world.ann)
    question = (await world.slash(world.cy, "kick", player=world.ann)).response
    await kick(world, world.bo, world.ann)
    answer = await world.tap(world.cy, "Vote to remove", question)
    assert "has changed" in text(answer) and world.table.seats[0].is_attended


async def test_a_moderator_who_plays_is_just_a_player(world):
    await begin(world, world.mod, world.bo)
    assert "last turn run out" in refusal(await world.slash(world.mod, "kick", player=world.bo))
    await world.confirm(world.mod, "end")
    assert "It takes 1 more" in text(world.table_message)


async def test_removing_a_lone_player_makes_the_game_private(world):
    await begin(world, world.ann, computers=1)
    table_id = world.table.id
    assert "goes on privately" in await kick(world, world.mod, world.ann)
    assert world.table is None and world.bot.tables.get(table_id).is_private
