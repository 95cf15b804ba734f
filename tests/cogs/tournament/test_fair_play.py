"""Nobody gains by power over a tournament, by staying away, or by being forgotten."""

import pytest

from bot.contests.tournament.parts import CancelReason, Stage
from tests.cogs.tournament.cup import Cup
from tests.support.rows import everything
from tests.support.world import labels, menu, refusal, text

NO_POWER = "You play in this tournament"


@pytest.fixture
def cup(world):
    return Cup(world)


async def remove(cup, by, player):
    panel = await cup.manage(by)
    await by.select(panel, [str(player)], custom_id=menu(panel, "0"))
    await cup.world.tap_on_panel(by, "Remove")


async def forget(world, person):
    await world.slash(person, "forget-me")
    await world.tap_on_panel(person, "Forget me")


async def test_an_organiser_or_moderator_who_plays_has_no_power_once_it_has_begun(world, cup):
    await cup.open([*cup.people, world.mod])
    panel = await cup.manage(world.ann)
    assert "you can't manage it once it has begun" in text(panel)
    await cup.tap(world.ann, "Begin")
    assert NO_POWER in refusal(await world.ann.select(panel, ["2"], custom_id=menu(panel, "0")))
    await cup.tap(world.mod, "Leave")
    for person in (world.ann, world.mod):
        assert NO_POWER in refusal(await cup.tap(person, "Manage"))


@pytest.mark.parametrize("plays", [True, False], ids=["who plays", "who could join later"])
async def test_a_moderator_cannot_stop_one_of_its_games(world, cup, plays):
    await cup.begin([*cup.people[:3], world.mod] if plays else cup.people)
    other = next(table for table in cup.tables if not table.is_seated(world.mod.id))
    answer = await world.within(cup.thread(other)).slash(world.mod, "end")
    assert "played to its end" in refusal(answer) and len(cup.tables) == 2


async def test_a_round_ended_at_once_gives_no_title_and_no_winner(world, cup):
    await cup.begin(rounds=1)
    await cup.manage(world.mod, "End round", "End round")
    assert "no winner" in text(cup.message) and not cup.message.attachments
    assert "Mod ended round 1." in text(cup.message)
    standings = await cup.tap(world.ann, "Standings")
    assert "1st" not in text(standings) and not standings.response.attachments
    assert "title" not in text(await world.slash(world.ann, "stats"))


async def test_a_removed_player_finishes_their_game_and_keeps_their_points(world, cup):
    await cup.begin(size=4)
    await remove(cup, world.mod, 2)
    assert "Mod removed Bo." in text(cup.message)
    assert cup.seated == ["Ann", "Bo", "Cy", "Di"]
    assert "Your table is in" in text(await cup.tap(world.bo, "My table"))
    assert "You were removed" in refusal(await cup.tap(world.bo, "Join"))
    assert "can't play in it" in refusal(await cup.tap(world.mod, "Join"))
    await cup.play_round()
    assert "Bo" in cup.alt_text
    await world.wait(61)
    assert cup.seated == ["Ann", "Cy", "Di"]


async def test_games_go_on_when_it_is_called_off(world, cup):
    await cup.begin()
    await cup.manage(world.mod, "Call it off", "Call it off")
    assert "Mod called it off." in text(cup.message) and len(cup.tables) == 2
    await cup.play_round()
    await world.wait(61)
    assert not cup.tables and sum(each.points for each in (await cup.stored()).standings) == 20
    assert "tournament" not in text(await world.slash(world.ann, "stats"))
    await cup.open()


async def test_a_bystander_cannot_end_a_slow_game_by_wanting_its_thread(world, cup):
    await cup.begin([world.ann], computers=3, size=4, pace="slow")
    (table,) = cup.tables
    await world.wait(16 * 60)
    await world.within(cup.thread(table)).slash(world.bo, "golf start")
    assert [
        each.id for each in cup.tables if each.location.channel_id == table.location.channel_id
    ] == [table.id]


async def test_whoever_never_came_is_last_and_has_not_played_in_it(world, cup):
    await cup.begin(rounds=1)
    await cup.play_round(absent=[world.bo])
    last = (await cup.stored()).standings[-1]
    assert (last.player, last.place) == (2, 4)
    assert "tournament" not in text(await world.slash(world.bo, "stats"))


async def test_a_game_whose_thread_is_deleted_is_a_draw_for_which_nobody_sits_out(world, cup):
    await cup.begin([world.ann, world.bo], computers=2, size=4)
    world.env.backend.delete_channel(cup.tables[0].location.channel_id)
    await world.wait(1)
    tournament = await cup.stored()
    assert [each.points for each in tournament.standings] == [5] * 4
    assert len(tournament.playing) == 4 and not tournament.finishers


@pytest.mark.parametrize("while_down", [False, True])
async def test_a_sign_up_whose_channel_is_deleted_is_called_off(world, while_down):
    kept, lost = Cup(world), Cup(world.within(world.guild.create_text_channel("cup")))
    for cup in (kept, lost):
        await cup.open([world.ann])
    if while_down:
        await world.stop()
    world.env.backend.delete_channel(lost.world.channel.id)
    if while_down:
        await world.restart()
    await world.wait(1)
    lost.world = world
    assert (await lost.stored()).cause is CancelReason.NO_CHANNEL
    assert (await kept.stored()).stage is Stage.SIGN_UP


async def test_a_forgotten_organiser_leaves_the_sign_up_to_the_next_person(world, cup):
    await cup.open(computers=1)
    await forget(world, world.ann)
    assert "Ann" not in text(cup.message) and "Former" not in text(cup.message)
    assert "**4 players**" in text(cup.message) and "when Bo taps" in text(cup.message)
    assert "Call it off" in labels(await cup.manage(world.bo))


async def test_a_sign_up_whose_only_person_is_forgotten_goes_to_the_next_to_join(world, cup):
    await cup.open([world.ann])
    await forget(world, world.ann)
    assert "Ann" not in text(cup.message) and "Former" not in text(cup.message)
    await cup.tap(world.cy, "Join")
    assert "when Cy taps" in text(cup.message)


async def test_a_removal_outlasts_being_forgotten(world, cup):
    await cup.open()
    await remove(cup, world.ann, 2)
    await forget(world, world.bo)
    assert "Ann removed Former player." in text(cup.message)
    assert "You were removed" in refusal(await cup.tap(world.bo, "Join"))
    with world.env.time_context():
        assert str(world.bo.id) not in repr(await everything(world.bot.database))
