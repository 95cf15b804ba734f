from itertools import product

import pytest

from bot.games import new_game
from bot.games.golf import GolfOptions, score
from tests.bot.games.golf.positions import PLAIN, position
from tests.bot.games.text import cards, legal, play, refusal

NEARLY_OUT = "K K A / K K (9)"


def scored(layout, **options):
    laid = cards(layout.replace("/", " "))
    return score(laid, GolfOptions(cards=len(laid), **options))


def test_a_joker_scores_its_value():
    assert scored("Joker K K / 3 K K", jokers=True, joker_value=-2) == 1
    assert scored("Joker K K / 3 K K", jokers=True, joker_value=0) == 3


def test_a_two_scores_its_value_whatever_else_is_in_play():
    assert scored("2 K K / 3 K K", two_value=2) == 5
    assert scored("2 K K / 3 K K", two_value=-2, jokers=True) == 1
    assert scored("2 K / 3 K", two_value=-2) == 1


def test_with_four_pairs_a_column_of_one_rank_scores_nothing_and_earns_no_bonus():
    assert scored("9 4 / 9 3") == 25
    assert scored("9 4 / 9 3", four_pairs=True) == 7
    assert scored("9 9 / 9 9", four_pairs=True, double_pair=True) == 0


@pytest.mark.parametrize(
    ("layout", "points"),
    [
        ("7 7 7 / A K 3 / K 4 K", 8),
        ("7 K A / K 7 3 / 4 K 7", 8),
        ("A K 7 / K 7 3 / 7 4 K", 8),
        ("7 7 7 / 7 K 3 / 7 4 A", 8),
    ],
)
def test_with_lines_a_card_in_a_row_column_or_diagonal_of_one_rank_scores_nothing(layout, points):
    assert scored(layout, lines=True) == points < scored(layout)


def test_lines_take_nine_cards_and_only_columns_earn_the_double_pair():
    assert scored("7 7 7 / K K K", lines=True) == 21
    assert scored("7 7 7 / 7 7 7 / K K A", lines=True, double_pair=True) == 1


def test_a_knock_gives_each_other_player_one_more_turn_in_which_nobody_knocks():
    game = play(position(PLAIN, PLAIN, PLAIN, knock=True), "knock")
    assert refusal(game, "knock").startswith("Somebody has already knocked.")
    assert not play(game, "draw stock", "discard").over
    assert play(game, "draw stock", "discard").over


def test_going_out_does_not_cut_short_the_round_after_a_knock():
    game = position(PLAIN, NEARLY_OUT, PLAIN, knock=True)
    assert play(game, "knock", "draw stock", "replace 6").to_act == (2,)


def test_nobody_knocks_once_somebody_has_gone_out():
    game = play(position(NEARLY_OUT, PLAIN, knock=True, last_turn=True), "draw stock", "replace 6")
    assert refusal(game, "knock").startswith("Somebody has already gone out.")


def test_a_player_knocks_only_after_their_own_opening():
    game = new_game("golf", 2, "seed", {"cards": 8, "knock": True})
    assert refusal(game, "knock").startswith("Your opening comes first.")
    assert "knock" in legal(play(game, "flip 1 5"))


@pytest.mark.parametrize(
    ("theirs", "totals"),
    [("K K K / K K (K)", [21, 0]), ("K K A / K K (J)", [11, 11]), (PLAIN, [11, 33])],
)
def test_whoever_goes_out_pays_the_penalty_if_another_scored_less(theirs, totals):
    game = play(position(NEARLY_OUT, theirs, out_penalty=10), "draw stock", "replace 6")
    assert game.result().totals == totals
    assert game.view(None).last_hole.penalty == totals[0] - 11


def test_whoever_knocks_pays_it_too_and_not_who_goes_out_after_them():
    game = position(PLAIN, NEARLY_OUT, "K K K / K K (K)", knock=True, out_penalty=5)
    play(game, "knock", "draw stock", "replace 6", "draw stock", "discard")
    assert game.result().totals == [38, 11, 0]


@pytest.mark.parametrize(("limit", "over"), [(33, True), (34, False)])
def test_the_game_ends_after_a_hole_that_takes_a_total_to_the_limit(limit, over):
    game = position(NEARLY_OUT, PLAIN, holes=9, play_to=limit)
    assert play(game, "draw stock", "replace 6").over is over


def test_holes_is_still_the_most_that_are_played():
    assert play(position(NEARLY_OUT, PLAIN, play_to=200), "draw stock", "replace 6").over


def test_a_person_who_sets_a_limit_and_no_holes_gets_18_but_a_record_does_not():
    assert GolfOptions().changed({"play_to": 50}).holes == 18
    assert GolfOptions().changed({"play_to": 50, "holes": 9}).holes == 9
    assert GolfOptions.read({"play_to": 50}).holes == 9


def test_rules_share_a_scoring_just_when_they_score_alike():
    samples = {
        4: ["2 Joker / 3 K", "9 9 / 9 9"],
        6: ["2 Joker 5 / 3 K K", "9 9 9 / 9 9 3"],
        9: ["2 Joker 5 / 3 K K / 4 4 A", "9 9 9 / 9 9 3 / 9 9 4"],
    }
    choices = {
        "jokers": (False, True),
        "joker_value": (-5, -2),
        "two_value": (None, -2, 2),
        "out_penalty": (0, 5),
        **dict.fromkeys(("double_pair", "four_pairs", "lines", "knock"), (False, True)),
    }
    pairs = set()
    for size, values in product(samples, product(*choices.values())):
        given = dict(zip(choices, values, strict=True))
        layouts = [x if given["jokers"] else x.replace("Joker", "Q") for x in samples[size]]
        scores = (size, given["out_penalty"], *(scored(each, **given) for each in layouts))
        pairs.add((GolfOptions(cards=size, **given).scoring, scores))
    assert len(pairs) == len({key for key, _ in pairs}) == len({scores for _, scores in pairs})


def test_a_scoring_is_said_in_full():
    options = GolfOptions(9, jokers=True, joker_value=-2, two_value=-2, lines=True, out_penalty=5)
    assert options.scoring == "9 cards, jokers -2, twos -2, lines, penalty 5"
    assert options.scoring_title(options.scoring) == (
        "9 cards, jokers at −2, twos at −2, lines, out penalty 5"
    )
