from bot.games import new_game
from bot.games.cards import packs, shuffled
from tests.bot.games.golf.positions import position, shown
from tests.bot.games.text import legal, play, ranks

DOWN = "(3) (4) / (5) (6)"
PASS = ("draw stock", "discard")


def dealt():
    return new_game("golf", 2, "seed", {"cards": 4})


def test_each_player_may_look_at_their_own_positions_three_and_four():
    game, order = dealt(), shuffled(packs(1), "seed", 0)
    assert game.view(0).layouts[0] == (None, None, order[4], order[6])
    assert shown(game, 0, viewer=1) == shown(game, 0, viewer=None) == "? ? ? ?"


def test_they_may_look_until_they_say_ready_and_then_only_remember():
    game = dealt()
    looked_at = game.view(0).layouts[0]
    assert legal(game) == ["ready"]
    assert shown(play(game, "ready"), 0, viewer=0) == "? ? ? ?"
    assert game.view(0).known[0] == looked_at


def test_turns_start_when_all_are_ready():
    game = dealt()
    game.play(1, "ready")
    assert legal(game, 0) == ["ready"]
    assert legal(play(game, "ready"), 0) == ["draw stock", "draw discard", "knock"]


def test_a_replacement_stays_face_down_and_only_its_owner_can_remember_it():
    game = play(position(DOWN, DOWN, stock="K Q"), "draw stock", "replace 1")
    assert shown(game, 0, viewer=0) == "? ? ? ?"
    assert [ranks(game.view(seat).known[0]) for seat in (0, 1)] == ["K ? ? ?", "? ? ? ?"]
    assert game.view(1).events[-1].shown == ()


def test_a_replacement_from_the_discard_pile_stays_face_down_but_everyone_can_remember_it():
    game = play(position(DOWN, DOWN), "draw discard", "replace 1")
    assert shown(game, 0, viewer=1) == "? ? ? ?"
    assert ranks(game.view(1).known[0]) == "9 ? ? ?"


def test_replacing_all_four_cards_does_not_end_the_hole():
    game = position(DOWN, DOWN)
    for place in range(1, 5):
        play(game, "draw discard", f"replace {place}", *PASS)
    assert not game.over


def test_after_a_knock_each_other_player_has_one_more_turn_and_may_not_knock():
    game = play(position(DOWN, DOWN, DOWN), "knock")
    assert legal(game, 1) == ["draw stock", "draw discard"]
    assert play(game, *PASS).to_act == (2,)
    assert play(game, *PASS).over


def test_a_knock_counts_as_a_turn():
    assert play(position(DOWN, DOWN), *PASS * 99, "knock").over


def test_last_turn_and_forced_flip_do_not_apply():
    game = play(position(DOWN, DOWN, last_turn=True, forced_flip=True), "knock", "draw stock")
    assert legal(game)[4:] == ["discard"]
    assert play(game, "discard").over


def test_the_cards_are_shown_at_the_end():
    assert shown(play(position(DOWN, DOWN), "knock", *PASS), 0) == "3 4 5 6"
