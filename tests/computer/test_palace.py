from random import Random

import pytest

from bot.computer import choose_move
from bot.computer.palace.features import FIRST_INPUT, MOST_INPUTS, ROWS, describe
from bot.computer.palace.playout import masks_for, packed, play_out
from bot.computer.palace.position import WORTH, counts, numbered, position_of
from bot.games import new_game
from bot.games.palace import Blind, PickUp, Play
from tests.computer.playing import TABLES, moments, table_id
from tests.computer.positions import palace

PALACES = [table for table in TABLES if table[0] == "palace"]


def move(level, view):
    return str(choose_move(view, level, Random(0)))


@pytest.mark.parametrize(
    ("hand", "pile", "expected"),
    [("4 7 7 K", "5", "play 7 7"), ("2 2 4 10", "A", "play 2"), ("4 10 10", "A", "play 10")],
)
def test_thumb_plays_all_of_its_cheapest_rank_but_twos_and_tens_singly(hand, pile, expected):
    assert move("thumb", palace(hand, pile, their_hand="9")) == expected


def test_thumb_lays_its_best_three_cards_on_the_table():
    game = new_game("palace", 2, "swaps")
    while 0 in game.to_act:
        game.play(0, choose_move(game.view(0), "thumb", Random()))
    view = game.view(0)
    assert max(WORTH[c.rank] for c in view.hand) <= min(
        WORTH[c.rank] for c in view.seats[0].face_up
    )


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_player_about_to_go_out_is_stopped(level):
    view = palace("4 K", "3", their_table="9", their_blind=0)
    assert move("thumb", view) == "play 4"
    assert move(level, view) == "play K"


def test_hard_burns_the_pile_and_goes_out_in_the_same_turn():
    assert move("hard", palace("5 10", "4", their_hand="A")) == "play 10"


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_the_quick_levels_never_take_the_pile_while_they_can_play(level):
    for game, seat, made in moments(PALACES[1], "free", level):
        if isinstance(made, PickUp):
            assert not any(isinstance(each, Play) for each in game.legal_moves(seat))


@pytest.mark.parametrize("table", PALACES, ids=table_id)
def test_a_trial_with_the_true_cards_ends_as_the_real_game_between_thumbs_does(table):
    """The trial is a second copy of the rules, so it is held to the first."""
    rng = Random(3)
    for seed in range(4):
        games = [(game.copy(), seat) for game, seat, _ in moments(table, str(seed), "easy")]
        games = [(game, seat) for game, seat in games if game.under_way]
        for game, seat in rng.sample(games, 8):
            first = rng.choice(game.legal_moves(seat))
            if isinstance(first, Blind):
                continue
            p = position_of(game.view(seat))
            hands = [packed(counts(game.view(each).hand)) for each in range(game.players)]
            blind = [card for row in game._face_down for card in reversed(row) if card]
            deck = [4 * WORTH[card.rank] for card in (*game._stock, *blind)]
            known = masks_for(p), hands, list(map(packed, p.face_up)), packed(p.pile)
            place = play_out(p, *numbered(first), *known, deck, 0, rng.random)

            game.play(seat, first)
            while not game.over:
                game.play(game.to_act[0], choose_move(game.view(game.to_act[0]), "thumb", rng))
            if len(game.out) == game.players - 1:
                assert place == game.result().places[seat]


@pytest.mark.parametrize("table", PALACES, ids=table_id)
def test_the_inputs_of_every_move_are_distinct_rows_of_the_network(table):
    for game, seat, _ in moments(table, "inputs", "random"):
        if game.under_way and not isinstance(game.legal_moves(seat)[0], Blind):
            inputs = [0] * MOST_INPUTS
            end = describe(
                position_of(game.view(seat)), *numbered(game.legal_moves(seat)[-1]), inputs
            )
            rows = inputs[FIRST_INPUT:end]
            assert rows == sorted(set(rows))
            assert 0 <= rows[0] <= rows[-1] < ROWS
