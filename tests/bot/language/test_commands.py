"""Commands, options and choices in each language, and when they are synced."""

import discord
import pytest

from bot.language.catalogues import language_of, voice_of
from cogs.core.command_names import fits_discord, translate_text
from tests.bot.language.catalogues import LANGUAGES, forget, write
from tests.support.pseudo_language import Pseudo

_LONGEST_COMMAND = 8000
"""Of all its names, descriptions and values, each in the language in which it is longest."""


def syncs(world):
    requests = world.env.http_requests
    return [each.json for each in requests if each.method == "PUT" and "/commands" in each.path]


def walk(part):
    yield part
    for inner in (*part.get("options", ()), *part.get("choices", ())):
        yield from walk(inner)


def named(parts, *path):
    found = next(each for each in parts if each["name"] == path[0])
    return named(found.get("options") or found["choices"], *path[1:]) if path[1:] else found


def in_english(part):
    if isinstance(part, dict):
        return {k: in_english(v) for k, v in part.items() if not k.endswith("_localizations")}
    return list(map(in_english, part)) if isinstance(part, list) else part


async def asked_of_the_translator(world):
    class Noting(discord.app_commands.Translator):
        async def translate(self, string, locale, context):
            asked.add((string.message, context.location))

    asked, tree = set(), world.bot.tree
    for command in tree.get_commands():
        await command.get_translated_payload(tree, Noting())
    return asked


async def test_every_name_and_description_is_in_the_template(world):
    voice, asked = Pseudo(), await asked_of_the_translator(world)
    assert len(asked) > 150
    left = {text for text, where in asked if translate_text(voice, text, where) == text}
    assert {text for text in left if not text.lstrip("-").isdecimal()} == set()


async def test_no_translation_is_over_discords_limits(world):
    asked = await asked_of_the_translator(world)
    said = [
        (translate_text(voice_of(name), *each), each[1]) for name in LANGUAGES for each in asked
    ]
    assert [text for text, where in said if not fits_discord(text, where)] == []

    for command in syncs(world)[-1]:
        longest = [
            max(map(len, [str(part[key]), *part.get(f"{key}_localizations", {}).values()]))
            for part in walk(command)
            for key in ("name", "description", "value")
            if key in part
        ]
        assert sum(longest) <= _LONGEST_COMMAND, command["name"]


async def test_no_name_is_also_that_of_its_neighbour_in_that_language_or_english(world):
    locales = [each.value for each in discord.Locale if language_of(each.value)]
    everything = {"options": syncs(world)[-1]}
    clashes = []
    for row in (part.get("options") or part.get("choices", ()) for part in walk(everything)):
        for locale in locales:
            names = [
                name
                for each in row
                for name in {each["name"], each.get("name_localizations", {}).get(locale)} - {None}
            ]
            clashes += [(locale, name) for name in set(names) if names.count(name) > 1]
    assert clashes == []


async def test_a_new_catalogue_is_synced_and_the_english_stays(world, folder):
    write(
        folder,
        "es",
        ("command", "start", "empezar"),
        ("option", "level", "nivel"),
        ("choice", "hard", "difícil"),
        (None, "How well the computers play", "Cómo juegan"),
        (None, "Open a table of {game} in this channel", "Abrir {game}"),
        ("option", "pace", "No Name"),
        (None, "Draw a card", "a" * 101),
    )
    await world.restart()
    sent, tree = syncs(world)[-1], world.bot.tree

    def spanish(text):
        return {"es-ES": text, "es-419": text}

    start = named(sent, "golf", "start")
    assert start["name_localizations"] == spanish("empezar")
    assert start["description_localizations"] == spanish("Abrir Golf")
    level = named(start["options"], "level")
    assert level["name_localizations"] == spanish("nivel")
    assert level["description_localizations"] == spanish("Cómo juegan")
    assert named(level["choices"], "hard")["name_localizations"] == spanish("difícil")
    # Discord would refuse these two, and all the commands with them.
    assert not named(start["options"], "pace").get("name_localizations")
    assert not named(sent, "move").get("description_localizations")
    assert in_english(sent) == [each.to_dict(tree) for each in tree.get_commands()]


@pytest.mark.parametrize(("word", "more_syncs"), [("hilfe", 0), ("anleitung", 1)])
async def test_only_a_changed_translation_is_synced_again(world, folder, word, more_syncs):
    write(folder, "de", ("command", "help", "hilfe"))
    await world.restart()
    before, file = len(syncs(world)), folder / "de.po"
    file.write_bytes(file.read_bytes().replace(b"hilfe", word.encode()))
    forget()
    await world.restart()
    assert len(syncs(world)) - before == more_syncs
    assert named(syncs(world)[-1], "help")["name_localizations"] == {"de": word}
    # A start with nothing to sync reads no catalogue.
    assert voice_of.cache_info().currsize == more_syncs
