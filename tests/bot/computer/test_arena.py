import pytest
from typer.testing import CliRunner

from bot.cli.arena.matches import Lineup, Match, PlayerResult, play_deal, play_deals
from bot.cli.arena.standings import rate, standings, turns_a_round
from bot.cli.main import app


def arena(line):
    result = CliRunner().invoke(app, f"arena {line}", env={"COLUMNS": "200"})
    return result.exit_code, " ".join(result.output.split())


def results(deals):
    return [[(s.place, s.score) for s in match.results] for deal in deals for match in deal]


def test_equal_players_who_swap_seats_on_one_deal_swap_results():
    first, second = results([play_deal(Lineup("golf", ("thumb", "thumb"), {"holes": 2}), 0)])
    assert first == second[::-1] != second


def test_the_results_do_not_depend_on_the_number_of_workers():
    contest = Lineup("palace", ("easy", "normal", "thumb"))
    assert results(play_deals(contest, 4, workers=2)) == results(play_deals(contest, 4))


def test_a_tie_counts_half():
    won = Match([PlayerResult(place=1), PlayerResult(place=2)], turns=30, rounds=2)
    tied = Match([PlayerResult(place=1), PlayerResult(place=1)], turns=10, rounds=2)
    assert [each.first.share for each in standings("ab", [won, tied])] == [0.75, 0.25]
    assert turns_a_round([won, tied]) == 10


def test_the_interval_is_wilsons():
    assert str(rate(81, 263)) == "30.8% (25.5–36.6)"
    assert str(rate(0, 20)) == "0.0% (0.0–16.1)"


@pytest.mark.parametrize(
    ("game", "better", "worse", "options", "deals"),
    [
        pytest.param("golf", "hard", "lookahead", {"holes": 3}, 6, marks=pytest.mark.long),
        ("golf", "normal", "easy", {}, 10),
        ("golf", "thumb", "random", {"holes": 3}, 5),
        pytest.param("palace", "hard", "easy", {}, 3, marks=pytest.mark.long),
        ("palace", "normal", "easy", {}, 50),
    ],
)
def test_the_stronger_player_wins_more(game, better, worse, options, deals):
    contest = Lineup(game, (better, worse), options)
    matches = [match for deal in play_deals(contest, deals) for match in deal]
    assert standings(contest.players, matches)[0].first.share > 0.55


def test_the_command_prints_win_rates_intervals_and_times():
    code, output = arena("golf thumb random -n 9 -o holes=3 -o jokers -o last_turn=off --workers 1")
    assert code == 0
    assert "Golf, holes=3, jokers=true, last_turn=false: 10 matches" in output
    assert "ms a move" in output
    assert "thumb 100.0% (72.2–100.0)" in output


def test_a_preset_gives_its_rules_and_an_option_overrides_it():
    line = "palace easy easy easy -n 3 --workers 1 -o low_sevens=no --seed [red]"
    code, output = arena(f"{line} --preset 'pub rules'")
    assert code == 0
    assert "free_pickup=true, low_sevens=false" in output
    assert "seed '[red]'" in output
    assert "Last" in output


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("chess hard easy", "There is no game 'chess'"),
        ("golf hard", "Golf takes 2 to 12 players, not 1."),
        ("palace hard lookahead", "Palace has no player 'lookahead'. Choose easy"),
        ("golf hard easy -o cards=5", "cards must be 4, 6, 8 or 9, not 5."),
        ("golf hard easy -o wild", "There is no option 'wild'"),
        ("golf hard easy -o jokers=maybe", "jokers must be true or false"),
        ("golf hard easy --preset pub", "Golf has no preset 'pub'"),
    ],
)
def test_bad_input_is_refused_with_its_cause(words, message):
    code, output = arena(words)
    assert code == 2
    assert message in output
