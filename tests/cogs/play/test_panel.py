"""On a player's turn the panel is the whole game, and it stays in view."""

import asyncio
import re

import pytest

from bot import render
from bot.games.cards import packs
from bot.tables import Stakes
from cogs.core.messages import reply
from cogs.core.messages.tokens import Sent
from tests.bot.games.palace.positions import position
from tests.support.world import components, labels, moves, refusal, text

FOOTER = ["Details", "How to play"]


def rows(message):
    """The labels of the buttons, row by row."""
    found = [each.children for each in components(message) if each.type.name == "action_row"]
    return [[button.label.replace("\ufe0e", "") for button in row] for row in found]


def newest(world, person):
    return world.channel.history(viewer=person)[-1]


@pytest.fixture
async def golf(world):
    """Ann and Bo, past the opening, with Ann to play."""
    await world.deal("golf", holes=2)
    await world.take_turn()
    return world


@pytest.fixture
async def alone(world):
    await world.deal("golf", [world.ann], computers=3, holes=2)
    await world.take_turn()
    return world


async def test_the_panel_has_a_picture_on_the_players_turn_and_not_otherwise(golf):
    assert len(golf.panel(golf.ann).attachments) == 1
    assert golf.panel(golf.bo).attachments == []
    await golf.take_turn()
    assert golf.panel(golf.ann).attachments == [] and len(golf.panel(golf.bo).attachments) == 1


async def test_the_table_offers_no_move_since_it_would_refuse_all_but_one_person(golf):
    assert labels(golf.table_message) == ["My cards", "Details", "Rules"]


async def test_deal_is_off_until_there_are_enough_players(world):
    await world.slash(world.ann, "golf start")
    assert "Deal" not in labels(world.table_message)
    await world.tap(world.bo, "Join")
    assert "Deal" in labels(world.table_message)


async def test_hints_and_refusals_do_not_pile_up(alone):
    await alone.hint(alone.ann)
    await alone.slash(alone.ann, "hint")
    await alone.type_move(alone.ann, "knock")
    await alone.slash(alone.ann, "join")
    await alone.type_move(alone.ann, "discard")
    (panel,) = alone.private(alone.ann)
    assert text(panel).count("⚠️") == 1 and "haven't drawn" in text(panel) and moves(panel)
    await alone.tap_a_move(alone.ann)
    assert "⚠️" not in text(alone.panel(alone.ann))


async def test_the_first_hint_asks_first_and_a_second_tap_on_it_says_no(alone):
    await alone.tap_on_panel(alone.ann, "Hint")
    assert "but a loss will" in text(alone.panel(alone.ann))
    assert rows(alone.panel(alone.ann))[0] == ["No hint", "Show the hint"]
    await alone.tap_on_panel(alone.ann, "No hint")
    assert alone.table.terms.stakes is Stakes.SOLO


async def test_there_is_no_hint_button_against_people(golf):
    assert rows(golf.panel(golf.ann))[0] == FOOTER


async def test_a_tap_brings_the_panel_beneath_any_chat(golf):
    await golf.cy.send(golf.channel, "hello")
    await golf.tap_on_panel(golf.ann, "Draw")
    assert [newest(golf, golf.ann).id] == [panel.id for panel in golf.private(golf.ann)]


async def test_a_turn_brings_the_panel_beneath_any_chat_without_a_tap(golf):
    await golf.cy.send(golf.channel, "hello")
    await golf.take_turn()
    assert "Draw" in labels(newest(golf, golf.bo)) and len(golf.private(golf.bo)) == 1


async def test_every_panel_follows_the_table_down(golf):
    await golf.slash(golf.cy, "table")
    for person in (golf.ann, golf.bo):
        (panel,) = golf.private(person)
        assert panel.id > golf.table_message.id


async def test_a_panel_whose_token_has_died_is_moved_down_by_the_tap_on_it(world):
    await world.deal("golf", pace="slow")
    await world.take_turn()
    await world.wait(20 * 60)
    await world.cy.send(world.channel, "hello")
    await world.tap_on_panel(world.ann, "Draw")
    assert [newest(world, world.ann).id] == [panel.id for panel in world.private(world.ann)]


async def test_a_second_tap_on_draw_lands_on_no_move(golf):
    assert rows(golf.panel(golf.ann))[-1][0] == "Draw"
    await golf.tap_on_panel(golf.ann, "Draw")
    assert rows(golf.panel(golf.ann))[-2:] == [[f"Discard {golf.table.game.view(0).drawn}"], FOOTER]


async def test_after_a_burn_no_play_lies_where_the_ten_did(world):
    await world.deal("palace")
    await world.take_turn()
    world.rig(position("10 4 5 6", "7 8 9", pile="K"))
    await world.slash(world.ann, "hand")
    assert rows(world.panel(world.ann)) == [["Play 10"], FOOTER]
    await world.tap_on_panel(world.ann, "Play 10")
    assert rows(world.panel(world.ann)) == [FOOTER, ["4", "5", "6"]]


