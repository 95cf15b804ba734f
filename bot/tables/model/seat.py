"""The people of a table: those in its seats, those beside it, and how they vote."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple


class Presence(StrEnum):
    PRESENT = "present"
    AWAY = "away"
    """In a game, the computer keeps the seat warm. In a lobby, it is held for its person."""
    GONE = "gone"


class _IdAndName(NamedTuple):
    id: int
    name: str


class Person(_IdAndName):
    """Programs unpack a person as a pair, so the username is kept outside the tuple."""

    username: str | None = None

    def __new__(cls, id: int, name: str, username: str | None = None) -> "Person":
        person = super().__new__(cls, id, name)
        person.username = username
        return person


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    user_id: int | None = None
    """None for a computer, and for a person who has asked to be forgotten."""
    level: str | None = None
    """Set for a computer."""
    host: bool = False
    presence: Presence = Presence.PRESENT
    missed: int = 0
    """Turns in a row that the clock has made."""
    left_turn: int | None = None
    votes_to_end: bool = False
    username: str | None = None
    touched: bool = False
    """Whether its person has used any of the table's buttons or commands since the deal."""
    voted_turn: int | None = None
    """The turn in which they voted to end the game."""
    called: bool = False
    """Not yet back at a game whose pause is over, with time left to come."""
    invited: bool = False
    timeouts: int = 0
    """All the turns that the clock has made."""
    removed: bool = False
    took_over: str | None = None
    """For a late-comer, the level of the computer that was dealt this seat."""
    wins: int = 0
    """In the earlier games of its series."""

    @property
    def is_person(self) -> bool:
        return self.level is None

    @property
    def dealt_in(self) -> bool:
        """Whether it was a person's from the deal. In the results, any other is a computer's."""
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
    """Waiting for the host's leave to take over a computer's seat."""
    DECLINED = "declined"
    NEXT = "next"
    """Has a seat held in the rematch."""


class Guest(NamedTuple):
    """Someone whom a table knows of, though they have no seat. They may have several roles."""

    user_id: int
    name: str
    role: Role


class Motion(StrEnum):
    KICK = "kick"
    PAUSE = "pause"
    RESUME = "resume"


class Ballot(NamedTuple):
    seat: int
    motion: Motion
    about: int
    """The seat to be removed, or the seconds of the pause."""
    turn: int
