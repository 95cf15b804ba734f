"""The rules of fair play, as a sore loser or a troll would try to get round them."""

import pytest

from bot.results.daily_limit import RATED_GAMES_A_DAY
from tests.support.outcomes import SEES_ALL
from tests.support.world import components, labels, moves, refusal, text


async def career(world, person):
    """What the person's games add up to, or None if none has counted."""
    found = await world.bot.results.stats(world.guild.id, person.id, person.id)
    return found[0].career if found else None


async def leaderboard(world):
    return text(await world.slash(world.mod, "leaderboard"))


async def remove_from_lobby(world, host, person):
    await world.slash(host, "kick", player=person)
    assert not world.table.is_seated(person.id)


async def play_briefly(world):
    """Ann and Bo play Palace until someone leads, and agree to end it."""
    await world.play_until_someone_leads()
    for person in (world.ann, world.bo):
        await world.confirm(person, "end")


# You are in once you have taken part.


async def test_whoever_watches_their_first_turn_run_out_cannot_take_the_game_later(world):
    await world.deal("golf", cards=4, holes=1)
    while 0 in world.table.awaited:
        await world.tap_a_move(world.ann)
    await world.wait(61)
    await world.tap(world.bo, "My cards")
    assert not world.table.is_seated(world.bo.id)
    await world.tap_on_panel(world.bo, "Play now")
    await world.tap(world.ann, "Let them in")
    await world.play_out()
    assert "it takes two people who play" in text(world.table_message)
    assert await career(world, world.bo) is None
    assert "Nobody is on this board" in await leaderboard(world)


async def test_a_hand_is_shown_only_to_someone_who_is_in(world):
    await world.deal("palace")
    hand = {str(card) for card in world.table.game.view(1).hand}
    assert labels(world.panel(world.bo)) == ["See my cards", "How to play"]
    assert not any(card in text(world.panel(world.bo)) for card in hand)
    await world.tap_on_panel(world.bo, "See my cards")
    assert hand <= set(labels(world.panel(world.bo)))
    await world.wait(61)
    assert "placed last" in text(await world.slash(world.bo, "leave"))


async def test_a_hand_that_autocomplete_offers_has_been_shown(world):
    await world.deal("palace")
    assert await world.bo.autocomplete(world.channel, "move", "move", "")
    assert "placed last" in text(await world.slash(world.bo, "leave"))


# Nobody else can make you lose.


async def test_the_seat_of_someone_whom_a_moderator_removes_is_a_computers(world):
    table = await world.deal("golf", (world.ann, world.bo, world.cy), cards=4, holes=1)
    await world.take_turn()
    await world.confirm(world.mod, "kick", player=world.cy)
    assert "Cy" not in text(world.table_message)
    await world.play_out()
    result = text(world.table_message)
    assert "Cy" not in result and f"removed by <@{world.mod.id}>" in result
    changes = (await world.bot.tables.find(table.id)).result.changes
    assert {change.user_id for change in changes} == {world.ann.id, world.bo.id}
    assert await career(world, world.cy) is None


async def test_a_stop_counts_only_against_whoever_had_left(world):
    table = await world.deal("palace", (world.ann, world.bo, world.cy))
    await world.take_turn()
    await world.confirm(world.cy, "leave")
    await world.confirm(world.mod, "end")
    assert "counts only against those who left" in text(world.table_message)
    (change,) = (await world.bot.tables.find(table.id)).result.changes
    assert change.user_id == world.cy.id and change.after < change.before


# No game gives way to another.


async def another_table_wants_the_channel(world):
    await world.wait(20 * 60)
    await world.slash(world.bo, "palace start")
    assert world.table.is_host(world.bo.id)


async def a_moderator_ends_it(world):
    await world.confirm(world.mod, "end")


async def the_channel_is_deleted(world):
    world.env.backend.delete_channel(world.channel.id)
    await world.env.settle()


WITH_THE_CHANNEL_LEFT = [another_table_wants_the_channel, a_moderator_ends_it]


@pytest.fixture
async def solo(world):
    """Ann against a computer, past the opening."""
    await world.deal("golf", [world.ann], computers=1, cards=4, holes=1)
    await world.take_turn()
    return world


@pytest.mark.parametrize("displace", [*WITH_THE_CHANNEL_LEFT, the_channel_is_deleted])
async def test_a_game_against_computers_is_not_erased_but_goes_on_privately(solo, displace):
    before = solo.table
    await displace(solo)
    await solo.restart()
    elsewhere = solo.within(solo.guild.create_text_channel("elsewhere"))
    await elsewhere.slash(solo.ann, "hand")
    assert moves(elsewhere.panel(solo.ann)) and not elsewhere.public()
    assert solo.bot.tables.get(before.id).moves == before.moves
    await elsewhere.confirm(solo.ann, "end")
    totals = (await career(solo, solo.ann)).solo
    assert (totals.games, totals.wins) == (1, 0)


