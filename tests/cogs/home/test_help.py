import re
from random import Random

from bot import client
from bot.computer import coach
from bot.tables import Stakes
from bot.tables.steps import play
from tests.support.world import refusal, text


async def test_help_and_rules_are_private_and_about_this_table(world):
    assert "`/golf start`" in refusal(await world.slash(world.ann, "help"))
    choice = (await world.slash(world.ann, "rules")).response
    assert "joker" not in refusal(await world.tap(world.ann, "Rules of Golf", choice)).lower()
    await world.slash(world.ann, "golf start", jokers=True, pace="relaxed")
    assert "jokers" in refusal(await world.slash(world.bo, "help"))
    rules = refusal(await world.slash(world.bo, "rules"))
    for label in ("All rules", "More"):
        rules += refusal(await world.tap_on_panel(world.bo, label))
    assert "joker" in rules.lower() and "5 min a turn" in rules


async def test_help_lists_no_command_of_a_feature_that_is_not_loaded(world, monkeypatch):
    kept = [each for each in client.FEATURES if each not in ("daily", "tournament")]
    monkeypatch.setattr(client, "FEATURES", kept)
    await world.restart()
    listed = set(re.findall("`/([a-z-]+)", refusal(await world.slash(world.ann, "help"))))
    assert "hand" in listed and listed <= {each.name for each in world.bot.tree.get_commands()}


async def test_a_hint_is_hards_move_and_takes_the_game_off_the_record(world):
    await world.deal("golf", [world.ann], computers=1, holes=1)
    await world.take_turn()
    table = world.table
    expected = coach.hint(table.game.view(0), Random(play.computer_seed(table, 0)))
    assert expected.reason in refusal(await world.hint(world.ann))
    await world.restart()
    assert world.table.terms.stakes is Stakes.HELPED
    assert world.table.move_count == table.move_count
    await world.play_out()
    assert "hint" in text(world.table_message)


async def test_there_are_no_hints_once_another_person_has_taken_part(world):
    await world.deal("golf")
    await world.slash(world.bo, "hand")
    await world.confirm(world.bo, "leave")
    assert "against computers alone" in refusal(await world.slash(world.ann, "hint"))
    assert world.table.terms.stakes is Stakes.RATED
