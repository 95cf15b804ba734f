"""What the coach may say of a move in Golf.

Points are what a layout would score on average if the hole ended now. In four-card Golf they are
None, since a figure would give away a card that the player has to remember.
"""

from dataclasses import dataclass

from bot.computer.reason import Reason, Remark
from bot.games import Rank
from bot.games.words import phrase, plural, signed

MEMORISE = Remark(phrase("Learn your two bottom cards first, as you won't see them again."))
ANY_COLUMN = Remark(phrase("Face down, one column is as good as another."))
SPREADS_OUT = Remark(phrase("Cards in different columns give you more ranks to match."))
BETTER_ODDS = Remark(phrase("With pairs cancelling, that column should then score less."))
"""For a card that is no lower than the one that it replaces, in four-card Golf."""
TWO_OF_THREE = Remark(phrase("One more like it cancels the column."))
WITHHOLDS = Remark(phrase("That keeps a useful card from the next player."))
NEARER_OUT = Remark(phrase("It brings you a card nearer to going out."))
LEARNS = Remark(phrase("You will then know what lies there."))
CANNOT_GO_BACK = Remark(phrase("It can't go back, and this looks its best place."))
PLAYS_FOR_TIME = Remark(phrase("It plays for time, with no more cards turned up."))
ON_BALANCE = Remark(phrase("That looks best for how the hole will end."))


@dataclass(frozen=True)
class GoesTo(Reason):
    """Where the discard will go once taken. The reasons after this one are about that position."""

    position: int
    goes_out: bool

    def words(self) -> str:
        if self.goes_out:
            return phrase("In position {position} it takes you out.", position=self.position)
        return phrase("It goes in position {position}.", position=self.position)


@dataclass(frozen=True)
class OutAhead(Reason):
    yours: int
    best_rival: int

    def words(self) -> str:
        return phrase(
            "You lead this hole, by about {yours} to {theirs}.",
            yours=signed(self.yours),
            theirs=signed(self.best_rival),
        )


@dataclass(frozen=True)
class OutAnyway(Reason):
    yours: int
    best_rival: int

    def words(self) -> str:
        return phrase(
            "You have about {yours} to their {theirs}, but waiting looks worse.",
            yours=signed(self.yours),
            theirs=signed(self.best_rival),
        )


@dataclass(frozen=True)
class Knocks(Reason):
    ahead: bool

    def words(self) -> str:
        if self.ahead:
            return phrase("Your score should be the lowest, and waiting lets the others catch up.")
        return phrase("Your score may not be the lowest, but waiting looks worse.")


@dataclass(frozen=True)
class Matches(Reason):
    points: int | None

    def words(self) -> str:
        if self.points is None:
            return phrase("That cancels the column.")
        return plural(
            "That cancels the column, saving about {count} point.",
            "That cancels the column, saving about {count} points.",
            self.points,
        )


@dataclass(frozen=True)
class MatchesLine(Reason):
    points: int

    def words(self) -> str:
        return plural(
            "That cancels a line, saving about {count} point.",
            "That cancels a line, saving about {count} points.",
            self.points,
        )


@dataclass(frozen=True)
class Saves(Reason):
    points: int | None
    over_unseen: bool

    def words(self) -> str:
        if self.points is None and self.over_unseen:
            return phrase("You haven't seen the card there, and on average it is higher.")
        if self.points is None:
            return phrase("It is lower than the card that you saw there.")
        if self.over_unseen:
            return plural(
                "On average that saves about {count} point.",
                "On average that saves about {count} points.",
                self.points,
            )
        return plural(
            "That saves about {count} point.", "That saves about {count} points.", self.points
        )


@dataclass(frozen=True)
class Costs(Reason):
    """Follows the reason for a move that raises the score, or goes out and forgoes a saving."""

    points: int | None

    def words(self) -> str:
        if self.points is None:
            return phrase("The price is a higher score for now.")
        return plural(
            "The price is about {count} point.",
            "The price is about {count} points.",
            self.points,
        )


@dataclass(frozen=True)
class SavesMoreElsewhere(Reason):
    position: int

    def words(self) -> str:
        return phrase("Position {position} saves more, but only for now.", position=self.position)


@dataclass(frozen=True)
class NoUse(Reason):
    rank: Rank

    def words(self) -> str:
        return phrase("{card} would do next to nothing for your score.", card=self.rank.definite)


@dataclass(frozen=True)
class TooSoonToGoOut(Reason):
    rank: Rank
    points: int

    def words(self) -> str:
        return plural(
            "{card} would save about {count} point by taking you out, but it looks too soon.",
            "{card} would save about {count} points by taking you out, but it looks too soon.",
            self.points,
            card=self.rank.definite,
        )


@dataclass(frozen=True)
class WouldFeed(Reason):
    rank: Rank
    points: int
    freed: Rank

    def words(self) -> str:
        return plural(
            "{card} would save about {count} point, but give the next player {freed}.",
            "{card} would save about {count} points, but give the next player {freed}.",
            self.points,
            card=self.rank.definite,
            freed=self.freed.yours,
        )


@dataclass(frozen=True)
class FreshCard(Reason):
    rank: Rank
    points: int | None

    def words(self) -> str:
        if self.points is None:
            return phrase(
                "{card} could lower your score, but a fresh card looks the better bet.",
                card=self.rank.definite,
            )
        return plural(
            "{card} would save about {count} point, but a fresh card looks the better bet.",
            "{card} would save about {count} points, but a fresh card looks the better bet.",
            self.points,
            card=self.rank.definite,
        )


@dataclass(frozen=True)
class NotWorthKeeping(Reason):
    rank: Rank
    points: int | None

    def words(self) -> str:
        if self.points is None:
            return phrase(
                "{card} could lower your score now, but keeping it looks worse overall.",
                card=self.rank.definite,
            )
        return plural(
            "At best {card} saves about {count} point, and keeping it looks worse overall.",
            "At best {card} saves about {count} points, and keeping it looks worse overall.",
            self.points,
            card=self.rank.definite,
        )
