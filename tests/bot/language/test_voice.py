"""A voice says words in its language, and shows cards in its own way."""

import pickle
from gettext import GNUTranslations
from io import BytesIO

import pytest
from babel.messages import Catalog
from babel.messages.mofile import write_mo

from bot import render
from bot.games import Rank
from bot.games.cards import JOKER
from bot.games.words import ENGLISH, both, decimal, either, labelled, ordinal, phrase, terms
from bot.language.voice import Language
from bot.render.text import ALT_TEXT_LIMIT, PHONE_COLUMNS, as_alt_text, length, lines, shown
from tests.bot.render.tables import cards, played_until, players, view_of
from tests.support.pseudo_language import Pseudo


@pytest.fixture
def language():
    def load(locale, *messages):
        catalogue = Catalog(locale.replace("-", "_"), fuzzy=False)
        for context, english, translation in messages:
            catalogue.add(english, translation, context=context)
        write_mo(compiled := BytesIO(), catalogue)
        return Language(locale, GNUTranslations(BytesIO(compiled.getvalue())))

    return load


def as_emojis(voice, cards):
    return "".join(f"<:{card.rank.name.lower()}:1>" if card else "<:back:1>" for card in cards)


def test_a_translation_may_move_its_blanks_and_the_words_stay_english(language):
    german = language(
        "de",
        (None, "{card} on {top}", "Auf {top} kommt {card}"),
        ("term", "a king", "ein König"),
        ("term", "Q", "D"),
    )
    words = phrase("{card} on {top}", card=Rank.KING.spoken, top=shown(*cards("Q♥")))
    assert german.say(words) == "Auf `D♥` kommt ein König"
    assert words == ENGLISH.say(words) == "a king on `Q♥`"
    assert german.say(pickle.loads(pickle.dumps(words))) == german.say(words)


def test_plurals_and_lists_follow_the_language(language):
    forms = ("{count} karta", "{count} karty", "{count} kart")
    polish = language("pl", ("term", ("{count} card", "{count} cards"), forms))
    counts = [terms("{count} card", "{count} cards", count) for count in (1, 22, 5)]
    assert polish.say(both(counts)) == "1 karta, 22 karty i 5 kart"
    assert polish.say(either([1, 2])) == "1 lub 2"


def test_decimals_and_colons_follow_the_language(language):
    words = labelled("Ann", decimal(-2.5, 2))
    assert words == "Ann: −2.50"
    assert language("de").say(words) == "Ann: −2,50"
    assert language("fr").say(words) == "Ann\N{NO-BREAK SPACE}: −2,50"


def test_ordinals_follow_the_language(language):
    french = language(
        "fr",
        ("ordinal: one", "{number}st", "{number}er"),
        ("ordinal: other", "{number}th", "{number}e"),
    )
    assert [french.say(ordinal(number)) for number in (1, 2, 21)] == ["1er", "2e", "21e"]


def test_what_a_catalogue_lacks_is_said_in_english(language):
    words = lines(Rank.ACE.spoken, terms("{count} card", "{count} cards", 0), ordinal(2))
    assert language("pt-BR").say(words) == "an ace\n0 cards\n2nd"
    assert language("ja").say(words) == words
    assert language("en-US").say(both([1, 2, 3])) == "1, 2 and 3"


@pytest.mark.parametrize("wrong", ["{nom} gagne", "{name gagne", "{name.title}", "{name:d}", "{}"])
def test_a_translation_whose_blanks_are_wrong_is_said_in_english(language, wrong):
    french = language(
        "fr",
        (None, "{name} wins", wrong),
        ("term", ("{count} card", "{count} cards"), (wrong, wrong)),
    )
    assert french.say(phrase("{name} wins", name="Ann")) == "Ann wins"
    assert french.say(terms("{count} card", "{count} cards", 2)) == "2 cards"


def test_braces_in_a_name_stay_text():
    assert "**{name}**" in Pseudo().say(
        render.details(view_of("golf"), [render.Player("{name}"), *players(1)])
    )


@pytest.mark.parametrize("make", [lambda: ENGLISH, Pseudo])
def test_any_language_can_show_cards_another_way_but_never_in_alt_text(make):
    voice = make()
    emojis = voice.showing(as_emojis)
    view = view_of("palace", pile=cards("K♠ K♥"))
    table = render.table_text(view, players(2))
    assert "<:king:1><:king:1>" in emojis.say(table)
    assert "<:" not in voice.say(table)
    alt_text = render.alt_text(view, players(2))
    assert emojis.say(alt_text) == voice.say(alt_text)


def test_alt_text_is_cut_to_its_limit_in_the_language_that_says_it(language):
    wordy = language("fr", (None, "One.", "Un" + "e" * 500 + "."))
    alt_text = as_alt_text([phrase("One.")] * 3)
    assert alt_text == "One. One. One."
    assert length(wordy.say(alt_text)) <= ALT_TEXT_LIMIT
    assert wordy.say(alt_text).endswith("e. Details has the rest.")


def test_the_scorecard_keeps_its_columns_in_a_language_with_longer_words(language):
    wordy = language("de", ("term", "Total", "Insgesamt"), ("term", "Hole", "Spielbahn"))
    view = played_until(lambda view: len(view.holes) == 4, "golf", 2).view(None)
    text = wordy.say(render.result_text(view, players(2), pictured=True))
    bands = [band.splitlines() for band in text.strip("`\n").split("\n\n")]
    assert bands[-1][0].split() == ["Spielbahn", "3", "4", "Insgesamt"]
    assert all(len(row) == len(band[0]) <= PHONE_COLUMNS for band in bands for row in band)


def test_pictures_in_two_languages_share_no_lettering():
    view = view_of("golf", discards=(JOKER,))
    english = render.picture(view, players(2))
    assert render.picture(view, players(2), Pseudo()) != english
    assert render.picture(view, players(2)) == english
