"""What must hold for every registered game, under every option, however it is played."""

import random
from collections import Counter
from contextlib import suppress
from importlib import import_module

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.games import GAMES, IllegalMove, InvalidOptions, game_type, new_game
from tests.bot.games.hidden import rearranged
from tests.bot.games.text import refusal

# Far above the longest game that the limits on stalling allow these players.
TOO_MANY_MOVES = 200_000


def each_option_alone():
    """The defaults, every preset, and each option at each of its values or at both its ends."""
    for name in GAMES:
        options_type = game_type(name).options_type
        changes = [{}, *options_type.presets.values()]
        for option in options_type.declared():
            values = option.choices or (False, True)
            values = (values[0], values[-1]) if len(values) > 4 else values
            changes += [{option.name: value} for value in values if value != option.default]
        for options in changes:
            yield pytest.param(name, options, id=f"{name} {options}")


@st.composite
def games(draw, name):
    kind = game_type(name)
    players = draw(st.sampled_from(kind.player_range))
    choices = {
        option.name: st.sampled_from(option.choices or (False, True))
        for option in kind.options_type.declared()
    }
    options = kind.options_type()
    for option in draw(st.permutations(list(choices))):
        with suppress(InvalidOptions):  # It clashes with one chosen before.
            options = options.changed({option: draw(choices[option])})
    return new_game(name, players, draw(st.text(max_size=8)), options.fitted(players).as_dict())


def no_card_is_lost_or_doubled(game, _rng, _moves):
    places = import_module(f"tests.bot.games.{game.name}")
    assert Counter(places.cards_in_play(game)) == Counter(places.cards_dealt(game))


def a_view_stays_equal_when_its_hidden_cards_are_rearranged(game, rng, _moves):
    for seat in {None, rng.randrange(game.players), *game.to_act[:1]}:
        view, twin = game.view(seat), rearranged(game, seat, rng).view(seat)
        assert view == twin
        assert hash(view) == hash(twin)  # Only what is immutable throughout has a hash.


def an_illegal_move_changes_nothing_and_its_refusal_leaks_nothing(game, rng, moves):
    before = vars(game.copy())
    for move in rng.sample(moves, min(3, len(moves))):
        for seat in {rng.randrange(game.players), *game.to_act[:1]}:
            if move not in game.legal_moves(seat):
                answer = refusal(game, move, seat)
                assert vars(game.copy()) == before
                assert answer == refusal(rearranged(game, seat, rng), str(move), seat)
                assert "isn't a move" not in answer


def each_legal_move_reads_back_from_its_notation_and_can_be_tried_on_a_copy(game, rng, _moves):
    before = vars(game.copy())
    for seat in range(game.players):
        moves = game.legal_moves(seat)
        assert bool(moves) == (seat in game.to_act)
        assert len(set(moves)) == len(moves)
        assert game.view(seat).legal_moves == moves
        for move in rng.sample(moves, min(3, len(moves))):
            assert game.read_move(str(move)) == move
            game.copy().play(seat, str(move))
    assert vars(game.copy()) == before


PROPERTIES = (
    no_card_is_lost_or_doubled,
    a_view_stays_equal_when_its_hidden_cards_are_rearranged,
    an_illegal_move_changes_nothing_and_its_refusal_leaks_nothing,
    each_legal_move_reads_back_from_its_notation_and_can_be_tried_on_a_copy,
)


def play_out(game, rng):
    """Play at random to the end, checking the properties often at first, then ever less."""
    offered = {}
    for number in range(TOO_MANY_MOVES):
        if game.over or rng.random() < 10 / (10 + number):
            for holds in PROPERTIES:
                holds(game, rng, list(offered))
        if game.over:
            places = game.result().places
            assert places == [1 + sum(other < place for other in places) for place in places]
            return
        seat = rng.choice(game.to_act)
        move = rng.choice(game.legal_moves(seat))
        offered[move] = None
        game.play(seat, move)
    pytest.fail("The game did not end.")


@pytest.mark.parametrize(("name", "options"), list(each_option_alone()))
def test_a_game_ends_and_keeps_every_property_under_each_option(name, options):
    play_out(new_game(name, game_type(name).player_range[0], "seed", options), random.Random(1))


@pytest.mark.long
@pytest.mark.parametrize("name", GAMES)
@settings(derandomize=True, database=None, deadline=None, max_examples=10)
@given(data=st.data(), seed=st.integers())
def test_a_game_ends_and_keeps_every_property_under_any_mix_of_options(name, data, seed):
    play_out(data.draw(games(name)), random.Random(seed))


@pytest.mark.parametrize("name", GAMES)
def test_rearranging_really_moves_cards_and_loses_none(name):
    game = new_game(name, game_type(name).player_range[0], "seed")
    twin = rearranged(game, 0, random.Random(1))
    assert vars(twin) != vars(game.copy())
    no_card_is_lost_or_doubled(twin, None, None)


@pytest.mark.parametrize("name", GAMES)
def test_the_same_seed_and_moves_give_the_same_game_whatever_was_refused_on_the_way(name):
    players, rng = game_type(name).player_range[-1], random.Random(1)
    game, twin = new_game(name, players, "seed"), new_game(name, players, "seed")
    while not game.over:
        seat = rng.choice(game.to_act)
        move = rng.choice(game.legal_moves(seat))
        with suppress(IllegalMove):
            twin.play(players, move)
        game.play(seat, move)
        twin.play(seat, str(move))
    assert vars(twin) == vars(game)
