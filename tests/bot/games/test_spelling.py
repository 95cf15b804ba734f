import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.games import GAMES, IllegalMove, UnreadableMove, game_type, new_game

SPELLINGS = {
    "palace": {
        "play 7 7": [
            *("7 7", "7,7", "7, 7", "77", "7x2", "7 x 2", "7×2", "7*2", "7h 7s", "7H7S"),
            *("7♥ 7♠", "7♥️ 7♠️", "7 and 7", "7+7", "two sevens", "two 7s", "two 7’s", "７７"),
            *("seven of hearts and seven of spades", "  7\u00a07\u200b "),
            *("2 sevens", "2sevens", "2 7s", "2 seven", "a pair of 7s", "7、7", "٧،٧", "七・七"),
            *("♥7 ♠7", "h7 s7", "7️⃣7️⃣", "7 ✖️ 2", "2️⃣ sevens。"),
        ],
        "play 7": ["7♥", "7h", "seven", "a seven", "7 of clubs", "7.", "٧", "7️⃣", "7❤️", "❤️7"],
        "play 4 4 4 4": ["4 fours", "four fours", "4 4's", "4 Fours!", "2 fours and 2 fours"],
        "play K": ["k", "K", "King", "king of spades", "ks", "a king"],
        "play 10": ["t", "T", "10", "ten", "10h", "th", "🔟", "१०"],
        "play 10 10": ["1010", "tt", "10x2", "10 10", "two tens"],
        "play A": ["a", "ace", "as", "an ace", "A♦"],
        "play A A": ["a a", "aa", "a and a", "ace ace", "Ax2", "2xA", "two aces", "ah ad"],
        "play 2 2 2": ["222", "2x3", "three twos", "three deuces"],
        "play 6 6": ["two sixes", "six six"],
        "swap 4 K": ["4 k", "4,K", "4h Ks", "four and king"],
        "pickup": [""],
        "pickup 9": ["9", "nine", "9♣"],
        "blind 2": ["2", "#2"],
    },
    "golf": {
        "flip 1 4": ["1 4", "1,4", "1, 4", "4 and 1", "14", "4 1", "1 & 4", "#1 #4", "１ ４"],
        "flip 2 5": ["٢،٥", "2️⃣5️⃣", "2、5", "๒ ๕"],
        "flip 1 5 9": ["159", "9, 5 and 1"],
        "draw stock": ["stock", "Stock", "deck", "from the stock", "s"],
        "draw discard": ["discard", "DISCARD", "the discard pile", "d"],
        "replace 3": ["3", " 3 ", "#3", "3."],
        "discard": [""],
        "discard flip 2": ["2", "flip 2"],
    },
}


@pytest.mark.parametrize(
    ("name", "notation"), [(name, notation) for name in SPELLINGS for notation in SPELLINGS[name]]
)
def test_a_move_may_be_typed_as_people_type_it(name, notation):
    verb, spellings = notation.split()[0], SPELLINGS[name][notation]
    read = {typed: str(game_type(name).read_move(f"{verb} {typed}")) for typed in spellings}
    assert read == dict.fromkeys(spellings, notation)


@pytest.mark.parametrize(
    ("name", "typed", "advice"),
    [
        ("palace", "play", "Name cards by rank"),
        ("palace", "play 1", "Name cards by rank"),
        ("palace", "play 11", "Name cards by rank"),
        ("palace", "play jester", "Name cards by rank"),
        ("palace", "play 7x0", "Name cards by rank"),
        ("palace", "play 7 8", "The cards of one play share a rank"),
        ("palace", "swap 4", "A swap names one card in your hand and one on the table"),
        ("palace", "pickup 4 4", "Name just one card"),
        ("palace", "blind K", "Name one position"),
        ("palace", "draw stock", "Palace's moves are"),
        ("golf", "flip", "Name a position by its number"),
        ("golf", "flip left", "Name a position by its number"),
        ("golf", "replace 1 2", "Name one position"),
        ("golf", "replace -1", "Name one position"),
        ("golf", "draw", "Draw from `stock` or from `discard`"),
        ("golf", "knock twice", "Golf's moves are"),
        ("golf", "replace " + "1" * 5000, "too long"),
    ],
    ids=lambda value: value[:20],
)
def test_what_cannot_be_read_gets_an_example_and_no_guess(name, typed, advice):
    with pytest.raises(UnreadableMove, match=advice):
        game_type(name).read_move(typed)


VERBS = sorted({notation.split()[0] for moves in SPELLINGS.values() for notation in moves})
PIECES = [*"0123456789akqjtxshdc♥×*,.#-' ²٣\0\ufe0f\ud800", "10", "and", "two", "of", "flip", "ß"]
TYPED = st.text() | st.builds(
    "{} {}".format, st.sampled_from(VERBS), st.lists(st.sampled_from(PIECES)).map("".join)
)


@pytest.mark.parametrize("name", GAMES)
@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(typed=TYPED)
def test_whatever_is_typed_nothing_but_a_refusal_comes_out_and_it_repeats_no_markup(name, typed):
    game = new_game(name, game_type(name).player_range[0], "seed")
    try:
        game.play(game.to_act[0], game.read_move(typed))
    except IllegalMove as refused:
        assert str(refused).isascii()
        assert not set(str(refused)) & set("@<*_[#\0")
