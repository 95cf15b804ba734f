from hashlib import sha256

import pytest

from bot.games import GAMES, IllegalMove, InvalidOptions, UnreadableMove, game_type, new_game
from bot.games.cards import packs, shuffled
from bot.games.fair import commitment_to, seed_from
from bot.games.game import places_by
from tests.bot.games.text import ranks, refusal


def test_a_pack_is_spades_hearts_diamonds_and_clubs_each_from_ace_to_king():
    assert [str(card) for card in packs(1)] == [
        rank + suit for suit in "♠♥♦♣" for rank in ["A", *map(str, range(2, 11)), "J", "Q", "K"]
    ]


def test_its_two_jokers_come_last():
    assert ranks(packs(1, jokers=True)[51:]) == "K Joker Joker"


def test_several_packs_follow_one_another():
    assert packs(2, jokers=True) == packs(1, jokers=True) + packs(1, jokers=True)


def test_a_shuffle_sorts_the_cards_by_the_digest_of_seed_number_and_index():
    order = sorted(range(52), key=lambda i: sha256(f"sëed:3:{i}".encode()).hexdigest())
    assert shuffled(packs(1), "sëed", 3) == [packs(1)[i] for i in order]


def test_players_who_tie_share_a_place_and_the_next_is_skipped():
    assert places_by([7, 20, 7]) == [1, 3, 1]


def test_the_commitment_and_the_seed_are_digests_of_text_in_lower_case_hex():
    assert commitment_to("abc") == (
        "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"
    )
    assert seed_from("abc", "12") == sha256(b"abc:12").hexdigest()


@pytest.mark.parametrize(
    ("name", "players", "options", "cause"),
    [
        ("poker", 2, {}, "There is no game 'poker'. The games are golf, palace"),
        ("golf", 1, {}, "Golf takes 2 to 12 players, not 1."),
        ("golf", 13, {}, "Golf takes 2 to 12 players, not 13."),
        ("palace", 1, {}, "Palace takes 2 to 10 players, not 1."),
        ("palace", 11, {}, "Palace takes 2 to 10 players, not 11."),
        ("golf", 2.0, {}, "Golf takes 2 to 12 players, not 2.0."),
        ("golf", 2, {"hols": 3}, "There is no option 'hols'. The options are cards, holes,"),
        ("palace", 2, {"holes": 3}, "There is no option 'holes'."),
        ("golf", 2, {"cards": 5}, "cards must be 4, 6, 8 or 9, not 5."),
        ("golf", 2, {"holes": 0}, "holes must be a whole number from 1 to 18, not 0."),
        ("golf", 2, {"holes": 19}, "holes must be a whole number from 1 to 18, not 19."),
        ("golf", 2, {"holes": "3"}, "holes must be a whole number from 1 to 18, not '3'."),
        ("golf", 2, {"holes": True}, "holes must be a whole number from 1 to 18, not True."),
        ("golf", 2, {"packs": 5}, "packs must be a whole number from 1 to 4, not 5."),
        ("golf", 5, {"packs": 1}, "packs must be at least 2 for 5 players."),
        ("golf", 2, {"jokers": 1}, "jokers must be true or false, not 1."),
        ("golf", 2, [], "The options must be a mapping of names to values."),
    ],
)
def test_an_unknown_name_a_wrong_type_or_a_value_out_of_range_is_refused(
    name, players, options, cause
):
    with pytest.raises(InvalidOptions) as refused:
        new_game(name, players, "seed", options)
    assert str(refused.value).startswith(cause)


@pytest.mark.parametrize("seed", [7, None, "\ud800"], ids=ascii)
def test_a_seed_is_text(seed):
    with pytest.raises(InvalidOptions, match="The seed must be text"):
        new_game("golf", 2, seed)


@pytest.mark.parametrize("name", GAMES)
class TestEveryGame:
    @pytest.fixture
    def game(self, name):
        return new_game(name, game_type(name).player_range[0], "seed")

    @pytest.mark.parametrize("seat", [-1, 99, True, "0"])
    def test_a_seat_that_is_not_there_cannot_move(self, game, seat):
        move = game.legal_moves(game.to_act[0])[0]
        assert refusal(game, move, seat) == f"There is no seat {seat!r}."

    @pytest.mark.parametrize("seat", [-1, 99])
    def test_a_seat_that_is_not_there_has_no_view(self, game, seat):
        with pytest.raises(ValueError, match="There is no seat"):
            game.view(seat)

    def test_play_takes_the_notation_and_no_other_spelling(self, game):
        move = game.legal_moves(game.to_act[0])[0]
        assert refusal(game, str(move).upper()) == f"That move is written `{move}`."

    def test_what_is_no_move_at_all_is_unreadable(self, game):
        for nonsense in ("dance", "", None, 7):
            with pytest.raises(UnreadableMove):
                game.play(game.to_act[0], nonsense)

    def test_there_is_no_result_before_the_end_and_no_move_after_it(self, game):
        with pytest.raises(ValueError, match="not over"):
            game.result()
        while not game.over:
            game.play(seat := game.to_act[0], move := game.legal_moves(seat)[-1])
        with pytest.raises(IllegalMove, match="The game is over"):
            game.play(seat, move)