async def test_pick_up_does_not_come_where_the_last_play_was(world):
    await world.deal("palace")
    await world.take_turn()
    world.rig(position("4 5", "A A 9", pile="3"))
    await world.slash(world.ann, "hand")
    await world.tap_on_panel(world.ann, "Play 4")
    await world.slash(world.bo, "move", move="play A")
    assert rows(world.panel(world.ann)) == [FOOTER, ["Pick up the pile"]]


@pytest.mark.parametrize("order", [1, -1], ids=["hand first", "table first"])
async def test_a_swap_is_a_tap_on_a_card_of_each_row(world, order):
    await world.deal("palace")
    view = world.table.game.view(0)
    held = view.hand[0]
    lying = next(card for card in view.seats[0].face_up if card.rank != held.rank)
    for card in (held, lying)[::order]:
        await world.tap_on_panel(world.ann, f"{card}\ufe0e")
    assert str(world.table.game.view(0).events[-1].move) == f"swap {held.rank} {lying.rank}"


async def test_alone_every_move_of_the_computers_round_can_be_read(world):
    await world.deal("golf", [world.ann], computers=11)
    await world.take_turn()
    await world.take_turn()

    def told():
        return re.findall(r"^-# \*\*(\w+)\*\*", text(world.panel(world.ann)), re.MULTILINE)

    names = [seat.name for seat in world.table.seats]
    assert told() == names[-2:]
    for label in ("Details", "Moves"):
        await world.tap_on_panel(world.ann, label)
    assert told() == names


async def test_alone_the_computers_round_takes_under_two_seconds(alone):
    await alone.restart(computer_pause=1.5)
    await alone.slash(alone.ann, "hand")
    for _ in range(3):
        await alone.tap_on_panel(alone.ann, "Draw")
        await alone.slash(alone.ann, "move", move="discard")
        assert alone.table.awaited == []
        await alone.wait(1)
        assert alone.table.awaited == [0]


@pytest.mark.parametrize("cards", [4, 6, 8, 9])
async def test_a_hole_is_shown_as_it_ended_before_the_next_opening(world, cards):
    await world.deal("golf", [world.ann], computers=3, holes=2, cards=cards)
    while not world.table.game.rounds:
        await world.tap_a_move(world.ann)
    hole, panel = world.table.game.view(None).last_hole, world.panel(world.ann)
    name = world.table.seats[hole.ended_by].name
    (picture,) = (each for each in components(panel) if hasattr(each, "items"))
    assert re.search(rf"Hole 1 is over: {name} (went out|knocked)", picture.items[0].description)
    assert all(str(card) in picture.items[0].description for row in hole.layouts for card in row)
    assert moves(panel)


async def test_whoever_goes_out_blind_sees_the_card(world):
    await world.deal("palace")
    await world.take_turn()
    game = position("| | K", "7 8 9", pile="4")
    game._face_up[0], game._face_down[0] = (None,) * 3, (None, packs(1)[12], None)
    world.rig(game)
    await world.slash(world.ann, "move", move="blind 2")
    closing = world.panel(world.ann)
    assert "turned over `K♠`" in text(closing) and "You won" in text(closing)
    assert "1st: Ann" in text(world.table_message)
    assert labels(closing) == ["Rematch", "Review"]


async def test_a_move_by_the_clock_is_told_as_such_until_its_owner_moves(golf):
    await golf.wait(61)
    for message in (golf.table_message, golf.panel(golf.bo)):
        assert "**Ann**’s stand-in" in text(message) and "**Ann** ran out of time" in text(message)
    assert "Your time ran out" in text(golf.panel(golf.ann))
    await golf.take_turn()
    await golf.restart()
    await golf.slash(golf.ann, "move", move="draw stock")
    await golf.slash(golf.ann, "move", move="discard")
    by = re.findall(r"\*\*Ann\*\*(’s stand-in)? (?:drew|took)", text(golf.table_message))
    assert by == ["’s stand-in", ""] and "ran out" not in text(golf.table_message)


async def test_going_away_and_coming_back_are_told(golf):
    for _ in range(3):
        await golf.wait(61)
        assert golf.table.awaited == [1]
        if not golf.table.seats[0].is_attended:
            break
        await golf.slash(golf.bo, "move", move="draw stock")
        await golf.slash(golf.bo, "move", move="discard")
    assert "**Ann** is away" in text(golf.table_message) and "**Ann** is away" in text(
        golf.panel(golf.bo)
    )
    await golf.tap_on_panel(golf.ann, "I'm back")
    assert "**Ann** is back" in text(golf.table_message) and "Welcome back" in text(
        golf.panel(golf.ann)
    )


