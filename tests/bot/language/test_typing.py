"""Cards are typed in a person's own language, or in English."""

import pytest

from bot.games import IllegalMove, Rank, game_type
from bot.games.cards import RANKS
from bot.games.errors import AmbiguousMove
from bot.games.typed_words import vocabulary_of
from bot.language.catalogues import voice_of
from tests.bot.games.palace.positions import PLAIN, position
from tests.bot.language.catalogues import LANGUAGES, write


def readings(language, text, game="palace"):
    vocabulary = vocabulary_of(voice_of(language))
    return [str(move) for move in game_type(game).readings(text, vocabulary)]


@pytest.mark.parametrize(
    ("language", "typed", "meant"),
    [
        ("de", "play Dame", "play Q"),
        ("de", "play zwei Könige", "play K K"),
        ("de", "play Herz Bube und Pik Bube", "play J J"),
        ("de", "play d d", "play Q Q"),
        ("de", "play konig", "play K"),
        ("de", "swap B, D", "swap J Q"),
        ("es", "play rey", "play K"),
        ("es", "play as", "play A"),
        ("es", "play dos reyes", "play K K"),
        ("es", "play siete de corazones", "play 7"),
        ("fr", "play valet", "play J"),
        ("fr", "play R et R", "play K K"),
        ("fr", "pickup dame", "pickup Q"),
        ("pt_BR", "play ás", "play A"),
        ("pt_BR", "play tres damas", "play Q Q Q"),
        ("ru", "play туз", "play A"),
        ("ru", "play Т", "play A"),
        ("ru", "play две дамы", "play Q Q"),
        ("ru", "play семерка", "play 7"),
    ],
)
def test_cards_in_a_persons_own_words(language, typed, meant):
    assert readings(language, typed) == [meant]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_word_every_letter_and_all_english_names_one_card(language):
    voice = voice_of(language)
    words = [
        *vocabulary_of(voice).names.items(),
        *((word, rank) for rank in Rank for word in (str(rank), rank.name, voice.say(rank))),
    ]
    assert [w for w, rank in words if readings(language, f"play {w}") != [f"play {rank}"]] == []
    for rank in RANKS:
        assert readings(language, f"play {rank} {rank}") == [f"play {rank} {rank}"]
    assert readings(language, "play two kings") == ["play K K"]


def test_golfs_piles_and_positions():
    assert readings("de", "draw Ablage", "golf") == ["draw discard"]
    assert readings("de", "draw stock", "golf") == ["draw stock"]
    assert readings("de", "flip 1 und 4", "golf") == ["flip 1 4"]


def test_a_latin_t_may_be_a_ten_or_a_russian_ace_and_is_refused():
    with pytest.raises(IllegalMove, match="`T` is one card in your language and another"):
        readings("ru", "play T")


def test_a_d_that_may_be_diamonds_or_a_queen_is_asked_about():
    german = vocabulary_of(voice_of("de"))
    assert str(position("7 Q Q", PLAIN).meant_move(0, "play 7d", german)) == "play 7"
    with pytest.raises(AmbiguousMove):
        position("7 Q Q", PLAIN).meant_move(0, "play Qd", german)


def test_a_letter_of_the_notation_that_is_another_card_gives_way_to_its_name(folder):
    write(folder, "lt", ("term", "Q", "K"), ("term", "K", "R"))
    with pytest.raises(IllegalMove, match="`K` is one card"):
        readings("lt", "play K")
    offered = vocabulary_of(voice_of("lt")).unambiguous("K K")
    assert readings("lt", f"play {offered}") == ["play K K"]
