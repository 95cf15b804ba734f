"""The people of a table: those in its seats, those without a seat, and their votes."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple


class Presence(StrEnum):
    PRESENT = "present"
    AWAY = "away"
    """In a game, the computer plays until they are back. In a lobby, the seat is held for them."""
    GONE = "gone"


class Person(NamedTuple):
    """A Discord user, with the name that they go by in the server."""

    id: int
    name: str
    username: str | None = None


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    user_id: int | None = None
    """None for a computer, and for a person who has asked to be forgotten."""
    level: str | None = None
    """The computer's strength, or None for a person."""
    host: bool = False
    presence: Presence = Presence.PRESENT
    missed: int = 0
    """How many turns in a row have run out of time."""
    left_turn: int | None = None
    votes_to_end: bool = False
    username: str | None = None
    touched: bool = False
    """Whether its person has used any of the table's buttons or commands since the deal."""
    voted_turn: int | None = None
    """The turn in which they voted to end the game."""
    called: bool = False
    """Whether its person is asked back after a pause, and still has time to come."""
    invited: bool = False
    timeouts: int = 0
    """How many turns have run out of time in the whole game."""
    removed: bool = False
    took_over: str | None = None
    """For a late-comer, the level of the computer that was dealt this seat."""
    wins: int = 0
    """Games won earlier in the series of rematches."""

    @property
    def is_person(self) -> bool:
        return self.level is None

    @property
    def dealt_in(self) -> bool:
        """Whether a person had this seat at the deal. Results count any other as a computer's."""
        return self.level is None and self.took_over is None

    @property
    def excused(self) -> bool:
        """Whether its person was removed though they had missed no turn."""
        return self.removed and self.dealt_in and not (self.timeouts or self.missed)

    @property
    def attended(self) -> bool:
        """Whether a person is making this seat's moves."""
        return self.level is None and self.presence is Presence.PRESENT

    @property
    def occupied(self) -> bool:
        """Whether a person still has this seat, though they may be away."""
        return self.level is None and self.presence is not Presence.GONE


class Role(StrEnum):
    BARRED = "barred"
    """Removed from this table, or from one that it is a rematch of."""
    ASKING = "asking"
    """Waiting for the host's permission to take over a computer's seat."""
    DECLINED = "declined"
    NEXT = "next"
    """Has a seat held in the rematch."""


class Guest(NamedTuple):
    """Someone whom a table knows of, though they have no seat. They may have several roles."""

    user_id: int
    name: str
    role: Role


class Motion(StrEnum):
    """What a vote is about."""

    KICK = "kick"
    PAUSE = "pause"
    RESUME = "resume"


class Ballot(NamedTuple):
    """One seat's vote for a motion, with the turn in which it was cast."""

    seat: int
    motion: Motion
    about: int
    """The seat to be removed, or the seconds of the pause."""
    turn: int
