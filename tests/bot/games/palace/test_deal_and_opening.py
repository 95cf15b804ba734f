import pytest

from bot.games import new_game
from bot.games.cards import packs, shuffled
from bot.games.palace import PalaceOptions
from tests.bot.games.palace.positions import PLAIN, face_up, hand, opening
from tests.bot.games.text import legal, play, ranks


def test_by_default_only_picker_leads_is_on():
    assert [name for name, on in PalaceOptions().as_dict().items() if on] == ["picker_leads"]


def test_pub_rules_turn_on_four_house_rules_and_turn_off_picker_leads():
    options = PalaceOptions.read(PalaceOptions.presets["pub rules"]).as_dict()
    on = {name for name in options if options[name]}
    assert on == {"free_pickup", "low_sevens", "skip_eights", "invisible_threes"}


@pytest.mark.parametrize(("players", "count"), [(2, 1), (5, 1), (6, 2), (10, 2)])
def test_there_is_one_pack_for_up_to_five_players_and_else_two(players, count):
    assert new_game("palace", players, "seed").view(None).stock == 52 * count - 9 * players


def test_the_deal_is_three_rounds_face_down_three_face_up_and_three_to_the_hand():
    game, order = new_game("palace", 2, "seed"), shuffled(packs(1), "seed", 0)
    for seat in (0, 1):
        assert list(game._face_down[seat]) == order[seat:6:2]
        assert list(game.view(None).seats[seat].face_up) == order[6 + seat : 12 : 2]
        assert list(game.view(seat).hand) == sorted(order[12 + seat : 18 : 2])


def test_the_pile_starts_empty():
    assert new_game("palace", 2, "seed").view(None).pile == ()


def test_only_its_owner_sees_a_hand():
    game = opening("3 4 5 | 6 7 8 | 9 9 9", PLAIN)
    assert [hand(game, seat) for seat in (0, 1, None)] == ["3 4 5", "2 4 K", ""]
    assert (game.view(1).seats[0].hand_size, game.view(1).seats[0].seen) == (3, ())


def test_nobody_sees_a_face_down_card():
    nines, tens = (opening(f"3 4 5 | 6 7 8 | {down}", PLAIN) for down in ("9 9 9", "10 10 10"))
    assert all(nines.view(seat) == tens.view(seat) for seat in (0, 1, None))


def test_a_swap_names_the_card_from_the_hand_and_then_the_one_from_the_table():
    game = play(opening("4 5 6 | K Q J | 9 9 9", PLAIN), "swap 4 K")
    assert (hand(game, 0), face_up(game, 0)) == ("5 6 K", "4 Q J")


def test_the_others_remember_the_card_that_went_into_the_hand():
    game = play(opening("4 5 6 | K Q J | 9 9 9", PLAIN), "swap 4 K")
    assert ranks(game.view(1).seats[0].seen) == "K"


def test_a_swap_is_for_a_card_of_another_rank():
    assert legal(opening("4 4 4 | 4 4 K | 9 9 9", PLAIN)) == ["swap 4 K", "ready"]


def test_a_player_may_swap_as_often_as_they_like():
    game = play(opening("4 5 6 | K Q J | 9 9 9", PLAIN), *["swap 4 K", "swap K 4"] * 100)
    assert play(game, "ready", "ready").to_act == (0,)


def test_players_get_ready_in_any_order_and_then_seat_zero_leads():
    game = opening(PLAIN, PLAIN, PLAIN)
    game.play(2, "ready")
    game.play(0, "ready")
    assert (game.to_act, legal(game, 0)) == ((1,), [])
    assert legal(play(game, "ready"), 0) == ["play 2", "play 4", "play K"]
