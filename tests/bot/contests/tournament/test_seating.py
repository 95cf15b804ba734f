from collections import Counter
from fractions import Fraction
from itertools import combinations, product
from random import Random
from statistics import mean

import pytest

from benchmarks.seating import agreement, at_random, by_standings
from bot.contests.tournament.scoring import Finish, points, standings
from bot.contests.tournament.seating import seat
from bot.contests.tournament.steps import SIZES
from bot.games.game import places_by


def meetings(tables):
    return Counter(pair for table in tables for pair in combinations(sorted(table), 2))


def repeats(tables, earlier):
    met = meetings(earlier)
    return sum(met[pair] for pair in meetings(tables))


@pytest.mark.parametrize("size", SIZES)
def test_every_number_of_players_is_seated_fairly(size):
    for players in range(2, 101):
        rng = Random(players)
        ranked = rng.sample(range(players), players)
        first = seat(ranked, size, [])
        # The standings change a little, which leaves many repeats to avoid.
        ranked.sort(key={p: at + rng.uniform(0, size) for at, p in enumerate(ranked)}.get)
        tables, unswapped = seat(ranked, size, first), seat(ranked, size, [])
        sizes = [len(table) for table in tables]
        assert sorted(player for table in tables for player in table) == list(range(players))
        assert max(sizes) - min(sizes) <= 1
        assert min(sizes) >= 2
        assert max(sizes) <= (3 if size == 2 and players % 2 else size)
        assert len(tables) <= -(-players // size)
        assert [player for table in unswapped for player in reversed(table)] == ranked
        assert repeats(tables, first) <= repeats(unswapped, first)
        if players >= 2 * size * size:
            assert repeats(tables, first) <= repeats(unswapped, first) / 4
        home = {player: at for at, table in enumerate(unswapped) for player in table}
        moved = [abs(home[player] - at) for at, table in enumerate(tables) for player in table]
        assert max(moved) <= 3
        led = {table[0] for table in first}
        assert all(table[0] not in led or led >= set(table) for table in tables)


def test_four_at_tables_of_two_all_meet_in_three_rounds():
    earlier = []
    for _ in range(3):
        earlier += seat([1, 2, 3, 4], 2, earlier)
    assert set(meetings(earlier).values()) == {1}


@pytest.mark.parametrize("size", SIZES)
def test_the_lead_goes_round_a_table(size):
    earlier = []
    for _ in range(size):
        earlier += seat(range(size), size, earlier)
    assert sorted(table[0] for table in earlier) == list(range(size))


@pytest.mark.parametrize("size", range(2, 6))
def test_a_seat_is_worth_five_points_at_any_size_and_with_any_ties(size):
    for scores in product(range(3), repeat=size):
        table = [Finish(*each) for each in enumerate(places_by(scores))]
        assert mean(points(each, table) for each in table) == 5


def test_points_run_from_ten_to_nothing_and_a_forfeit_earns_none():
    table = [Finish(1, 1), Finish(2, 2), Finish(3, 3, True), Finish(4, 3, True)]
    assert [points(each, table) for each in table] == [10, Fraction(20, 3), 0, 0]


def test_ties_go_to_the_stronger_rivals_then_to_wins_and_then_are_shared():
    def ranked(*games):
        tables = [[Finish(one, 1), Finish(other, place)] for one, other, place in games]
        return [(each.player, each.place) for each in standings("abcd", tables)]

    assert ranked(("a", "b", 2), ("c", "d", 2)) == [("a", 1), ("c", 1), ("b", 3), ("d", 3)]
    assert ranked(("a", "b", 2), ("c", "d", 2), ("d", "b", 2))[2] == ("a", 3)
    level = ("a", "b", 1), ("a", "b", 1), ("c", "d", 2), ("d", "c", 2)
    assert ranked(*level) == [("c", 1), ("d", 1), ("a", 3), ("b", 3)]


def test_at_tables_of_two_the_standings_follow_strength_better_than_with_random_seating():
    ours, random = (
        mean(agreement(way, seed, luck=0.5, people=32, rounds=5, size=2) for seed in range(40))
        for way in (by_standings, at_random)
    )
    assert ours > random
