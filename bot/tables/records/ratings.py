"""Ratings, by the Plackett-Luce model of the openskill library."""

from collections.abc import Sequence
from dataclasses import dataclass

from openskill.models import PlackettLuce

PROVISIONAL_GAMES = 10
"""A rating is provisional until it rests on this many games."""

_MODEL = PlackettLuce()
_FIRST_RATING = 1500
_POINTS_A_UNIT = 40


@dataclass(frozen=True, slots=True)
class Rating:
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    games: int = 0

    @property
    def shown(self) -> int:
        """The estimate of skill alone.

        The usual `mu - 3 sigma` rises with every game played, even a lost one, and so would
        reward whoever plays most.
        """
        return round(_FIRST_RATING + _POINTS_A_UNIT * (self.mu - _MODEL.mu))

    @property
    def provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES


def rated(
    ratings: Sequence[Rating], places: Sequence[int], forfeits: Sequence[bool]
) -> list[Rating]:
    """The ratings after a game among two or more people."""
    teams = _MODEL.rate([[_MODEL.rating(r.mu, r.sigma)] for r in ratings], ranks=list(places))
    return [
        # Sharing last place with a stronger leaver would otherwise be worth points.
        Rating(min(new.mu, old.mu) if forfeit else new.mu, new.sigma, old.games + 1)
        for old, (new,), forfeit in zip(ratings, teams, forfeits, strict=True)
    ]
