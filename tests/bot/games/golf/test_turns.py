from bot.games.cards import shuffled
from tests.bot.games.golf.positions import PLAIN, position, shown
from tests.bot.games.text import cards, legal, play, ranks

ONE_DOWN = "A A A / 2 2 (K)"
REPLACES = [f"replace {position}" for position in range(1, 7)]
PASS = ("draw stock", "discard")
GO_OUT = ("draw stock", "replace 6")


def test_a_turn_starts_with_a_draw_from_the_stock_or_the_discard_pile():
    assert legal(position(PLAIN, PLAIN)) == ["draw stock", "draw discard"]


def test_only_the_drawer_sees_a_card_from_the_stock():
    game = play(position(PLAIN, PLAIN, stock="K Q"), "draw stock")
    assert ranks(game.view(seat).drawn for seat in (0, 1, None)) == "K ? ?"


def test_everyone_sees_a_card_from_the_discard_pile():
    game = play(position(PLAIN, PLAIN, discards="J 9"), "draw discard")
    assert ranks(game.view(seat).drawn for seat in (0, 1, None)) == "9 9 9"
    assert ranks(game.view(None).discards) == "J"


def test_the_drawn_card_replaces_a_face_up_card_which_goes_on_the_discard_pile():
    game = play(position(PLAIN, PLAIN, stock="K Q"), "draw stock", "replace 2")
    assert shown(game, 0) == "3 K 5 6 ? ?"
    assert ranks(game.view(None).discards) == "9 4"


def test_it_may_replace_a_face_down_card_and_both_are_then_face_up():
    game = play(position(PLAIN, PLAIN, stock="K Q"), "draw stock", "replace 5")
    assert shown(game, 0) == "3 4 5 6 K ?"
    assert ranks(game.view(None).discards) == "9 7"


def test_only_a_card_from_the_stock_may_be_discarded():
    assert legal(play(position(PLAIN, PLAIN), "draw stock")) == [*REPLACES, "discard"]
    assert legal(play(position(PLAIN, PLAIN), "draw discard")) == REPLACES


def test_the_turn_passes_clockwise():
    game = position(PLAIN, PLAIN, PLAIN)
    assert [play(game, *PASS).to_act for _ in range(3)] == [(1,), (2,), (0,)]


def test_with_a_forced_flip_a_discard_turns_up_a_face_down_card():
    game = play(position(PLAIN, PLAIN, forced_flip=True), "draw stock")
    assert legal(game) == [*REPLACES, "discard flip 5", "discard flip 6"]
    assert shown(play(game, "discard flip 6"), 0) == "3 4 5 6 ? 8"


def test_a_player_with_just_one_card_face_down_may_still_plainly_discard():
    game = play(position(ONE_DOWN, PLAIN, forced_flip=True), "draw stock")
    assert legal(game) == [*REPLACES, "discard", "discard flip 6"]


def test_the_flip_is_always_forced_with_eight_cards():
    layout = "3 4 5 6 / 7 8 (9) (J)"
    game = play(position(layout, layout, forced_flip=False), "draw stock")
    assert legal(game)[8:] == ["discard flip 7", "discard flip 8"]


def test_an_empty_stock_is_made_anew_from_the_discards_but_for_the_top_one():
    game = play(position(PLAIN, PLAIN, stock="K", discards="A 2 3 4 5 6"), *PASS)
    assert (ranks(game.view(None).discards), game.view(None).stock) == ("K", 6)
    drawn = []
    for _ in range(6):
        drawn.append(play(game, "draw stock").view(game.to_act[0]).drawn)
        play(game, "discard")
    assert drawn == shuffled(cards("A 2 3 4 5 6"), "seed", 1)


def test_an_empty_stock_is_not_shuffled_if_the_hole_has_ended():
    ran_out = play(position(ONE_DOWN, PLAIN, stock="K", holes=2), *GO_OUT)
    did_not = play(position(ONE_DOWN, PLAIN, stock="K Q", holes=2), *GO_OUT)
    assert ran_out.view(None) == did_not.view(None)


def test_a_hole_ends_at_once_when_a_turn_leaves_all_a_players_cards_face_up():
    assert play(position(ONE_DOWN, PLAIN), *GO_OUT).over


def test_a_forced_flip_can_end_it_too():
    assert play(position(ONE_DOWN, PLAIN, forced_flip=True), "draw stock", "discard flip 6").over


def test_with_last_turn_each_other_player_has_one_more_turn():
    game = play(position(PLAIN, ONE_DOWN, PLAIN, last_turn=True), *PASS, *GO_OUT)
    assert game.to_act == (2,)
    assert play(game, *PASS).to_act == (0,)
    assert play(game, *PASS).over


def test_a_second_player_going_out_does_not_lengthen_the_last_round():
    game = position(ONE_DOWN, ONE_DOWN, PLAIN, last_turn=True)
    assert play(game, *GO_OUT, *GO_OUT, *PASS).over
    assert game.view(None).last_hole.ended_by == 0


def test_a_hole_ends_after_fifty_turns_a_player():
    game = play(position(PLAIN, PLAIN, PLAIN), *PASS * 149)
    assert not game.over
    assert play(game, *PASS).over


def test_it_ends_then_even_in_a_last_round():
    game = play(position(PLAIN, ONE_DOWN, PLAIN, last_turn=True), *PASS * 148, *GO_OUT)
    assert game.to_act == (2,)
    assert play(game, *PASS).over


def test_all_cards_are_turned_up_and_scored_and_the_next_hole_is_dealt():
    view = play(position(ONE_DOWN, PLAIN, holes=2), *GO_OUT).view(None)
    assert [ranks(each) for each in view.last_hole.layouts] == ["A A A 2 2 Q", "3 4 5 6 7 8"]
    assert view.holes == ((9, 33),)
    assert (view.hole, view.to_act, ranks(view.layouts[0])) == (1, (0, 1), "? ? ? ? ? ?")


def test_the_lowest_total_after_the_last_hole_wins():
    game = position(ONE_DOWN, PLAIN, PLAIN)
    game.rounds = ((30, 0, 6),)
    result = play(game, *GO_OUT).result()
    assert result.holes == [[30, 0, 6], [9, 33, 33]]
    assert (result.totals, result.places) == ([39, 33, 39], [2, 1, 2])
