import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from bot.render import Player, plain
from bot.render.drawing.runs import LETTERING, drawable
from bot.render.drawing.sketch import font
from bot.render.names import bold_names, column_names, picture_names, unescaped_names

MARKDOWN = MarkdownIt("default", {"linkify": True})
HOSTILE = [
    "@everyone",
    "@here",
    "<@1>",
    "<@&1>",
    "<#1>",
    "<t:0:R>",
    "</deal:1>",
    "https://example.com",
    "discord.gg/abc",
    "ann@example.com",
    "[tap](https://example.com)",
    "**bold**",
    "__under__",
    "~~gone~~",
    "||secret||",
    "# Big",
    "-# small",
    "> quote",
    "- item",
    "+ item",
    "1. item",
    "1) item",
    "---",
    ":smile:",
    "&lt;",
    "back\\",
]


def as_read(markdown):
    """The kinds of thing that a markdown parser finds, and the text that it shows."""
    blocks = MARKDOWN.parse(markdown)
    inline = [child for block in blocks for child in block.children or ()]
    kinds = {token.type for token in (*blocks, *inline)}
    shown = "".join(token.content for token in inline).replace("\u200b", "")
    return kinds - {"paragraph_open", "paragraph_close", "inline", "text"}, shown


@pytest.mark.parametrize("name", HOSTILE)
def test_a_hostile_name_reads_as_it_was_written_and_does_nothing(name):
    assert as_read(plain(name)) == (set(), name)
    assert as_read(bold_names([Player(name)])[0])[0] == {"strong_open", "strong_close"}
    for trigger in ("@everyone", "@here", "<@1", "<@&", "://", ".gg", ":smile:", "t:0", "||"):
        assert trigger not in plain(name)


@pytest.mark.parametrize("name", ["Ann", "Anne-Marie O'Neil", "Dr. No", "李明", "R2 (D2)", "👩‍🚀"])
def test_an_ordinary_name_is_left_alone(name):
    assert plain(name) == name


def test_a_name_cannot_open_code_break_a_line_or_turn_the_text_round():
    assert plain("```a\nb\u202ec\u2067") == "'''a bc"


def test_a_right_to_left_name_is_kept_apart_from_the_words_around_it():
    assert plain("דנה") == "\u2068דנה\u2069"


def test_a_tower_of_accents_is_cut_down():
    assert plain("x" + "\u0301" * 30) == "x" + "\u0301" * 3


@pytest.mark.parametrize("name", ["", "  ", "\u3164", "\u2800\u200b", "\u200d\ufe0f", "\ud800"])
def test_a_blank_name_is_replaced(name):
    assert plain(name) == "Nameless"
    assert bold_names([Player("Ann"), Player(name)]) == ["**Ann**", "**Player 2**"]


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        (["X", "X", "X 2"], ["X 1", "X 2", "X 2 3"]),
        (["Ann", "Bo", "ann"], ["Ann 1", "Bo", "ann 3"]),
        (["Player 2", "\u3164"], ["Player 2 1", "Player 2"]),
    ],
)
def test_each_seat_has_one_distinct_name_in_every_form(written, shown):
    players = [*map(Player, written)]
    assert unescaped_names(players) == picture_names(players) == column_names(players, 12) == shown
    assert bold_names(players) == [f"**{name}**" for name in shown]


def test_a_code_block_keeps_a_names_own_script_and_counts_wide_letters_twice():
    assert column_names([Player("山田"), Player("山田太郎山田")], 8) == ["山田", "山田太…"]


def test_names_that_look_alike_are_numbered():
    twins = [Player("Alexandra Smith"), Player("Bo"), Player("Alexandra Jones")]
    assert picture_names(twins, 10) == ["Alexand… 1", "Bo", "Alexand… 3"]


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Žofia", "Žofia"),
        ("Дмитрий", "Дмитрий"),
        ("𝓕𝓪𝓷𝓬𝔂", "Fancy"),
        ("🔥Max🔥", "Max"),
        ("🦊", "Player 1"),
        ("\ue000", "Player 1"),
        ("```", "Player 1"),
    ],
)
def test_a_name_that_the_font_lacks_becomes_something_readable(name, drawn):
    assert picture_names([Player(name)]) == [drawn]


def test_the_font_has_every_letter_that_a_name_may_keep():
    def shape(char):
        return bytes(font(24).getmask(char))

    missing = shape("\U0010fffd")
    letters = [*filter(LETTERING.match, map(chr, range(0x2100))), "…", "−"]
    assert [letter for letter in letters if shape(letter) == missing] == []


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.text(max_size=40) | st.text("*_`~|<>@#-+.:/[]()\\&;1a \n", max_size=32))
def test_any_name_at_all_is_inert_and_can_be_drawn(name):
    assert as_read(plain(name))[0] == set()
    assert not any(unicodedata.category(char) == "Cc" for char in plain(name))
    (drawn,) = picture_names([Player(name)])
    assert drawn
    assert drawable(drawn)


def test_a_name_is_cut_before_it_is_normalised_which_takes_quadratic_time(monkeypatch):
    normalize = unicodedata.normalize

    def only_short(form, text):
        assert len(text) <= 1000
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", only_short)
    name = "x" + "\u0301\u0316" * 150_000
    assert plain(name) == "x" + "\u0316" * 3
    assert picture_names([Player(name)]) == [
        "x" + "\u0316" * 3 if drawable("x\u0316") else "Player 1"
    ]
