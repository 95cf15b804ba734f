import pytest

from tests.bot.games.palace.positions import PLAIN, hand, pile, position
from tests.bot.games.text import play, ranks

OUT = ""


def test_a_ten_burns_the_pile_which_leaves_the_game_and_the_same_player_goes_again():
    game = play(position("10 4", PLAIN, pile="9 K"), "play 10")
    assert (pile(game), ranks(game.view(None).burnt), game.to_act) == ("", "9 K 10", (0,))


@pytest.mark.parametrize(("under", "move"), [("5", "play 7 7 7 7"), ("5 7 7 7", "play 7")])
def test_four_of_one_rank_at_the_very_top_burn_it_from_one_turn_or_several(under, move):
    game = play(position("7 7 7 7 4", PLAIN, pile=under), move)
    assert (pile(game), game.to_act) == ("", (0,))


def test_four_of_one_rank_with_another_card_between_do_not():
    assert pile(play(position("7 7 4", PLAIN, pile="7 7 2"), "play 7 7")) == "7 7 2 7 7"


def test_for_burning_invisible_threes_count_like_any_rank():
    between = position("7 7 4", PLAIN, pile="7 7 3", invisible_threes=True)
    assert pile(play(between, "play 7 7")) == "7 7 3 7 7"
    four = position("3 3 4", PLAIN, pile="K 3 3", invisible_threes=True)
    assert pile(play(four, "play 3 3")) == ""


@pytest.mark.parametrize(("seat", "move"), [("4", "luck"), ("| | 10 4 4", "blind 1")])
def test_a_lucky_or_a_blind_card_burns_too(seat, move):
    game = play(position(seat, PLAIN, pile="K", stock="10"), move)
    assert (pile(game), game.to_act) == ("", (0,))


def test_the_player_draws_until_they_hold_three_cards():
    game = play(position("4 4 5", PLAIN, stock="J Q K"), "play 4 4")
    assert (hand(game, 0), game.view(None).stock) == ("5 J Q", 1)


def test_or_until_the_stock_is_empty():
    assert hand(play(position("4 4 5", PLAIN, stock="J"), "play 4 4"), 0) == "5 J"


def test_a_player_who_still_holds_three_draws_nothing():
    assert hand(play(position("4 5 6 7", PLAIN, stock="J"), "play 4"), 0) == "5 6 7"


def test_a_play_does_not_tell_the_others_of_a_card_that_they_never_saw():
    one, both = (position(f"{held} 5", PLAIN, pile="4 9") for held in ("6", "4"))
    assert play(one, "pickup", "play 4").view(1) == play(both, "pickup", "play 4").view(1)


@pytest.mark.parametrize("move", ["play 5", "play 5 5"])
def test_with_reverse_fives_a_play_of_fives_reverses_the_direction_once_however_many(move):
    game = play(position("5 5 4", PLAIN, PLAIN, reverse_fives=True), move)
    assert game.to_act == (2,)
    assert play(game, "play K").to_act == (1,)


def test_the_fives_must_still_fit_the_pile():
    game = position("5 K", PLAIN, pile="9", reverse_fives=True)
    assert [str(move) for move in game.legal_moves(0)] == ["play K"]


@pytest.mark.parametrize("move", ["play 8", "play 8 8"])
def test_with_skip_eights_a_play_of_eights_skips_the_next_player_once_however_many(move):
    assert play(position("8 8 4", PLAIN, PLAIN, PLAIN, skip_eights=True), move).to_act == (2,)


def test_between_two_players_a_skip_gives_another_turn():
    assert play(position("8 4", PLAIN, skip_eights=True), "play 8").to_act == (0,)


@pytest.mark.parametrize("move", ["play 5", "play 8"])
def test_without_those_options_fives_and_eights_are_plain_cards(move):
    assert play(position("5 8", PLAIN, PLAIN), move).to_act == (1,)


@pytest.mark.parametrize("rank", ["5", "8"])
def test_a_play_that_burns_neither_reverses_nor_skips(rank):
    options = {"reverse_fives": True, "skip_eights": True}
    game = position(f"{rank} 4 4", PLAIN, PLAIN, pile=f"{rank} " * 3, **options)
    assert play(game, f"play {rank}").to_act == (0,)
    assert play(game, "play 4").to_act == (1,)


def test_a_player_with_no_cards_left_is_out_and_the_turn_passes_on_even_after_a_burn():
    game = play(position("10", PLAIN, PLAIN), "play 10")
    assert (game.out, game.to_act) == ((0,), (1,))


@pytest.mark.parametrize(("rank", "following"), [("5", 3), ("8", 2)])
def test_their_last_play_still_reverses_or_skips(rank, following):
    game = position(rank, PLAIN, PLAIN, PLAIN, reverse_fives=True, skip_eights=True)
    assert play(game, f"play {rank}").to_act == (following,)


def test_players_who_are_out_are_passed_over():
    assert play(position(PLAIN, OUT, PLAIN), "play 4").to_act == (2,)


def test_they_do_not_count_for_a_skip():
    assert play(position("8 4", OUT, PLAIN, PLAIN, skip_eights=True), "play 8").to_act == (3,)


def test_players_are_placed_as_they_shed_their_last_card_and_the_one_left_has_lost():
    game = play(position("4 K", "5 6", "7"), "play 4", "play 5", "play 7")
    assert not game.over
    assert play(game, "play K").result().places == [2, 3, 1]


def go_round_in_circles(game, moves):
    """Each player in turn takes the pile, which is one 4, and lays it down again."""
    for _ in range(moves):
        play(game, "pickup" if pile(game) else "play 4")
    return game


def circling(*seats, **position_options):
    return position(*seats, free_pickup=True, **position_options)


def test_fifty_moves_a_player_in_a_row_without_progress_end_the_game():
    game = go_round_in_circles(circling("4 K", "K"), 99)
    assert not game.over
    assert go_round_in_circles(game, 1).over


def test_the_count_is_by_the_players_dealt_in():
    game = go_round_in_circles(circling("4 K", "K", OUT), 149)
    assert not game.over
    assert go_round_in_circles(game, 1).over


@pytest.mark.parametrize(
    ("seat", "stock", "move"),
    [
        ("4 K", "Q", "play 4"),
        ("4 4 K", "3", "luck"),
        ("10 K", "", "play 10"),
        ("| 4 K", "", "play 4"),
        ("| 4 K", "", "pickup 4"),
        ("| | 4 K", "", "blind 1"),
        ("4", "", "play 4"),
    ],
)
def test_a_stock_card_a_burn_a_table_card_or_going_out_starts_the_count_again(seat, stock, move):
    game = circling(seat, PLAIN, PLAIN, pile="4", stock=stock)
    game._idle_moves = 149
    assert play(game, move).view(None).idle_moves == 0
    assert not game.over


def test_after_a_deadlock_those_still_in_are_placed_by_fewest_cards_in_hand_and_on_the_table():
    game = circling("4 K | K K | K", "K K K", OUT, "K | K | K")
    game._idle_moves = 199
    assert play(game, "play 4").result().places == [4, 2, 1, 2]
