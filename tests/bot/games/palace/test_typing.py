"""Where a text has several readings, the legal moves decide, and doubt is a question."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.games import AmbiguousMove, IllegalMove, Rank
from bot.games.cards import RANKS
from bot.games.palace import Palace, Play, Swap
from bot.games.vocabulary import ENGLISH_WORDS, Vocabulary
from tests.bot.games.palace.positions import PLAIN, position

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)


def meant(hand, typed, pile=""):
    return str(position(hand, PLAIN, pile=pile).meant_move(0, f"play {typed}"))


@pytest.mark.parametrize(
    ("hand", "typed", "move"),
    [
        ("4 4 4 4", "4 fours", "play 4 4 4 4"),
        ("2 7 7", "2 sevens", "play 7 7"),
        ("2 2 2", "2 2", "play 2 2"),
        ("3 3 3", "3 3", "play 3 3"),
        ("3 3 3", "3 3♠", "play 3 3"),
        ("3 3", "3 3s", "play 3 3"),
        ("4 4 4", "4 four", "play 4 4"),
        ("2 7 7", "2x7", "play 7 7"),
        ("2 2 2 3", "3x2", "play 2 2 2"),
        ("2 2 2 3 3", "3 ×2", "play 3 3"),
        ("7 9", "7s", "play 7"),
    ],
)
def test_the_one_legal_reading_is_meant(hand, typed, move):
    assert meant(hand, typed) == move


@pytest.mark.parametrize(
    ("hand", "typed", "ways"),
    [
        ("4 4 4 4", "4 four", ["4 4", "4 4 4 4"]),
        ("4 4 4 4", "four 4", ["4 4", "4 4 4 4"]),
        ("3 3 3", "3 3s", ["3 3", "3 3 3"]),
        ("2 2 2 3 3", "3x2", ["3 3", "2 2 2"]),
        ("K K K", "kings", ["K", "K K", "K K K"]),
    ],
)
def test_several_legal_readings_are_each_named_with_how_to_type_it(hand, typed, ways):
    with pytest.raises(AmbiguousMove) as asked:
        meant(hand, typed)
    named = re.findall(r"For (\d) cards?, type `(.+?)`", str(asked.value))
    assert named == [(str(len(way.split())), way) for way in ways]
    assert [meant(hand, way) for way in ways] == [f"play {way}" for way in ways]


@pytest.mark.parametrize("typed", ["4 fours", "4 4's", "9 nines", "ten tens", "2 7", "2 K"])
def test_a_count_that_cannot_be_met_plays_no_fewer(typed):
    game = position("2 4 4 7 7 9 9 10 10 K K", PLAIN)
    with pytest.raises(IllegalMove):
        game.play(0, game.meant_move(0, f"play {typed}"))


def test_notation_has_one_reading():
    plays = [Play(rank, count) for rank in RANKS for count in range(1, 9)]
    for move in [*plays, *(Swap(hand, table) for hand in RANKS for table in RANKS)]:
        assert Palace.readings(str(move)) == [move]


def test_another_language_is_only_data():
    both = ENGLISH_WORDS | Vocabulary(
        names={"rey": Rank.KING}, plurals={"reyes": Rank.KING}, counts={"dos": 2}
    )
    for typed in ("dos reyes", "2 reyes", "rey rey", "two kings", "K K"):
        assert Palace.readings(f"play {typed}", both) == [Play(Rank.KING, 2)]


ZEROS = "0０٠۰०০๐"
SUITS = ["♠", "♥️", "❤️", "♢", "♣️", "h", "d", "c", "s"]
GAPS = [" ", ",", ", ", "、", "，", "،", "؛", "・", " and ", "+", " – ", "\u3000"]


@st.composite
def numerals(draw, text):
    zero, keycap = ord(draw(st.sampled_from(ZEROS))), draw(st.booleans())
    digits = {ord("0") + n: f"{n}\ufe0f\u20e3" if keycap else chr(zero + n) for n in range(10)}
    return text.translate(digits)


@st.composite
def spellings(draw):
    """A play, a way to type it, and whether that way leaves no doubt."""
    rank, count = draw(st.sampled_from(RANKS)), draw(st.integers(1, 4))
    name = rank.name.lower()
    number = draw(st.sampled_from([str(count), ["one", "two", "three", "four"][count - 1]]))
    suit = st.sampled_from(SUITS)
    card = st.just(str(rank)) | suit.map(f"{rank}{{}}".format) | suit.map(f"{{}}{rank}".format)
    listed = draw(st.sampled_from(GAPS)).join(draw(card) for _ in range(count))
    ways = [
        (listed, not listed.endswith("s")),
        (f"{number} {name}{'es' if rank is Rank.SIX else 's'}", True),
        (f"{rank} ×{count}", True),
        (f"{number} {name}", False),
        (f"{number} {rank}s", False),
        (f"{rank}x{count}", False),
        (f"{count}x{rank}", False),
    ]
    typed, sure = draw(st.sampled_from(ways))
    case = draw(st.sampled_from([str.lower, str.upper, str.title]))
    return Play(rank, count), case(draw(numerals(typed))), sure


@seeded
@given(spellings(), st.lists(st.sampled_from(RANKS[:4]), max_size=8))
def test_a_play_however_spelt_is_made_or_asked_about_and_never_mistaken(spelling, others):
    play, typed, sure = spelling
    hand = " ".join(map(str, [play.rank] * 4 + others))
    try:
        assert meant(hand, typed) == str(play)
    except AmbiguousMove as asked:
        assert not sure
        assert f"`{str(play).removeprefix('play ')}`" in str(asked)