@pytest.mark.parametrize("restarts", [False, True], ids=["at once", "after a restart"])
@pytest.mark.parametrize("displace", WITH_THE_CHANNEL_LEFT)
async def test_its_old_message_leads_its_player_and_nobody_else_to_it(solo, displace, restarts):
    await displace(solo)
    if restarts:
        await solo.restart()
    (old,) = (each for each in solo.public() if "Golf" in text(each))
    assert "goes on privately" in text(old) and not old.attachments
    assert not moves((await solo.tap(solo.cy, "Play on", old)).response)
    await solo.tap(solo.ann, "Play on", old)
    while moves(solo.panel(solo.ann)):
        await solo.tap_a_move(solo.ann)
    assert "counts on the solo leaderboard" in text(solo.panel(solo.ann))
    assert not any("the result" in text(each) for each in solo.public())


@pytest.mark.parametrize("displace", WITH_THE_CHANNEL_LEFT)
async def test_its_old_panel_plays_on_with_the_picture(solo, displace):
    before, old = solo.table, solo.panel(solo.ann)
    draw = moves(old)[0].custom_id
    await displace(solo)
    await solo.tap_outdated(solo.ann, draw, old)
    assert solo.bot.tables.get(before.id).move_count == before.move_count + 1
    (panel,) = solo.private(solo.ann)
    assert "You drew" in text(panel) and panel.attachments


async def test_a_late_tap_is_not_told_that_the_game_is_over(solo):
    question = (await solo.slash(solo.mod, "kick", player=solo.ann)).response
    await a_moderator_ends_it(solo)
    assert refusal(await solo.tap(solo.mod, "Remove", question)) == "It goes on privately."


# A question names its game, and a vote is in view.


async def test_a_command_beneath_a_private_game_means_that_game(world):
    await world.deal("golf")
    await world.slash(world.mod, "palace start", private=True)
    assert "Palace" in text(await world.slash(world.mod, "rules"))
    assert "Your private game of Palace" in text(await world.slash(world.mod, "end"))
    await world.confirm(world.mod, "end")
    assert [table.game_name for table in world.bot.tables] == ["golf"]
    asked = text(await world.slash(world.mod, "end"))
    assert "**Golf in this channel**, with Ann and Bo" in asked


async def test_leave_beneath_a_private_game_keeps_a_seat_in_the_channel(world):
    await world.deal("golf")
    await world.slash(world.ann, "palace start", private=True)
    await world.confirm(world.ann, "leave")
    assert world.table.is_seated(world.ann.id) and len(world.bot.tables) == 1


async def test_a_vote_to_end_has_a_button_in_the_panel_of_the_player_on_turn(world):
    await world.deal("golf")
    await world.take_turn()
    await world.confirm(world.bo, "end")
    assert "Vote to end it" in labels(world.table_message) and moves(world.panel(world.ann))
    await world.tap_on_panel(world.ann, "Vote to end it")
    await world.tap_on_panel(world.ann, "End it")
    assert world.table is None


async def test_nothing_tells_of_a_vote_once_it_has_lapsed(world):
    await world.deal("golf")
    await world.take_turn()
    await world.confirm(world.bo, "end")
    assert "Keep playing" in labels(world.panel(world.bo))
    for _ in range(3):
        await world.take_turn()
    for message in (world.table_message, *world.private(world.ann), *world.private(world.bo)):
        assert "vote" not in " ".join([text(message), *labels(message)]).lower()


# You know before the deal whether it counts.


async def test_the_lobby_says_when_the_daily_limit_is_reached(world):
    for _ in range(RATED_GAMES_A_DAY):
        await world.deal("palace")
        await play_briefly(world)
    await world.slash(world.ann, "palace start")
    await world.tap(world.bo, "Join")
    assert "Not rated between Ann and Bo" in text(world.table_message)
    before = await career(world, world.ann)
    await world.tap(world.ann, "Deal")
    await play_briefly(world)
    assert "Not rated: only 3 games a day" in text(world.table_message)
    assert await career(world, world.ann) == before


@pytest.mark.parametrize("game", ["golf", "palace"])
async def test_start_can_open_a_friendly_table(world, game):
    await world.slash(world.ann, f"{game} start", friendly=True)
    assert "A friendly game" in text(world.table_message)