async def test_the_result_is_last_in_the_channel_with_the_places_first(world):
    await world.deal("golf", holes=1, cards=4)
    await world.play_out()
    assert newest(world, world.ann).id == world.table_message.id and len(world.public()) == 1
    assert "1st: " in text(world.table_message).splitlines()[1]
    assert "Your total is" in text(world.panel(world.ann))
    await world.restart()
    again = await world.slash(world.cy, "table")
    assert refusal(again) == text(world.table_message) and again.response.message.attachments


async def test_the_commitment_is_behind_details_in_the_lobby_and_in_the_game(world):
    await world.slash(world.ann, "golf start", computers=1)
    commitment = world.table.commitment
    assert commitment[:16] not in text(world.table_message)
    assert commitment in text(await world.under_more(world.cy, "Details"))
    await world.tap(world.ann, "Deal")
    assert commitment[:16] not in text(world.table_message)
    await world.tap(world.ann, "Details")
    await world.tap_on_panel(world.ann, "Fair deal")
    (page,) = world.private(world.ann)
    assert commitment in text(page) and world.table.deal.salt in text(page) and not page.attachments
    assert moves((await world.tap_on_panel(world.ann, "Back")).response)


async def test_the_change_rules_page_shows_what_was_chosen_meanwhile(world):
    await world.slash(world.ann, "golf start")
    await world.under_more(world.ann, "Change rules")
    await world.under_more(world.mod, "Just 3 holes")
    assert "3 holes" in text(world.panel(world.ann))


async def test_a_tap_on_an_older_panel_leaves_one_panel_and_that_is_current(golf):
    old = golf.panel(golf.ann)
    golf.bot.displays._of(golf.table)._panels.clear()  # As after a restart.
    await golf.slash(golf.ann, "hand")
    golf.bot.displays._of(golf.table)._channel.follow_ups.used_up()
    await golf.tap(golf.ann, "Draw", old)
    (panel,) = golf.private(golf.ann)
    assert "You drew" in text(panel)


@pytest.mark.parametrize("game", ["golf", "palace"])
async def test_how_to_play_comes_a_screenful_at_a_time_and_leaves_nothing_out(world, game):
    await world.deal(game, jokers=True) if game == "golf" else await world.deal(
        game, preset="pub rules"
    )
    await world.tap_on_panel(world.ann, "How to play")
    pages = [text(await world.tap_on_panel(world.ann, "All rules"))]
    while "More" in labels(world.panel(world.ann)):
        pages.append(text(await world.tap_on_panel(world.ann, "More")))
    assert len(pages) > 1 and max(map(len, pages)) < 700
    assert "\n\n".join(pages).startswith(render.rules_text(game, world.table.options))
    assert moves((await world.tap_on_panel(world.ann, "Back")).response)


async def test_a_player_is_warned_of_whoever_has_one_card_left_face_down(golf):
    for place in (3, 4, 5):
        assert "going out" not in text(golf.panel(golf.ann))
        for person, move in ((golf.ann, "discard"), (golf.bo, f"replace {place}")):
            await golf.type_move(person, "draw stock")
            await golf.type_move(person, move)
    assert "One card from going out: **Bo**." in text(golf.panel(golf.ann))


async def test_a_panel_whose_edit_timed_out_is_tried_again(world, monkeypatch):
    await world.deal("golf")
    await world.take_turn()
    edit, hangs = Sent.edit, [world.panel(world.bo).id]

    async def time_out():
        raise TimeoutError

    async def hanging_once(self, *screen):
        if self.id in hangs:
            hangs.clear()
            await self.token.use(time_out())
        return await edit(self, *screen)

    monkeypatch.setattr(Sent, "edit", hanging_once)
    while world.table.game.to_act == (0,):
        await world.tap_a_move(world.ann)
    await world.wait(10)
    assert not hangs and "Draw" in labels(world.panel(world.bo))


async def test_a_slow_refresh_that_lands_on_top_of_an_answer_is_written_over(world, monkeypatch):
    await world.deal("palace")
    for person in world.ann, world.bo:
        await world.tap(person, "My cards")
    edit, answer = Sent.edit, reply.replace_tapped
    answered, landed = asyncio.Event(), asyncio.Event()

    async def edit_after_the_answer(sent, screen, voice):
        if sent.id == world.panel(world.bo).id:
            await world.env.external_wait(answered.wait(), reason="a slow call")
        await edit(sent, screen, voice)
        landed.set()

    async def answer_and_hear_of_it_late(*arguments):
        await answer(*arguments)
        landed.clear()
        answered.set()
        await landed.wait()

    monkeypatch.setattr(Sent, "edit", edit_after_the_answer)
    panel = world.bot.displays._of(world.table)._panels[world.bo.id]
    panel._shows = None  # So that the next change refreshes it.
    await world.tap_on_panel(world.ann, "Ready")
    monkeypatch.setattr(reply, "replace_tapped", answer_and_hear_of_it_late)
    await world.tap_on_panel(world.bo, "Ready")
    assert not world.table.game.is_opening
    assert "Ready" not in labels(world.panel(world.bo))
