"""What must hold of every translation, and how a catalogue is found and read."""

import re
from string import Formatter

import discord
import pytest

from bot import render
from bot.games.words import ENGLISH, phrase, terms
from bot.language.catalogues import language_of, languages, voice_of
from cogs.core.messages.form import Form, TextInput
from cogs.core.messages.screen import Button, Choice, Notice, Picture, Screen, Select
from cogs.settings.taps import ShowSettings
from tests.bot.language import tour
from tests.bot.language.catalogues import LANGUAGES, forms, read, write
from tests.support.listener import as_sent
from tests.support.text_limits import too_long

each_language = pytest.mark.parametrize("language", LANGUAGES)


def blanks(text):
    return {blank[1:] for blank in Formatter().parse(text) if blank[1] is not None}


def translations(language):
    """Each form of each message, with its English."""
    for message in read(language):
        for text in forms(message.string) if message.id else ():
            yield message, forms(message.id)[-1], text


@each_language
def test_a_translation_has_the_blanks_of_its_english(language):
    def differ(message, english, text):
        # "One card" may do without its number.
        optional = {("count", "", None)} if message.pluralizable else set()
        return blanks(english) - optional != blanks(text) - optional

    assert [each[1:] for each in translations(language) if each[2] and differ(*each)] == []


@each_language
def test_a_translation_keeps_its_commands_paragraphs_and_markdown(language):
    def shape(text):
        """Pages of rules are turned at the same paragraphs in every language."""
        commands = sorted(re.findall(r"`/[^`]*`", text))
        return commands, text.count("\n\n"), text.count("**") % 2, text.count("`") % 2

    assert [(en, t) for _, en, t in translations(language) if t and shape(t) != shape(en)] == []


@each_language
def test_a_counted_message_has_all_its_forms(language):
    catalogue = read(language)
    counted = [each for each in catalogue if each.pluralizable]
    assert counted
    assert [each.id for each in counted if len(each.string) != catalogue.num_plurals] == []


@each_language
def test_a_catalogue_says_how_it_was_made(language):
    assert re.search(r"\bmade\b", read(language).header_comment)


@each_language
def test_rare_texts_are_within_discords_limits(language):
    voice = voice_of(language)
    for view in tour.rare_views():
        if view.seat is None:
            seated = tour.seated(view.players)
            picture = Picture("table.png", b"", render.alt_text(view, seated))
            screen = Screen.of(picture, render.table_text(view, seated))
            assert list(too_long(as_sent(screen, voice))) == []


@pytest.mark.parametrize(
    "message",
    [
        lambda extra: Notice("a" * (2000 + extra)),
        lambda extra: Screen.of("a" * 2000, "a" * (2000 + extra)),
        lambda extra: Screen.of((Button("a" * (80 + extra), ShowSettings()),)),
        lambda extra: Screen.of(Picture("a.png", b"", "a" * (1024 + extra))),
        lambda extra: Screen.of(Select(ShowSettings(), "a", (Choice("a" * (100 + extra), "a"),))),
        lambda extra: Form("a" * (45 + extra), ShowSettings(), ()),
        lambda extra: Form("a", ShowSettings(), (TextInput("a", "a" * (45 + extra), 9),)),
    ],
)
def test_one_character_over_a_limit_is_caught(message):
    assert [len(list(too_long(as_sent(message(n), ENGLISH)))) for n in (0, 1)] == [0, 1]


def test_russian_plurals():
    cards = [terms("{count} card", "{count} cards", count) for count in (1, 2, 5, 11, 21)]
    said = list(map(voice_of("ru").say, cards))
    assert said == ["1 карта", "2 карты", "5 карт", "11 карт", "21 карта"]


def test_the_russian_form_for_one_keeps_its_number_since_it_serves_for_21():
    counted = [each for each in read("ru") if each.pluralizable and "{count}" in each.id[1]]
    assert [each.id for each in counted if "{count}" not in each.string[0]] == []


def test_discords_locales_find_their_catalogues(folder):
    for language in ("de", "es", "pt_BR", "zh_CN"):
        write(folder, language)
    found = {each.value: language_of(each.value) for each in discord.Locale}
    assert {locale: language for locale, language in found.items() if language} == {
        "de": "de",
        "es-ES": "es",
        "es-419": "es",
        "pt-BR": "pt_BR",
        "zh-CN": "zh_CN",
    }


def test_a_catalogue_that_cannot_be_used_is_named_and_english_stands_in(folder, caplog):
    (folder / "pl.po").write_bytes(b'msgid "Deal"\nnonsense\n')
    (folder / "Polish.po").touch()
    assert languages() == ("pl",)
    assert voice_of("pl").say(phrase("Deal")) == "Deal"
    assert [each.getMessage().split()[0] for each in caplog.records] == ["Polish.po", "pl.po"]