async def test_the_host_switches_between_rated_and_friendly_only_in_the_lobby(world):
    await world.slash(world.ann, "golf start")
    await world.tap(world.bo, "Join")
    assert "A rated game" in text(world.table_message)
    await world.under_more(world.ann, "Make it friendly")
    assert "A friendly game" in text(world.table_message)
    await world.under_more(world.ann, "Make it rated")
    shown = components(world.panel(world.ann))
    switch = next(c.custom_id for c in shown if getattr(c, "label", "") == "Make it friendly")
    await world.tap(world.ann, "Deal")
    late = await world.tap_outdated(world.ann, switch, world.table_message)
    assert "already been dealt" in text(late) and not world.table.is_friendly


async def test_a_friendly_game_touches_no_board_and_nor_does_its_rematch(world):
    await world.deal("golf", friendly=True, cards=4, holes=1)
    await world.restart()
    await world.slash(world.ann, "hand")
    await world.slash(world.bo, "hand")
    await world.play_out()
    assert "A friendly game" in text(world.table_message)
    assert "Nobody is on this board" in await leaderboard(world)
    assert len((await world.bot.results.history(world.guild.id, SEES_ALL)).games) == 1
    await world.tap(world.bo, "Rematch")
    assert world.table.is_friendly


async def test_a_friendly_tables_host_removes_anyone_and_ends_it(world):
    await world.deal("golf", (world.ann, world.bo, world.cy), friendly=True)
    await world.take_turn()
    assert "last turn run out" in text(await world.slash(world.bo, "kick", player=world.cy))
    await world.confirm(world.ann, "kick", player=world.cy)
    assert "were removed" in refusal(await world.slash(world.cy, "join"))
    await world.confirm(world.ann, "end")
    assert world.table is None and f"stopped by <@{world.ann.id}>" in text(world.table_message)


# A lobby is its host's, and a rematch its players'.


async def test_a_quiet_host_lets_the_others_deal_and_nothing_else(world):
    await world.slash(world.ann, "golf start")
    await world.tap(world.bo, "Join")
    await world.wait(125)
    assert "Only the host" in text(await world.slash(world.bo, "kick", player=world.ann))
    assert "Only the host" in text(await world.slash(world.bo, "end"))
    for action in ("edit", "computer", "friendly"):
        custom_id = f"ts:{action}:{world.table.id}:0"
        answer = await world.tap_outdated(world.bo, custom_id, world.table_message)
        assert "Only the host" in text(answer)
    await world.tap(world.bo, "Deal")
    assert world.table.is_dealt and world.table.is_host(world.ann.id)


async def test_a_refused_latecomer_cannot_open_the_rematch(world):
    await world.deal("palace", computers=1)
    await world.slash(world.cy, "join")
    await world.tap_on_panel(world.cy, "Play now")
    await world.tap(world.ann, "No")
    await world.tap_on_panel(world.cy, "Next game")
    await play_briefly(world)
    answer = await world.tap(world.cy, "Rematch")
    assert world.table is None and "who was dealt in" in refusal(answer)


async def test_someone_removed_from_a_rematch_cannot_open_another_from_an_older_result(world):
    await world.deal("palace")
    await play_briefly(world)
    older = world.table_message
    await world.tap(world.ann, "Rematch")
    await remove_from_lobby(world, world.ann, world.bo)
    assert "were removed" in refusal(await world.tap(world.bo, "Rematch", older))
    await world.confirm(world.ann, "end")
    answer = await world.tap(world.bo, "Rematch", older)
    assert world.table is None and "has had its rematch" in refusal(answer)


# /forget-me forgets a person, not a sanction.


async def test_being_forgotten_lifts_no_removal_from_a_table_or_its_rematch(world):
    await world.slash(world.ann, "palace start")
    for person in (world.bo, world.cy):
        await world.tap(person, "Join")
    await remove_from_lobby(world, world.ann, world.cy)
    await world.confirm(world.cy, "forget-me")
    await world.restart()
    assert "were removed" in refusal(await world.tap(world.cy, "Join"))
    await world.tap(world.ann, "Deal")
    await world.slash(world.bo, "hand")
    await play_briefly(world)
    await world.tap(world.ann, "Rematch")
    assert "were removed" in refusal(await world.tap(world.cy, "Join"))


async def test_being_forgotten_lifts_no_removal_from_a_game(world):
    await world.deal("palace", (world.ann, world.bo, world.cy))
    await world.take_turn()
    await world.confirm(world.mod, "kick", player=world.cy)
    await world.confirm(world.cy, "forget-me")
    assert "were removed" in refusal(await world.slash(world.cy, "join"))
    await play_briefly(world)
    assert "were removed" in refusal(await world.tap(world.cy, "Rematch"))
