"""What a seat may know of a game of Golf."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from bot.games.cards import Card
from bot.games.game import Move, View
from bot.games.golf.moves import Source
from bot.games.golf.options import GolfOptions

Layout = tuple[Card | None, ...]
"""One player's cards. Position p is at index p − 1, and None is a card that cannot be seen."""


class GolfEvent(NamedTuple):
    """An opening move or a whole turn, as everyone saw it."""

    hole: int
    seat: int
    move: Move
    """The move that ended the turn, so never a `Draw`."""
    source: Source | None = None
    shown: tuple[Card, ...] = ()
    """The cards turned up, or the card laid in the layout if everyone saw it."""
    discarded: Card | None = None


@dataclass(frozen=True, slots=True)
class FinishedHole:
    """A hole that has been scored, with every card face up."""

    number: int
    """Counted from 0."""
    layouts: tuple[tuple[Card, ...], ...]
    scores: tuple[int, ...]
    ended_by: int | None
    """Who went out or knocked; None if the turns ran out."""
    knocked: bool
    penalty: int
    """Added to the score of `ended_by` because another player scored less. In `scores` already."""


@dataclass(frozen=True, slots=True)
class GolfView(View):
    game: ClassVar[str] = "golf"

    options: GolfOptions
    packs: int
    hole: int
    """The current hole, counted from 0."""
    opening: bool
    """Whether players are still making this hole's opening moves, in any order."""
    turns: int
    """Turns finished in this hole."""
    layouts: tuple[Layout, ...]
    """By seat, the cards that may be shown to this seat now."""
    known: tuple[Layout, ...]
    """Like `layouts`, plus the cards this seat could remember in four-card Golf. Never shown."""
    stock: int
    discards: tuple[Card, ...]
    """The top card is last."""
    reshuffled: tuple[Card, ...]
    """The discards that the present stock was made of; empty until the stock has run out."""
    drawn_from: Source | None
    """Where the player whose turn it is has drawn from; None until they draw."""
    drawn: Card | None
    """The drawn card, if this seat saw it."""
    ended_by: int | None
    """Who went out or knocked, while the others have their last turn."""
    holes: tuple[tuple[int, ...], ...]
    """The scorecard: `holes[hole][seat]`."""
    last_hole: FinishedHole | None
    events: tuple[GolfEvent, ...]
    """The latest events, oldest first."""
    knocked: bool
    """Whether `ended_by` knocked, as opposed to going out."""

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(sum(hole[seat] for hole in self.holes) for seat in range(self.players))

    @property
    def played_out(self) -> bool:
        """Whether the last hole was scored. A game that was ended early is `over` without this."""
        return len(self.holes) > self.hole

    @property
    def last_position(self) -> int | None:
        """The position of this seat's one face-down card, if turning it up would go out."""
        assert self.seat is not None
        layout = self.layouts[self.seat]
        can_go_out = self.ended_by is None and not self.options.memory
        return layout.index(None) + 1 if can_go_out and layout.count(None) == 1 else None
