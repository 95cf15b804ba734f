import pytest

from bot.games import new_game
from bot.games.cards import packs, shuffled
from tests.bot.games.golf.positions import shown
from tests.bot.games.text import legal, play, refusal


def golf(players=2, **options):
    return new_game("golf", players, "seed", options)


def finish_the_hole(game):
    """Everyone discards until the turns run out, so that the layouts stay as they were dealt."""
    hole = game.view(None).hole
    while len(game.rounds) == hole:
        moves = legal(game)
        play(game, "discard" if "discard" in moves else moves[0])
    return game.view(None).last_hole


def test_the_default_is_six_cards_and_nine_holes_with_no_house_rules():
    in_force = {name: value for name, value in golf().options.as_dict().items() if value}
    assert in_force == {"cards": 6, "holes": 9, "joker_value": -5}


@pytest.mark.parametrize(("cards", "shape"), [(4, (2, 2)), (6, (2, 3)), (8, (2, 4)), (9, (3, 3))])
def test_each_layout_has_its_rows_and_columns(cards, shape):
    options = golf(cards=cards).options
    assert (options.rows, options.columns) == shape


@pytest.mark.parametrize(("players", "count"), [(2, 1), (4, 1), (5, 2), (8, 2), (9, 3), (12, 3)])
def test_there_is_one_pack_for_every_four_players_rounded_up(players, count):
    assert golf(players).view(None).stock == 52 * count - 6 * players - 1


def test_the_packs_may_be_raised_and_each_brings_two_jokers():
    assert golf(packs=4, jokers=True).view(None).stock == 4 * 54 - 12 - 1


def test_cards_go_out_one_at_a_time_clockwise_and_the_kth_lies_at_position_k():
    order = shuffled(packs(1), "seed", 0)
    layouts = finish_the_hole(golf(3)).layouts
    assert layouts == (tuple(order[0:18:3]), tuple(order[1:18:3]), tuple(order[2:18:3]))


def test_the_next_card_starts_the_discard_pile_and_the_one_after_tops_the_stock():
    order = shuffled(packs(1), "seed", 0)
    game = play(golf(), "flip 1 2", "flip 1 2", "draw stock")
    assert game.view(0).discards == (order[12],)
    assert game.view(0).drawn == order[13]


def test_each_hole_shuffles_fresh_packs_and_the_next_seat_is_dealt_to_first():
    game = golf(3)
    finish_the_hole(game)
    # The 150 turns of that hole used up the stock of 33 cards four times.
    order = shuffled(packs(1), "seed", 5)
    assert finish_the_hole(game).layouts[1] == tuple(order[0:18:3])


def test_the_lead_moves_on_by_one_seat_each_hole():
    game, leads = golf(3), []
    for _ in range(4):
        leads.append(play(game, *["flip 1 2"] * 3).to_act)
        finish_the_hole(game)
    assert leads == [(0,), (1,), (2,), (0,)]


@pytest.mark.parametrize("cards", [6, 8, 9])
def test_nobody_may_see_a_face_down_card_its_owner_included(cards):
    view = golf(cards=cards).view(0)
    assert view.layouts == view.known == ((None,) * cards,) * 2


def test_with_six_cards_everyone_turns_up_any_two():
    game = golf()
    assert len(legal(game)) == 15
    play(game, "flip 1 5")
    assert [bool(card) for card in game.view(1).layouts[0]] == [1, 0, 0, 0, 1, 0]


def test_with_nine_cards_everyone_turns_up_any_three():
    game = golf(cards=9)
    assert len(legal(game)) == 84
    assert shown(play(game, "flip 1 5 9"), 0).count("?") == 6


def test_players_open_in_any_order_and_turns_start_when_all_have():
    game = golf(3)
    game.play(2, "flip 1 2")
    game.play(0, "flip 1 2")
    assert (game.to_act, legal(game, 0)) == ((1,), [])
    game.play(1, "flip 1 2")
    assert legal(game, 0) == ["draw stock", "draw discard"]


def test_with_eight_cards_a_player_begins_their_first_turn_by_turning_up_one_column():
    game = golf(cards=8)
    assert game.to_act == (0,)
    assert legal(game) == ["flip 1 5", "flip 2 6", "flip 3 7", "flip 4 8"]
    play(game, "flip 2 6", "draw stock", "replace 1")
    assert legal(game, 1)[0] == "flip 1 5"
    play(game, "flip 1 5", "draw stock", "replace 2")
    assert legal(game, 0) == ["draw stock", "draw discard"]


def test_positions_are_written_in_rising_order():
    assert refusal(golf(), "flip 5 1") == "That move is written `flip 1 5`."
