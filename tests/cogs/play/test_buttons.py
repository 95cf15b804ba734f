import pytest

from bot.games import new_game
from bot.games.cards import packs
from cogs.play.screens.game import game_screen
from cogs.play.screens.result import result_screen
from tests.support.world import buttons, components, labels, moves, text


async def test_golfs_buttons_are_the_layout_in_its_shape(world):
    await world.deal("golf", cards=9)
    rows = [c.children for c in components(world.panel(world.ann)) if c.type.name == "action_row"]
    assert [[b.label[0] for b in row] for row in rows[:3]] == [[*"123"], [*"456"], [*"789"]]


async def test_a_first_panel_says_what_to_do_and_later_ones_do_not(world):
    await world.deal("golf")
    assert "Lowest score wins" in text(world.panel(world.ann))
    await world.take_turn()
    assert "Lowest score wins" not in text(world.panel(world.ann))


async def test_a_picked_card_can_be_put_back_and_outlasts_the_others_moves(world):
    await world.deal("golf")
    for label in ("1", "✓", "2"):
        await world.tap(world.ann, label, world.panel(world.ann))
    await world.slash(world.bo, "move", move="flip 1 2")
    await world.tap(world.ann, "6", world.panel(world.ann))
    assert str(world.table.game.view(None).events[-1].move) == "flip 2 6"


async def test_in_an_opening_one_players_move_does_not_outdate_anothers_buttons(world):
    await world.deal("palace")
    await world.tap_a_move(world.bo, lambda offered: offered[0])
    swap = next(b.custom_id for b in moves(world.panel(world.bo)) if ":swap " in b.custom_id)
    await world.tap(world.ann, "Ready", world.panel(world.ann))
    await world.tap_outdated(world.bo, swap, world.panel(world.bo))
    assert world.table.move_count == 2


@pytest.mark.parametrize("game", ["golf", "palace"])
async def test_a_double_tap_makes_one_move_and_gets_the_fresh_panel(world, game):
    await world.deal(game)
    await world.take_turn()
    panel, moment = world.panel(world.ann), world.table.move_count
    for _ in range(2):
        answer = await world.tap_outdated(world.ann, moves(panel)[0].custom_id, panel)
    assert world.table.move_count == moment + 1
    assert "out of date" in text(answer)
    assert len(world.private(world.ann)) == 1


async def test_a_button_from_an_earlier_turn_makes_no_move_although_it_would_be_legal(world):
    await world.deal("golf")
    await world.take_turn()
    draw = next(b for b in buttons(world.panel(world.ann)) if b.label == "Draw").custom_id
    await world.take_turn()
    await world.take_turn()
    moment = world.table.move_count
    answer = await world.tap_outdated(world.ann, draw, world.table_message)
    assert world.table.move_count == moment
    assert "Draw" in labels(answer.response)


async def test_a_waiting_panel_is_sent_again_only_when_it_changes(world):
    await world.deal("golf", (world.ann, world.bo, world.cy))
    await world.take_turn()
    token = world.bot.displays._of(world.table)._panels[world.cy.id]._sent.token
    since = len(world.calls())

    def refreshes():
        return sum(token.webhook.token in path for _, path in world.calls(since))

    await world.take_turn()
    assert refreshes() == 0
    await world.take_turn()
    assert refreshes() == 1
    assert "Draw" in labels(world.panel(world.cy))


@pytest.mark.parametrize("restart", [False, True], ids=["after 15 minutes", "after a restart"])
async def test_an_old_button_still_works(world, restart):
    await world.deal("golf", pace="slow")
    await world.take_turn()
    await (world.restart() if restart else world.wait(20 * 60))
    await world.tap(world.ann, "Draw", world.panel(world.ann))
    assert world.table.game.view(0).drawn
    await world.tap_a_move(world.ann)
    assert "**Bo** to play" in text(world.table_message)
    assert "Draw" in labels((await world.tap(world.bo, "My cards")).response)


async def test_four_card_golf_does_not_show_the_cards_again(world):
    await world.deal("golf", cards=4)
    peeked = [str(card) for card in world.table.game.view(0).layouts[0][2:]]
    assert all(card in text(world.panel(world.ann)) for card in peeked)
    await world.take_turn()
    panel = world.panel(world.ann)
    shown = text(panel) + str([button.label for button in buttons(panel, enabled=False)])
    assert not any(card in shown for card in peeked)


