"""Ratings, by the Plackett-Luce model of the openskill library."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from openskill.models import PlackettLuce

PROVISIONAL_GAMES = 10
"""A rating is provisional until it rests on this many games."""

_MODEL = PlackettLuce()
_FIRST_RATING = 1500
_POINTS_A_UNIT = 40


@dataclass(frozen=True, slots=True)
class Rating:
    """An estimate of skill (`mu`), its uncertainty (`sigma`), and the games that it rests on."""

    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    games: int = 0

    @property
    def shown(self) -> int:
        """The rating that players see, which depends on `mu` alone.

        The usual `mu - 3 sigma` rises with every game played, even a lost one, and so would reward
        whoever plays most.
        """
        return round(_FIRST_RATING + _POINTS_A_UNIT * (self.mu - _MODEL.mu))

    @property
    def provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES


def rated_against(
    rating: Rating, place: int, rivals: Sequence[tuple[Rating, int]], *, forfeit: bool
) -> Rating:
    """One person's rating after a game, given each rival's rating and place.

    A shared place gets the mean of the places that it covers. The library's own way with ties
    can give more for third place than for a shared first.
    """
    in_order = sorted(rivals, key=lambda rival: (rival[1], -rival[0].mu, rival[0].sigma))
    others = [theirs for theirs, _ in in_order]
    ahead = sum(theirs < place for _, theirs in rivals)
    tied = sum(theirs == place for _, theirs in rivals)
    covered = [_rate_without_ties(rating, others, ahead + extra) for extra in range(tied + 1)]
    mu, sigma = map(fmean, zip(*covered, strict=True))
    # Sharing last place with a stronger leaver would otherwise be worth points.
    return Rating(min(mu, rating.mu) if forfeit else mu, sigma, rating.games + 1)


def _rate_without_ties(rating: Rating, others: list[Rating], behind: int) -> tuple[float, float]:
    """The new mu and sigma of someone who finishes behind so many of `others`, with no ties."""
    order = [*others[:behind], rating, *others[behind:]]
    (new,) = _MODEL.rate([[_MODEL.rating(each.mu, each.sigma)] for each in order])[behind]
    return new.mu, new.sigma
