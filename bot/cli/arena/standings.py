"""Sums up a run of matches: each player's share of wins, score and speed."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from bot.cli.arena.matches import Match

_Z = NormalDist().inv_cdf(0.975)


class Rate(NamedTuple):
    """A share of matches, with its 95% interval."""

    share: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.share:.1%} ({100 * self.low:.1f}–{100 * self.high:.1f})"


@dataclass(frozen=True, slots=True)
class Standing:
    name: str
    first: Rate
    last: Rate
    score: float | None
    """The average a round, in a game that has scores."""
    seconds: float
    """CPU time for a move with a choice, on average."""
    slowest: float


def rate(successes: float, trials: int) -> Rate:
    """Return the share with Wilson's interval, which stays sound near 0% and 100%."""
    share, spread = successes / trials, _Z**2 / trials
    middle = (share + spread / 2) / (1 + spread)
    half = sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
    return Rate(share, max(0, middle - half), min(1, middle + half))


def standings(names: Sequence[str], matches: Sequence[Match]) -> list[Standing]:
    """Return each player's standing. Those who tie for a place share it: of two, half each."""
    rounds = sum(match.rounds for match in matches)
    table = []
    for player, name in enumerate(names):
        results = [match.results[player] for match in matches]
        table.append(
            Standing(
                name,
                first=rate(sum(_share(match, player, min) for match in matches), len(matches)),
                last=rate(sum(_share(match, player, max) for match in matches), len(matches)),
                score=sum(each.score for each in results) / rounds if rounds else None,
                seconds=sum(each.seconds for each in results)
                / max(1, sum(each.moves for each in results)),
                slowest=max(each.slowest for each in results),
            )
        )
    return table


def turns_a_round(matches: Sequence[Match]) -> float:
    """Return the mean number of turns in a round, or in a match if the game has no rounds."""
    return sum(match.turns for match in matches) / sum(match.rounds or 1 for match in matches)


def _share(match: Match, player: int, end: Callable[[Iterable[int]], int]) -> float:
    places = [result.place for result in match.results]
    return 1 / places.count(places[player]) if places[player] == end(places) else 0