async def test_the_scorecard_stays_readable_while_the_next_hole_is_played(world):
    await world.deal("golf", holes=2)
    while not world.table.game.rounds:
        await world.take_turn()
    await world.take_turn()
    hole = world.table.game.view(None).last_hole
    details = text(await world.tap(world.cy, "Details"))
    scorecard = text(await world.tap_on_panel(world.cy, "Scorecard"))
    assert all(str(score) in scorecard for score in hole.scores)
    assert all(str(card) in details for layout in hole.layouts for card in layout)


async def long_named_table(world, game, seats, **options):
    """A table of people whose names need the most escaping."""
    people = [world.person(f"{'*_' * 15}{seat:02}") for seat in range(seats)]
    await world.deal(game, people, **options)
    return people


@pytest.mark.parametrize("size", [21, 40, 80])
async def test_every_legal_move_of_a_huge_palace_hand_can_be_reached(world, size):
    people = await long_named_table(world, "palace", 10, free_pickup=True)
    for person in people:
        await world.slash(person, "move", move="ready")
    game = world.table.game.copy()
    game._pile = [packs(1)[1]]
    game._unseen[0] = packs(2)[-size:]
    world.rig(game)
    await world.slash(people[0], "table")
    await world.slash(people[0], "hand")

    reached = set()
    for button in moves(world.panel(people[0])):
        found = [button]
        if button.custom_id.startswith("ts:pick:"):
            found = moves(
                (await world.tap(people[0], button.label, world.panel(people[0]))).response
            )
            await world.tap(people[0], "Back", world.panel(people[0]))
        reached |= {b.custom_id.split(":")[4] for b in found if b.custom_id.startswith("ts:move:")}
    assert reached == {str(move) for move in game.legal_moves(0)}
    assert len(reached) == size + 2
    offered = await people[0].autocomplete(world.channel, "move", "move", "")
    assert len(offered) <= 25
    assert {f"play {card.rank}" for card in game.view(0).hand} <= {c["value"] for c in offered}


async def test_twelve_at_nine_card_golf_over_eighteen_holes_stay_inside_the_limits(world):
    people = await long_named_table(world, "golf", 12, cards=9, holes=18, forced_flip=True)
    game = new_game("golf", 12, "long", world.table.options.as_dict())

    def play_until(reached):
        while not reached():
            seat = game.to_act[0]
            game.play(seat, game.legal_moves(seat)[-1 if game.view(seat).drawn else 0])

    play_until(
        lambda: len(game.rounds) == 17 and game.view(None).turns > 50 and game.view(None).drawn_from
    )
    world.rig(game.copy())
    for command in ("table", "hand"):
        await world.slash(people[game.to_act[0]], command)
    details = text(await world.tap(world.cy, "Details"))
    assert "hole 18 of 18" in details and len(details) <= 4000
    assert size(game_screen(world.table, pictured=False)) <= 4000

    play_until(lambda: game.over)
    for person in people:
        await world.slash(person, "hand")
    table_id = world.table.id
    world.rig(game)
    ended = []
    world.bot.tables.on_change.append(ended.append)
    await world.confirm(people[0], "leave")
    assert "the result" in text(world.table_message) and ended[0].id == table_id
    assert size(result_screen(ended[0], pictured=False)) <= 4000


def size(screen):
    return sum(len(b.encode("utf-16-le")) // 2 for b in screen.blocks if isinstance(b, str))


@pytest.mark.parametrize("name", ["@everyone", "<@1> **x** `y`", "[a](https://example.com)"])
async def test_a_nickname_is_plain_text_and_pings_nobody(world, name):
    await world.deal("golf", (world.person(name), world.bo), holes=1, cards=4)
    await world.slash(world.bo, "hand")
    await world.wait(61)
    await world.wait(61)
    await world.confirm(world.bo, "leave")
    asked = await world.slash(world.mod, "end")
    assert name not in text(asked)
    await world.tap(world.mod, "End it", asked.response)
    assert "the result" in text(world.table_message)
    for call in world.env.http_requests:
        body = call.json.get("data", call.json) if isinstance(call.json, dict) else {}
        if "components" in body:
            assert body["allowed_mentions"]["parse"] == []
    world.limit_uploads()
    as_text = text(await world.slash(world.bo, "table"))
    assert "the result" in as_text and name not in "".join(as_text.split("```")[::2])
    assert not world.table_message.mention_everyone
