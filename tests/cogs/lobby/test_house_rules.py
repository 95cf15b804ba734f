"""The house rules, as they are chosen and shown in Discord."""

from types import SimpleNamespace

import pytest

from bot.games.golf import GolfOptions
from cogs.stats.screens import leaderboard
from tests.support.world import labels, refusal, text


async def test_a_limit_with_no_holes_makes_them_18(world):
    await world.slash(world.ann, "golf start", play_to=60, jokers=True, joker_value=-2)
    assert "6 cards · 18 holes · to 60 · jokers · jokers at −2" in text(world.table_message)


async def test_the_form_sets_and_unsets_numbers_and_keeps_holes_that_were_chosen(world):
    await world.slash(world.ann, "golf start", holes=5)
    await world.under_more(world.ann, "Change rules")
    await world.set_rules(world.ann, play_to=100, two_value=-2)
    assert world.table.options == GolfOptions(holes=5, play_to=100, two_value=-2)
    await world.set_rules(world.ann, play_to=None)
    assert world.table.options.play_to is None


async def test_a_clash_is_refused_by_name_and_changes_nothing(world):
    answer = await world.slash(world.ann, "palace start", preset="pub rules", invisible_on="8")
    assert "Skip card and Invisible card both give a power to 8s" in refusal(answer)
    await world.slash(world.ann, "palace start", skip_on="J")
    await world.under_more(world.ann, "Change rules")
    await world.set_rules(world.ann, reverse_on="J")
    assert "both give a power to jacks" in text(world.panel(world.ann))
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


@pytest.mark.parametrize("shown", [0, 20, 39])
def test_the_menu_of_scorings_holds_25_around_the_one_shown(shown):
    scorings = tuple(map(str, range(40)))
    ranking = SimpleNamespace(
        game="golf", by=leaderboard.AVERAGE, season=1, scorings=scorings, scoring=str(shown)
    )
    choices = leaderboard._scoring_menu(ranking).choices
    assert len(choices) == 25 and sum(each.chosen for each in choices) == 1
