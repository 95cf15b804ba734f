"""How well a tournament's standings follow strength: `uv run python -m benchmarks.seating`.

Strengths are normally distributed. In a game, each player shows their strength plus `luck` times
a normal draw. Both ways of seating get the same players and the same draws.
"""

import argparse
from collections.abc import Callable, Sequence
from itertools import product
from random import Random
from statistics import correlation, mean, stdev

from bot.contests.tournament.scoring import Finish, standings
from bot.contests.tournament.seating import Seating, seat
from bot.games.game import places_by

Way = Callable[[list[int], int, Seating, Random], Seating]


def by_standings(ranked: list[int], size: int, earlier: Seating, rng: Random) -> Seating:
    return seat(ranked, size, earlier)


def at_random(ranked: list[int], size: int, earlier: Seating, rng: Random) -> Seating:
    return seat(rng.sample(ranked, len(ranked)), size, [])


def agreement(way: Way, seed: int, luck: float, people: int, rounds: int, size: int) -> float:
    """The rank correlation between strength and the final place, in one tournament."""
    rng, seating_rng = Random(seed), Random(f"seating {seed}")
    strength = [rng.gauss(0, 1) for _ in range(people)]
    earlier: Seating = []
    finished: list[Sequence[Finish]] = []
    for _ in range(rounds):
        shown = [each + rng.gauss(0, luck) for each in strength]
        ranked = [each.player for each in standings(range(people), finished)]
        for table in way(ranked, size, earlier, seating_rng):
            places = places_by([-shown[player] for player in table])
            finished.append([Finish(*each) for each in zip(table, places, strict=True)])
            earlier.append(table)
    place = {each.player: each.place for each in standings(range(people), finished)}
    return correlation(places_by([-each for each in strength]), [place[p] for p in range(people)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in {"tournaments": 200, "people": 50, "rounds": 4}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    given = parser.parse_args()
    for size, luck in product((2, 3, 4), (0.5, 2)):
        ours, random = (
            [
                agreement(way, seed, luck, given.people, given.rounds, size)
                for seed in range(given.tournaments)
            ]
            for way in (by_standings, at_random)
        )
        gains = [one - other for one, other in zip(ours, random, strict=True)]
        print(
            f"tables of {size}, luck {luck}: "
            f"by standings {mean(ours):.3f}, at random {mean(random):.3f}, "
            f"gain {mean(gains):+.3f} ± {2 * stdev(gains) / len(gains) ** 0.5:.3f}"
        )


if __name__ == "__main__":
    main()
