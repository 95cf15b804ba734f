"""What a seat may know of a game of Palace."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from bot.games.cards import Card, Rank
from bot.games.game import Move, View
from bot.games.palace.moves import Blind, Luck, Play
from bot.games.palace.options import PalaceOptions


class PalaceEvent(NamedTuple):
    """A move, as everyone saw it."""

    seat: int
    move: Move
    cards: tuple[Card, ...] = ()
    """The cards played or turned over; in a swap, the card laid down and the card taken."""
    picked_up: int = 0
    """How many cards went into the hand with the pile."""
    burnt: bool = False
    reversed: bool = False
    skipped: int | None = None
    """The first seat that was skipped: see `PalaceView.turns_skipped`."""
    went_out: bool = False


@dataclass(frozen=True, slots=True)
class PalaceSeat:
    """What everyone knows of one player's cards."""

    hand_size: int
    seen: tuple[Card, ...]
    """The cards in the hand that everyone saw go into it."""
    face_up: tuple[Card | None, ...]
    """By position; None where the card has gone."""
    face_down: tuple[int, ...]
    """The positions, from 1, that still have a face-down card."""

    @property
    def cards_left(self) -> int:
        return self.hand_size + sum(map(bool, self.face_up)) + len(self.face_down)


@dataclass(frozen=True, slots=True)
class PalaceView(View):
    game: ClassVar[str] = "palace"

    options: PalaceOptions
    packs: int
    opening: bool
    hand: tuple[Card, ...]
    """This seat's own hand, by rising rank; empty for a spectator."""
    seats: tuple[PalaceSeat, ...]
    stock: int
    pile: tuple[Card, ...]
    """The top card is last."""
    burnt: tuple[Card, ...]
    direction: int
    """1 is clockwise, −1 the other way."""
    out: tuple[int, ...]
    """The seats that have shed all their cards, in that order."""
    idle_moves: int
    """How many moves in a row have made no progress. Too many end the game as a deadlock."""
    events: tuple[PalaceEvent, ...]
    """The latest events, oldest first."""
    exits: tuple[PalaceEvent, ...]
    """The move with which each seat of `out` went out, however long ago."""

    def turns_skipped(self, event: PalaceEvent) -> int:
        if event.skipped is None:
            return 0
        return len(event.cards) if self.options.skip_each else 1

    def earned_a_turn(self, event: PalaceEvent) -> bool:
        """Whether a play of twos gave its player another turn."""
        if not isinstance(event.move, Play | Luck | Blind) or not self.options.again_after_two:
            return False
        ends_otherwise = event.picked_up or event.burnt or event.went_out
        return event.cards[0].rank is Rank.TWO and not ends_otherwise
