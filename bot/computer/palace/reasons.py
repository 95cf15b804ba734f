"""What the coach may say of a move in Palace.

A wild card fits on anything. A plain card is one that is not wild and has no power.
"""

from dataclasses import dataclass

from bot.computer.reason import Reason, Remark
from bot.games import Rank
from bot.games.words import phrase, plural

BETTER_SPLIT = Remark(phrase("Your six cards should work better split that way."))
NO_BETTER_SWAP = Remark(phrase("No swap looks likely to leave you better placed."))
GOES_OUT = Remark(phrase("That takes you out."))
BURNS = Remark(phrase("That burns the pile, and you go again."))
GOES_AGAIN = Remark(phrase("After that you go again."))
REVERSES = Remark(phrase("That turns the play round."))
ONLY_RANK = Remark(phrase("No other rank that you can play now fits."))
CHEAPEST = Remark(phrase("It is your cheapest plain card that fits, so you keep better ones."))
ANY_CARD = Remark(phrase("Nobody knows what they are, so one is as good as another."))
LAST_CARD = Remark(phrase("It is your last card, and takes you out if it fits."))
NOTHING_FITS = Remark(phrase("You have no card ready that fits."))
TAKES_ALONG = Remark(phrase("That looks the best one to take off the table."))


@dataclass(frozen=True)
class FitsMoreOften(Reason):
    """About the card that a swap lays on the table."""

    rank: Rank
    wild: bool

    def words(self) -> str:
        card = self.rank.definite
        if self.wild:
            return phrase("{card} always fits, which matters most late in the game.", card=card)
        return phrase("{card} fits more often, which matters most late in the game.", card=card)


@dataclass(frozen=True)
class StrongerTable(Reason):
    ranks: tuple[Rank, ...]

    def words(self) -> str:
        return phrase("Those cards fit more often, which matters most late in the game.")


@dataclass(frozen=True)
class PairsUp(Reason):
    rank: Rank

    def words(self) -> str:
        return phrase("Your {cards} can then be played together.", cards=self.rank.plural)


@dataclass(frozen=True)
class Skips(Reason):
    again: bool

    def words(self) -> str:
        if self.again:
            return phrase("That skips your opponent, so you go again.")
        return phrase("That skips the next player.")


@dataclass(frozen=True)
class SkipsSeveral(Reason):
    turns: int
    again: bool

    def words(self) -> str:
        if self.again:
            return plural(
                "That skips {count} turn, so you go again.",
                "That skips {count} turns, so you go again.",
                self.turns,
            )
        return plural("That skips {count} turn.", "That skips {count} turns.", self.turns)


@dataclass(frozen=True)
class Blocks(Reason):
    percent: int
    """100 only if it is certain."""

    def words(self) -> str:
        if self.percent == 100:
            return phrase("The next player has no card ready that will fit.")
        return phrase(
            "The chance that the next player can't follow is about {percent}%.",
            percent=self.percent,
        )


@dataclass(frozen=True)
class PassesOn(Reason):
    to_beat: Rank

    def words(self) -> str:
        return phrase(
            "It is invisible, so the next player still has to follow {card}.",
            card=self.to_beat.spoken,
        )


@dataclass(frozen=True)
class ForcesLow(Reason):
    rank: Rank

    def words(self) -> str:
        return phrase(
            "The next player then needs {card} or lower, or a wild card that fits.",
            card=self.rank.spoken,
        )


@dataclass(frozen=True)
class Sheds(Reason):
    cards: int

    def words(self) -> str:
        return plural(
            "That sheds {count} card at once.", "That sheds {count} cards at once.", self.cards
        )


@dataclass(frozen=True)
class Keeps(Reason):
    """About another rank that also fits, and is kept."""

    rank: Rank

    def words(self) -> str:
        return phrase("Keeping {card} for later looks better on balance.", card=self.rank.yours)


@dataclass(frozen=True)
class KeepsRest(Reason):
    """Follows the reason for playing only some of a rank."""

    cards: int

    def words(self) -> str:
        return plural(
            "Keep the other one for later.", "Keep the other {count} for later.", self.cards
        )


@dataclass(frozen=True)
class SpendsWild(Reason):
    """Follows the reason for playing a wild card when a plain one fits."""

    cards: int

    def words(self) -> str:
        return plural("That is worth a wild card.", "That is worth {count} wild cards.", self.cards)


@dataclass(frozen=True)
class Gamble(Reason):
    percent: int

    def words(self) -> str:
        if self.percent == 100:
            return phrase("Whatever the stock's top card is, it will fit.")
        return phrase(
            "The chance that the stock's top card fits is about {percent}%.", percent=self.percent
        )


@dataclass(frozen=True)
class Risks(Reason):
    """Follows the chance of a gamble that can fail."""

    cards: int

    def words(self) -> str:
        return plural(
            "If it doesn't, you pick up {count} card.",
            "If it doesn't, you pick up {count} cards.",
            self.cards,
        )


@dataclass(frozen=True)
class NoGamble(Reason):
    percent: int

    def words(self) -> str:
        return phrase(
            "That looks better than trying your luck, with a chance of about {percent}%.",
            percent=self.percent,
        )


@dataclass(frozen=True)
class WorthTaking(Reason):
    cards: int
    """How many cards go into the hand."""
    wild: bool
    """Whether the pile holds a wild card."""

    def words(self) -> str:
        if self.wild:
            return plural(
                "You could play, but a wild card in the pile is worth taking {count} card for.",
                "You could play, but a wild card in the pile is worth taking {count} cards for.",
                self.cards,
            )
        return plural(
            "You could play, but taking {count} card looks better than spending yours.",
            "You could play, but taking {count} cards looks better than spending yours.",
            self.cards,
        )
