from collections import Counter
from itertools import combinations, permutations, product
from random import Random
from statistics import mean

import pytest

from benchmarks.seating import agreement, at_random, by_standings
from bot.contests.tournament.seating import seat, table_sizes
from bot.contests.tournament.steps import TABLE_SIZES


def meetings(tables):
    return Counter(pair for table in tables for pair in combinations(sorted(table), 2))


def repeats(tables, earlier):
    met = meetings(earlier)
    return sum(met[pair] for pair in meetings(tables))


@pytest.mark.parametrize("size", TABLE_SIZES)
def test_few_or_many_players_are_seated_fairly(size):
    for players in (*range(2, 26), 49, 64, 99, 100):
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


@pytest.mark.parametrize("size", TABLE_SIZES)
def test_any_number_of_players_fills_as_few_tables_as_will_do_with_the_larger_first(size):
    for players in range(2, 101):
        sizes = table_sizes(players, size)
        assert sum(sizes) == players and sizes == sorted(sizes, reverse=True)
        assert len(sizes) == (players // 2 if size == 2 else -(-players // size))
        assert sizes[0] - sizes[-1] <= 1


def test_a_repeat_meeting_is_avoided_by_swapping_the_nearest_in_rank():
    assert seat(range(6), 2, [(0, 1)]) == [(2, 0), (3, 1), (5, 4)]


@pytest.mark.parametrize(("tables_away", "is_avoided"), [(3, True), (4, False)])
def test_nobody_moves_more_than_three_tables_to_avoid_a_repeat(tables_away, is_avoided):
    # The first two have met each other once, and everyone at the tables between them twice.
    between = [(first, other) for first in (0, 1) for other in range(2, 2 * tables_away)]
    tables = seat(range(2 * tables_away + 2), 2, [(0, 1), *between, *between])
    assert ({0, 1} not in map(set, tables)) == is_avoided


def test_no_swap_within_reach_is_left_that_would_save_a_repeat():
    for rng in map(Random, range(10)):
        earlier = [each for _ in range(12) for each in seat(rng.sample(range(16), 16), 2, [])]
        met, tables = meetings(earlier), seat(range(16), 2, earlier)
        for (here, first), (there, second) in combinations(enumerate(tables), 2):
            as_seated = sum(map(met.__getitem__, meetings([first, second])))
            for (a, b), (c, d) in product(permutations(first), permutations(second)):
                if abs(a // 2 - there) <= 3 and abs(c // 2 - here) <= 3:
                    assert sum(map(met.__getitem__, meetings([(c, b), (a, d)]))) >= as_seated


def test_four_at_tables_of_two_all_meet_in_three_rounds():
    earlier = []
    for _ in range(3):
        earlier += seat([1, 2, 3, 4], 2, earlier)
    assert set(meetings(earlier).values()) == {1}


@pytest.mark.parametrize("size", TABLE_SIZES)
def test_the_lead_goes_round_a_table(size):
    earlier = []
    for _ in range(size):
        earlier += seat(range(size), size, earlier)
    assert sorted(table[0] for table in earlier) == list(range(size))


def test_at_tables_of_two_the_standings_follow_strength_better_than_with_random_seating():
    ours, random = (
        mean(agreement(way, seed, luck=0.5, people=32, rounds=5, size=2) for seed in range(40))
        for way in (by_standings, at_random)
    )
    assert ours > random
