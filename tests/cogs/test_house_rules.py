"""The house rules, as they are chosen and shown in Discord."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from bot.games import GAMES, game_type
from bot.games.golf import GolfOptions
from cogs.screens import leaderboard, rules_editor
from tests.harness import labels, menu, refusal, text


async def pick(world, part, *values):
    panel = world.panel(world.ann)
    return await world.ann.select(panel, values, custom_id=menu(panel, part))


async def test_a_limit_with_no_holes_makes_them_18(world):
    await world.slash(world.ann, "golf start", play_to=60, jokers=True, joker_value=-2)
    assert "6 cards · 18 holes · to 60 · jokers · jokers at −2" in text(world.board)


async def test_the_menus_set_and_unset_numbers_and_keep_holes_that_were_chosen(world):
    await world.slash(world.ann, "golf start", holes=5)
    await world.tap(world.ann, "Change rules")
    await pick(world, "play_to", "100")
    await pick(world, "two_value", "-2")
    assert world.table.options == GolfOptions(holes=5, play_to=100, two_value=-2)
    await pick(world, "play_to", "usual")
    assert world.table.options.play_to is None


async def test_a_clash_is_refused_by_name_and_changes_nothing(world):
    answer = await world.slash(world.ann, "palace start", preset="pub rules", invisible_on="8")
    assert "`invisible_threes`" in refusal(answer) and "`invisible_on`" in refusal(answer)
    await world.slash(world.ann, "palace start", skip_on="J")
    await world.tap(world.ann, "Change rules")
    assert "both give a power to jacks" in refusal(await pick(world, "reverse_on", "J"))
    assert "`skip_on`" in refusal(await world.tap(world.ann, "Pub rules"))
    assert (world.table.options.skip_on, world.table.options.reverse_on) == ("J", None)


async def test_a_knock_with_six_cards_is_a_button_and_its_penalty_is_told(world):
    await world.deal("golf", holes=1, knock=True, out_penalty=20)
    await world.take_turn()
    assert "Knock" in labels(world.panel(world.ann))
    assert "it costs 20 if anyone is lower" in text(world.panel(world.ann))
    await world.tap(world.ann, "Knock", world.panel(world.ann))
    assert "knocked: the others have one last turn" in text(world.panel(world.bo))


async def test_a_game_with_jokers_and_moved_powers_outlives_a_restart(world):
    table = await world.deal("palace", jokers=True, preset="family rules")
    await world.take_turn()
    before = world.table.game.view(0)
    await world.restart()
    assert world.table.game.view(0) == before
    assert (table.options.invisible_on, table.options.jokers) == ("8", True)


@pytest.mark.parametrize("name", GAMES)
def test_no_menu_has_more_than_25_choices_and_each_shows_what_is_in_force(name):
    options = game_type(name).options_type()
    for option in options.declared():
        for value in option.choices:
            menus = rules_editor.option_menus(replace(options, **{option.name: value}), str)
            (own,) = [each for each in menus if each.tap == option.name]
            assert len(own.choices) <= 25
            assert [each.value for each in own.choices if each.chosen] == [str(value)]


@pytest.mark.parametrize("shown", [0, 20, 39])
def test_the_menu_of_scorings_holds_25_around_the_one_shown(shown):
    scorings = tuple(map(str, range(40)))
    board = SimpleNamespace(
        game="golf", by=leaderboard.AVERAGE, season=1, scorings=scorings, scoring=str(shown)
    )
    choices = leaderboard._scoring_menu(board).choices
    assert len(choices) == 25 and sum(each.chosen for each in choices) == 1
