import pytest

from tests.bot.games.palace.positions import PLAIN, face_up, hand, pile, position
from tests.bot.games.text import legal, play, ranks

EVERY_RANK = "2 3 4 5 6 7 8 9 10 J Q K A"


def what_fits(on, **options):
    moves = legal(position(EVERY_RANK, PLAIN, pile=on, **options))
    return " ".join(move.removeprefix("play ") for move in moves)


def test_any_card_fits_an_empty_pile():
    assert what_fits("") == EVERY_RANK


def test_a_card_fits_a_top_card_of_its_own_rank_or_lower():
    assert what_fits("K 2 9") == "2 9 10 J Q K A"


def test_aces_are_high_but_twos_and_tens_always_fit():
    assert what_fits("A") == "2 10 A"


def test_anything_fits_on_a_two():
    assert what_fits("A 2") == EVERY_RANK


def test_with_low_sevens_only_a_seven_or_lower_or_a_ten_fits_on_a_seven():
    assert what_fits("7", low_sevens=True) == "2 3 4 5 6 7 10"
    assert what_fits("7") == "2 7 8 9 10 J Q K A"


def test_an_invisible_three_fits_on_anything():
    assert what_fits("A", invisible_threes=True) == "2 3 10 A"


def test_the_next_card_must_fit_the_nearest_card_that_is_not_a_three():
    assert what_fits("5 K 3 3", invisible_threes=True) == "2 3 10 K A"
    assert what_fits("7 3", invisible_threes=True, low_sevens=True) == "2 3 4 5 6 7 10"


def test_anything_fits_on_nothing_but_invisible_threes():
    assert what_fits("3 3", invisible_threes=True) == EVERY_RANK


def test_a_play_is_one_or_more_cards_of_one_rank():
    game = position("7 7 7 9 | K | K", PLAIN, pile="5")
    assert legal(game) == ["play 7", "play 7 7", "play 7 7 7", "play 9"]
    play(game, "play 7 7")
    assert (pile(game), hand(game, 0), game.to_act) == ("5 7 7", "7 9", (1,))


def test_a_player_uses_the_hand_first_and_one_play_never_mixes_it_with_the_table():
    assert legal(position("7 | 7 7 K | 7", PLAIN)) == ["play 7"]


def test_once_the_hand_is_empty_they_use_the_face_up_cards():
    game = position("| 7 K 7 | 9", PLAIN)
    assert legal(game) == ["play 7", "play 7 7", "play K"]
    assert face_up(play(game, "play 7 7"), 0) == "K"


def test_once_those_are_gone_they_use_the_face_down_cards():
    game = position("| | 4 5 6", PLAIN)
    assert legal(game) == ["blind 1", "blind 2", "blind 3"]
    assert legal(play(game, "blind 2", "play K")) == ["blind 1", "blind 3"]


def test_a_blind_card_that_fits_is_played():
    game = play(position("| | 4 K", PLAIN, pile="9"), "blind 2")
    assert (pile(game), hand(game, 0), game.to_act) == ("9 K", "", (1,))


def test_if_it_does_not_fit_the_player_takes_the_pile_with_it():
    game = play(position("| | 4 K", PLAIN, pile="9"), "blind 1")
    assert (pile(game), hand(game, 0)) == ("", "4 9")


def test_a_player_with_no_card_that_fits_takes_the_pile_into_the_hand():
    game = position("4 | K | K", PLAIN, pile="5 9")
    assert legal(game) == ["pickup"]
    play(game, "pickup")
    assert (pile(game), hand(game, 0)) == ("", "4 5 9")
    assert ranks(game.view(1).seats[0].seen) == "5 9"


def test_on_face_up_cards_one_of_them_goes_into_the_hand_with_the_pile():
    game = position("| 4 4 6 | K", PLAIN, pile="9")
    assert legal(game) == ["pickup 4", "pickup 6"]
    play(game, "pickup 4")
    assert (hand(game, 0), face_up(game, 0)) == ("4 9", "4 6")


def test_while_there_is_a_stock_they_may_try_their_luck_instead():
    assert legal(position("4 4 4", PLAIN, pile="9", stock="K")) == ["pickup", "luck"]


def test_a_lucky_card_that_fits_is_played():
    game = play(position("4 4 4", PLAIN, pile="9", stock="K 5"), "luck")
    assert (pile(game), hand(game, 0), game.to_act) == ("9 K", "4 4 4", (1,))


def test_an_unlucky_card_goes_into_the_hand_with_the_pile():
    game = play(position("4 4 4", PLAIN, pile="9", stock="5 K"), "luck")
    assert (pile(game), hand(game, 0)) == ("", "4 4 4 5 9")


def test_a_player_who_can_play_must():
    assert legal(position("4 K", PLAIN, pile="9", stock="5")) == ["play K"]


def test_with_free_pickup_they_may_take_the_pile_or_try_their_luck_although_they_could_play():
    game = position("4 K", PLAIN, pile="9", stock="5", free_pickup=True)
    assert legal(game) == ["play K", "pickup", "luck"]
    game = position("| 4 K | 5", PLAIN, pile="9", free_pickup=True)
    assert legal(game) == ["play K", "pickup 4", "pickup K"]


def test_but_not_when_the_pile_is_empty():
    assert legal(position("K", PLAIN, stock="5", free_pickup=True)) == ["play K"]


def test_and_not_on_face_down_cards():
    assert legal(position("| | K", PLAIN, pile="9", free_pickup=True)) == ["blind 1"]


@pytest.mark.parametrize(
    ("seat", "move"), [("4", "pickup"), ("| 4", "pickup 4"), ("4", "luck"), ("| | 4", "blind 1")]
)
@pytest.mark.parametrize(("picker_leads", "leader"), [(True, 0), (False, 1)])
def test_who_takes_the_pile_starts_the_new_one_unless_picker_leads_is_off(
    seat, move, picker_leads, leader
):
    game = position(seat, PLAIN, pile="9", stock="5", picker_leads=picker_leads)
    assert play(game, move).to_act == (leader,)
