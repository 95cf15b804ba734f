"""/move, and the moves that it offers."""

from random import Random

import pytest
from discord import app_commands

from bot.computer import choose_move
from bot.games import GAMES, new_game
from bot.games.typed_words import vocabulary_of
from bot.language.catalogues import languages, voice_of
from cogs.play.move_choices import MoveChoices
from tests.bot.games.golf import positions as golf
from tests.bot.games.palace.positions import PLAIN, position
from tests.bot.games.text import play
from tests.bot.language.tour import random_game
from tests.support.world import text


def choices(game, language="en", seat=0):
    voice = voice_of(language)
    return MoveChoices(game.view(seat), voice, vocabulary_of(voice))


async def offered(world, person):
    return await person.autocomplete(world.channel, "move", "move", "")


@pytest.mark.parametrize(
    ("typed", "values"),
    [
        ("", ["play 4", "play 7", "play 7 7", "play K"]),
        ("pl", ["play 4", "play 7", "play 7 7", "play K"]),
        ("sev", ["play 7", "play 7 7"]),
        ("play 7", ["play 7", "play 7 7"]),
        ("7 7", ["play 7 7"]),
        ("two sevens", ["play 7 7"]),
        ("King", ["play K"]),
        ("9", []),
        ("7" * 500, []),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_typed_narrows_the_offer(typed, values):
    assert list(choices(position("4 7 7 K", PLAIN)).matching(typed)) == values


def test_of_too_many_openings_some_begin_with_each_position_and_typing_finds_the_rest():
    opening = choices(new_game("golf", 2, "seed", {"cards": 9}))
    values = list(opening.matching(""))
    assert len(values) == 25 and {value.split()[1] for value in values} == set("1234567")
    assert "flip 1 8 9" not in values and list(opening.matching("9 1 8")) == ["flip 1 8 9"]


def test_a_position_is_not_taken_for_the_card_in_a_label():
    drawn = choices(play(golf.position(golf.PLAIN, golf.PLAIN, stock="5 5"), "draw stock"))
    label = drawn.matching("")["discard"]
    assert label.startswith("Discard 5") and drawn.notation_of_label(label) == "discard"
    assert drawn.notation_of_label("discard 5") is None


@pytest.mark.parametrize("language", ["en", *languages()])
@pytest.mark.parametrize("name", GAMES)
def test_each_label_and_each_value_means_its_own_move(name, language):
    vocabulary = vocabulary_of(voice_of(language))
    for game, _ in zip(random_game(name, 2), range(40), strict=False):
        for seat in game.to_act[:1]:
            mine = choices(game, language, seat)
            for value, label in mine.matching("").items():
                assert mine.notation_of_label(label) == value
                assert mine.notation_of_label(value) in (None, value)
                assert str(game.meant_move(seat, value, vocabulary)) == value


async def test_only_a_player_whose_turn_it_is_is_offered_moves(world):
    assert await offered(world, world.ann) == []
    await world.deal("palace")
    await world.take_turn()
    legal = world.table.game.legal_moves(0)
    assert [each["value"] for each in await offered(world, world.ann)] == [*map(str, legal)]
    assert await offered(world, world.bo) == await offered(world, world.cy) == []


@pytest.mark.parametrize(("game", "options"), [("golf", {"holes": 1}), ("palace", {})])
async def test_a_whole_game_is_played_by_sending_the_labels_that_are_offered(world, game, options):
    await world.slash(world.ann, f"{game} start", computers=1, **options)
    await world.slash(world.ann, "deal")
    rng = Random(1)
    while table := world.table:
        move = str(choose_move(table.game.view(0), "normal", rng))
        first, *_ = await world.ann.autocomplete(world.channel, "move", "move", move)
        await world.slash(world.ann, "move", move=first["name"])
        assert not world.table or world.table.deal.moves[table.move_count].move == move
    assert "1st: " in text(world.table_message)


async def test_an_ordinary_member_sees_at_most_22_entries(world):
    entries = [
        each.qualified_name
        for each in world.bot.tree.walk_commands()
        if isinstance(each, app_commands.Command)
        if (each.root_parent or each).default_permissions is None
    ]
    assert "move" in entries and len(entries) <= 22, entries
