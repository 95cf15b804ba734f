from bot.games import game_type
from bot.tables import Pace
from cogs.lobby.screens.rules_editor import with_preset
from tests.support.world import labels, menu, moves, refusal, text


def names(world):
    return [seat.name for seat in world.table.seats]


async def test_two_people_of_one_name_are_told_apart_from_the_lobby_to_the_turn_line(world):
    twin = world.person("Ann")
    await world.slash(world.ann, "palace start")
    await world.slash(twin, "join")
    assert [seat.person.username for seat in world.table.seats] == [
        world.ann.user.name,
        twin.user.name,
    ]
    assert "Ann 1" in text(world.table_message) and "Ann 2" in text(world.table_message)
    await world.slash(world.ann, "deal")
    await world.wait(2)
    assert "**Ann 1** and **Ann 2**" in text(world.table_message)


async def test_seats_follow_the_order_of_joining_and_the_deal_fills_every_panel(world):
    await world.slash(world.ann, "golf start")
    await world.tap(world.cy, "Join")
    await world.under_more(world.ann, "Add computer")
    await world.tap(world.bo, "Join")
    assert names(world) == ["Ann", "Cy", "Birdie", "Bo"]
    assert "Seats: 4 of 12" in text(world.table_message)
    lobby = world.table_message.id
    await world.tap(world.ann, "Deal")
    assert [message.id for message in world.public()] == [lobby]
    assert all(len(moves(world.panel(person))) == 6 for person in (world.ann, world.bo, world.cy))


async def test_three_holes_take_one_tap_and_shorten_the_estimate(world):
    await world.slash(world.ann, "golf start")
    assert "about 15 min" in text(world.table_message)
    await world.under_more(world.ann, "Just 3 holes")
    assert world.table.options.holes == 3
    assert "about 4 min" in text(world.table_message)
    assert "Just 3 holes" not in labels(world.panel(world.ann))


async def test_the_host_changes_the_rules_and_removes_people(world):
    async def choose(part, *values):
        editor = world.panel(world.ann)
        await world.ann.select(editor, values, custom_id=menu(editor, part))

    await world.slash(world.ann, "golf start", computers=1)
    await world.tap(world.bo, "Join")
    await world.under_more(world.ann, "Change rules")
    await world.set_rules(world.ann, cards=8, jokers=True, last_turn=True)
    await world.set_rules(world.ann, last_turn=False)
    await choose("pace", "slow")
    await world.tap_on_panel(world.ann, "Back")
    await choose("level", "easy")
    await world.tap_on_panel(world.ann, "People")
    await choose("remove", str(world.bo.id))
    await world.restart()
    table = world.table
    assert (table.options.cards, table.options.jokers, table.options.last_turn) == (8, True, False)
    assert (table.pace, table.seats[1].level, names(world)) == (
        Pace.SLOW,
        "easy",
        ["Ann", "Birdie"],
    )
    assert "8 cards" in text(world.table_message)


async def test_the_rules_and_their_menus_take_the_panels_place_until_the_deal(world):
    await world.slash(world.ann, "golf start", computers=1)
    await world.under_more(world.ann, "How to play")
    await world.under_more(world.ann, "Change rules")
    await world.tap(world.ann, "Deal")
    assert [len(moves(message)) for message in world.private(world.ann)] == [6]


async def test_an_option_changes_a_preset(world):
    await world.slash(world.ann, "palace start", preset="pub rules", low_on="9")
    options = world.table.options
    shown = options.form_values()
    assert (shown["skip_on"], shown["picker_leads"], shown["low_on"]) == ("8", False, "9")


async def test_packs_rise_with_the_players(world):
    table = await world.deal("golf", packs=1, computers=3)
    assert table.game.view(None).packs == 2


async def test_the_hosts_role_passes_on_and_an_empty_lobby_closes(world):
    await world.slash(world.ann, "golf start", computers=1)
    await world.tap(world.bo, "Join")
    await world.under_more(world.ann, "Leave")
    assert "Bo · host" in text(world.table_message)
    await world.under_more(world.bo, "Leave")
    assert world.table is None
    assert "closed" in text(world.table_message)
    assert labels(world.table_message) == []


async def test_when_the_host_vanishes_another_can_deal(world):
    await world.slash(world.ann, "golf start")
    await world.wait(125)
    await world.tap(world.bo, "Join")
    await world.tap(world.bo, "Deal")
    assert world.table.is_dealt


async def test_a_lobby_closes_after_fifteen_idle_minutes(world):
    await world.slash(world.ann, "golf start")
    await world.wait(10 * 60)
    await world.tap(world.bo, "Join")
    await world.wait(14 * 60)
    assert world.table
    await world.wait(61)
    assert world.table is None
    assert "idle" in text(world.table_message)


async def test_a_rematch_calls_the_others_and_moves_the_lead_on(world):
    await world.deal("golf", (world.ann, world.bo, world.cy), holes=1, cards=4, computers=1)
    await world.play_out()
    result = world.table_message
    await world.restart()
    assert "who was dealt in" in refusal(await world.tap(world.mod, "Rematch"))
    await world.tap(world.cy, "Rematch")
    assert {user.id for user in world.table_message.mentions} == {world.ann.id, world.bo.id}
    await world.tap(world.ann, "Rematch", result)
    await world.tap(world.cy, "Deal")
    assert "Bo hasn't joined" in text(world.panel(world.cy)) and not world.table.is_dealt
    await world.tap(world.cy, "Deal without them", world.panel(world.cy))
    assert names(world) == ["Birdie", "Cy", "Ann"]
    assert world.table.options.cards == 4
    assert "the result" in text(world.public()[0])


async def test_rematch_joins_no_lobby_but_its_own(world):
    await world.deal("golf", holes=1, cards=4)
    await world.play_out()
    result = world.table_message
    await world.slash(world.cy, "golf start", holes=18)
    assert "already has a table" in refusal(await world.tap(world.ann, "Rematch", result))
    assert names(world) == ["Cy"]


async def test_a_moderator_changes_a_lobby_without_sitting_down(world):
    await world.slash(world.ann, "golf start", pace="relaxed")
    editor = (await world.under_more(world.mod, "Change rules")).response
    await world.mod.select(editor, ["slow"], custom_id=menu(editor, "pace"))
    assert world.table.pace is Pace.SLOW and names(world) == ["Ann"]


def test_a_preset_keeps_the_size_of_the_game_and_no_other_rule():
    golf, palace = game_type("golf").options_type, game_type("palace").options_type
    before = golf(cards=9, holes=3, packs=2, jokers=True, out_penalty=20)
    after = golf(cards=9, holes=3, packs=2, knock=True)
    assert with_preset(before, "preset", ["knock"], {}) == after
    assert with_preset(golf(**golf.presets["to 100"]), "preset", ["usual"], {}) == golf()
    assert with_preset(palace(skip_on="J"), "preset", ["usual"], {}) == palace()


async def test_a_game_that_is_shorter_already_is_not_offered_three_holes(world):
    await world.slash(world.ann, "golf start", holes=2)
    await world.tap(world.ann, "More")
    offered = labels(world.panel(world.ann))
    assert "Change rules" in offered and "Just 3 holes" not in offered
