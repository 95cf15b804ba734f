"""Who sits with whom in a round, and who goes first."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations, permutations
from math import ceil

Seating = list[tuple[int, ...]]
"""The players of each table, in the order of their seats. The first seat goes first."""

_REACH = 3
"""To avoid a repeat meeting, a player sits at most this many tables from where they rank."""


def table_sizes(players: int, size: int) -> list[int]:
    """The sizes of the fewest tables, within one of each other. Pairs may include one three."""
    tables = min(ceil(players / size), players // 2)
    least, larger = divmod(players, tables)
    return [least + 1] * larger + [least] * (tables - larger)


def seat(ranked: Sequence[int], size: int, earlier: Sequence[Sequence[int]]) -> Seating:
    """Seat the `ranked` players, given best first. `earlier` has the tables of all past rounds."""
    rest = iter(ranked)
    tables = [[next(rest) for _ in range(each)] for each in table_sizes(len(ranked), size)]
    rank = {player: index for index, player in enumerate(ranked)}
    _avoid_repeats(tables, rank, earlier)
    leads = Counter(table[0] for table in earlier)
    # Whoever has gone first least often goes first; between equals, whoever ranks lower.
    return [tuple(sorted(table, key=lambda p: (leads[p], -rank[p]))) for table in tables]


def _avoid_repeats(
    tables: list[list[int]], rank: dict[int, int], earlier: Sequence[Sequence[int]]
) -> None:
    """Swap players, the nearest in rank first, for as long as that saves a repeat meeting."""
    met: defaultdict[int, Counter[int]] = defaultdict(Counter)
    for table in earlier:
        for one, other in permutations(table, 2):
            met[one][other] += 1
    home = {player: index for index, table in enumerate(tables) for player in table}
    sits_at = dict(home)
    # For each table, how many meetings any player has had with those who sit there.
    known = [sum((met[player] for player in table), Counter()) for table in tables]
    pairs = [(a, b) for a, b in combinations(rank, 2) if home[b] - home[a] <= 2 * _REACH]
    pairs.sort(key=lambda pair: rank[pair[1]] - rank[pair[0]])

    def worth_swapping(one: int, other: int) -> bool:
        here, there = sits_at[one], sits_at[other]
        before = known[here][one] + known[there][other]
        if not before or here == there:
            return False
        after = known[there][one] + known[here][other] - 2 * met[one][other]
        return after < before and max(abs(home[one] - there), abs(home[other] - here)) <= _REACH

    swapped = True
    while swapped:
        swapped = False
        for one, other in pairs:
            if worth_swapping(one, other):
                swapped = True
                for leaving, coming in (one, other), (other, one):
                    index = sits_at[leaving]
                    tables[index][tables[index].index(leaving)] = coming
                    known[index] = known[index] - met[leaving] + met[coming]
                sits_at[one], sits_at[other] = sits_at[other], sits_at[one]
