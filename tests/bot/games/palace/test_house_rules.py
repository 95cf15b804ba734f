import pytest

from bot.games import InvalidOptions, Rank, new_game
from bot.games.cards import RANKS
from bot.games.palace import Palace, PalaceOptions, Swap
from tests.bot.games.palace import cards_in_play
from tests.bot.games.palace.positions import PLAIN, opening, pile, position
from tests.bot.games.text import legal, play, ranks, refusal


def test_on_the_low_card_only_its_rank_or_lower_fits_or_a_card_that_always_does():
    game = position("2 4 9 10 J K", PLAIN, pile="9", low_on="9", invisible_on="K")
    assert legal(game) == ["play 2", "play 4", "play 9", "play 10", "play K"]
    assert "Here a 9 is the low card, and takes 9 or lower." in refusal(game, "play J")


def test_with_strict_low_a_ten_does_not_fit_on_the_low_card():
    game = position("2 10", PLAIN, pile="7 3", low_on="7", invisible_on="3", strict_low=True)
    assert legal(game) == ["play 2"]
    assert "Strict low" in refusal(game, "play 10")
    assert "play 10" in legal(position("2 10", PLAIN, pile="7", strict_low=True))


def test_a_play_of_the_skip_card_skips_one_player():
    game = position("J J 4", PLAIN, PLAIN, PLAIN, skip_on="J")
    assert play(game, "play J J").to_act == (2,)


def test_the_invisible_card_always_fits_and_the_card_beneath_it_is_the_one_to_beat():
    game = play(position("8 4", "9 A", pile="K", invisible_on="8"), "play 8")
    assert legal(game) == ["play A"]
    assert "Here 8s are invisible" in refusal(game, "play 9")


def test_a_play_of_the_reverse_card_reverses_once_however_many():
    assert play(position("K K 4", PLAIN, PLAIN, reverse_on="K"), "play K K").to_act == (2,)


@pytest.mark.parametrize(
    ("given", "named"),
    [
        ({"low_on": "8", "skip_on": "8"}, "Low card and Skip card"),
        ({"skip_eights": True, "invisible_on": "8"}, "Skip card and Invisible card"),
        ({"low_sevens": True, "low_on": "9"}, "`low_sevens` and `low_on`"),
    ],
)
def test_a_clash_of_powers_is_refused_with_both_names(given, named):
    with pytest.raises(InvalidOptions) as refused:
        PalaceOptions(**given)
    assert str(refused.value).startswith(named)


def test_a_switch_goes_with_its_option_on_the_same_rank():
    game = position("8", PLAIN, pile="7", low_sevens=True, low_on="7")
    assert legal(game) == ["pickup"]


@pytest.mark.parametrize("given", [{"low_on": "J"}, {"skip_on": "10"}, {"skip_on": 8}])
def test_a_power_takes_one_of_its_ranks_as_text(given):
    with pytest.raises(InvalidOptions, match="must be '3', '4'"):
        PalaceOptions.read(given)


@pytest.mark.parametrize(
    ("others", "move", "to_act"),
    [
        ([PLAIN], "play 8", 0),
        ([PLAIN], "play 8 8", 1),
        ([PLAIN, PLAIN, PLAIN], "play 8 8", 3),
        ([PLAIN, "", PLAIN], "play 8 8", 0),
    ],
)
def test_with_skip_each_the_turn_passes_on_once_more_for_each_card(others, move, to_act):
    game = position("8 8 4", *others, skip_eights=True, skip_each=True)
    assert play(game, move).to_act == (to_act,)


@pytest.mark.parametrize(
    ("mine", "stock", "move"),
    [("2 4", "", "play 2"), ("4", "2", "luck"), ("| | 2 4", "", "blind 1")],
)
def test_whoever_plays_twos_plays_again(mine, stock, move):
    game = position(mine, PLAIN, pile="K", stock=stock, again_after_two=True)
    assert play(game, move).to_act == (0,)


def test_whoever_goes_out_with_a_two_does_not_play_again():
    assert play(position("2", PLAIN, PLAIN, again_after_two=True), "play 2").to_act == (1,)


@pytest.mark.parametrize(
    ("hands", "leader"),
    [
        (("5 K", "A 6", "K 4"), 2),
        (("2 3 10 K", "Joker A", "Q"), 2),
        (("5", "4", "4"), 1),
        (("2", "3", "10"), 0),
    ],
)
def test_the_lowest_card_leads_leaving_out_those_that_always_fit(hands, leader):
    game = opening(*hands, lowest_leads=True, invisible_threes=True, jokers=True)
    assert play(game, "ready", "ready", "ready").to_act == (leader,)


@pytest.mark.parametrize(("players", "jokers"), [(5, 2), (6, 4)])
def test_there_are_two_jokers_a_pack(players, jokers):
    game = new_game("palace", players, "seed", {"jokers": True})
    assert ranks(cards_in_play(game)).count("Joker") == jokers


def test_a_joker_always_fits_is_invisible_and_reverses_once_however_many():
    game = position("Joker Joker 4", PLAIN, "Q A", pile="K", jokers=True)
    play(game, "play Joker Joker")
    assert (game.to_act, legal(game)) == ((2,), ["play A"])


def test_four_jokers_burn_the_pile_and_one_breaks_a_run():
    game = position("Joker 4", PLAIN, pile="Joker Joker Joker", jokers=True)
    assert pile(play(game, "play Joker")) == ""
    game = position("9 4", PLAIN, pile="9 9 9 Joker", jokers=True)
    assert pile(play(game, "play 9")) == "9 9 9 Joker 9"


@pytest.mark.parametrize("typed", ["joker joker", "Joker x2", "two jokers"])
def test_jokers_are_typed_like_any_rank(typed):
    assert str(position(PLAIN, PLAIN).read_move(f"play {typed}")) == "play Joker Joker"


def test_a_joker_is_swapped_with_any_rank_in_notation():
    for rank in RANKS:
        for swap in Swap(rank, Rank.JOKER), Swap(Rank.JOKER, rank):
            assert Palace.read_move(str(swap)) == swap


@pytest.mark.parametrize(
    ("switch", "power", "rank"),
    [
        ("low_sevens", "low_on", "7"),
        ("skip_eights", "skip_on", "8"),
        ("invisible_threes", "invisible_on", "3"),
        ("reverse_fives", "reverse_on", "5"),
    ],
)
def test_a_stored_switch_is_shown_and_changed_as_its_rank(switch, power, rank):
    stored = PalaceOptions.read_leniently({switch: True, "gone": 1})
    assert stored.non_default() == {switch: True}
    assert switch not in stored.form_values() and stored.form_values()[power] == rank
    assert stored.changed({power: None}) == PalaceOptions()
    assert stored.changed({power: "9"}).non_default() == {power: "9"}
    assert PalaceOptions(**{power: "9"}).changed({switch: True}) == stored
