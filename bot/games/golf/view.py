"""What a seat may know of a game of Golf."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from bot.games.cards import Card
from bot.games.game import Move, View
from bot.games.golf.moves import Source
from bot.games.golf.options import GolfOptions

Layout = tuple[Card | None, ...]
"""Position p is at index p − 1. None is a card that cannot be seen."""


class GolfEvent(NamedTuple):
    """An opening move or a whole turn, as everyone saw it."""

    hole: int
    seat: int
    move: Move
    """The move that ended it: never a `Draw`."""
    source: Source | None = None
    shown: tuple[Card, ...] = ()
    """The cards turned up, or the card laid in the layout if everyone saw it."""
    discarded: Card | None = None


@dataclass(frozen=True, slots=True)
class FinishedHole:
    number: int
    """From 0."""
    layouts: tuple[tuple[Card, ...], ...]
    scores: tuple[int, ...]
    ended_by: int | None
    """Who went out or knocked; None if the turns ran out."""
    knocked: bool
    penalty: int
    """What `ended_by` paid because another player scored less. It is part of their score."""


@dataclass(frozen=True, slots=True)
class GolfView(View):
    game: ClassVar[str] = "golf"

    options: GolfOptions
    packs: int
    hole: int
    """From 0."""
    opening: bool
    """Whether players are still making this hole's opening moves, in any order."""
    turns: int
    """Turns finished in this hole."""
    layouts: tuple[Layout, ...]
    """By seat, the cards that may be shown to this seat now."""
    known: tuple[Layout, ...]
    """`layouts`, and in four-card Golf the cards that this seat could remember. Never shown."""
    stock: int
    discards: tuple[Card, ...]
    """The top card is last."""
    reshuffled: tuple[Card, ...]
    """The discards that the present stock was made of; empty until the stock has run out."""
    drawn_from: Source | None
    """Set between the two moves of a turn."""
    drawn: Card | None
    """The drawn card, if this seat saw it."""
    ended_by: int | None
    """Who went out or knocked, while the others have their last turn."""
    holes: tuple[tuple[int, ...], ...]
    """The scorecard: `holes[hole][seat]`."""
    last_hole: FinishedHole | None
    events: tuple[GolfEvent, ...]
    """The latest, oldest first."""
    knocked: bool
    """Whether `ended_by` knocked, and did not go out."""

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(sum(hole[seat] for hole in self.holes) for seat in range(self.players))

    @property
    def played_out(self) -> bool:
        """Whether the last hole is scored. A game that was broken off is over, and yet is not."""
        return len(self.holes) > self.hole
