"""The people of a table: who sits in each seat and how they stand, and those without a seat."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from data.queries.tables import FORGOTTEN


class Person(NamedTuple):
    """A Discord user, with the name that they go by in the server."""

    id: int
    name: str
    username: str | None = None


class Actor(NamedTuple):
    """Someone who asks for a step that not everybody may take."""

    id: int
    is_moderator: bool = False


@dataclass(frozen=True, slots=True)
class Forgotten:
    """A person who has asked to be forgotten."""


@dataclass(frozen=True, slots=True)
class Computer:
    name: str
    level: str


@dataclass(frozen=True, slots=True)
class Latecomer:
    """A person who has taken over from a computer of this level. Results count the computer."""

    person: Person | Forgotten
    level: str


class Standing(StrEnum):
    INVITED = "invited"
    """In a lobby, the seat is held for them, and nobody else can take it."""
    HELD = "held"
    """In a rematch's lobby, the seat is held for them while there is room."""
    SEATED = "seated"
    """They have sat down, and have not yet taken part in the game."""
    IN = "in"
    AWAY = "away"
    """A stand-in plays until they are back."""
    LEFT = "left"
    """They left, or were voted out. A stand-in plays to the end."""


@dataclass(frozen=True, slots=True)
class Seat:
    who: Person | Latecomer | Forgotten | Computer
    standing: Standing = Standing.SEATED
    """A computer's stays `SEATED`."""
    is_host: bool = False
    left_turn: int | None = None
    """The turn in which its person went away or left, or lost the seat to this computer."""
    missed: int = 0
    """How many turns in a row have run out of time."""
    timeouts: int = 0
    """How many turns have run out of time in the whole game."""
    wins: int = 0
    """Games won earlier in the series of rematches."""

    @property
    def person(self) -> Person | None:
        who = self.who.person if isinstance(self.who, Latecomer) else self.who
        return who if isinstance(who, Person) else None

    @property
    def user_id(self) -> int | None:
        return person.id if (person := self.person) else None

    @property
    def name(self) -> str:
        named = self.who if isinstance(self.who, Computer) else self.person
        return named.name if named else FORGOTTEN

    @property
    def level(self) -> str | None:
        """The level of the computer whose seat this is, even while a late-comer has it."""
        return self.who.level if isinstance(self.who, Computer | Latecomer) else None

    @property
    def is_person(self) -> bool:
        return not isinstance(self.who, Computer)

    @property
    def is_latecomer(self) -> bool:
        return isinstance(self.who, Latecomer)

    @property
    def is_dealt_in(self) -> bool:
        """Whether this is a person's own seat. Results count any other as a computer's."""
        return isinstance(self.who, Person | Forgotten)

    @property
    def is_substitute(self) -> bool:
        """Whether this computer took the seat of someone who never came, or was removed."""
        return not self.is_person and self.left_turn is not None

    @property
    def is_held(self) -> bool:
        return self.standing in (Standing.INVITED, Standing.HELD)

    @property
    def is_attended(self) -> bool:
        """Whether a person is making this seat's moves."""
        return self.standing in (Standing.IN, Standing.SEATED) and self.is_person

    @property
    def is_occupied(self) -> bool:
        """Whether a person still has this seat, though they may be away."""
        return self.standing is not Standing.LEFT and self.is_person

    @property
    def is_yet_to_take_part(self) -> bool:
        return self.standing is Standing.SEATED and self.is_person


class Role(StrEnum):
    ASKING = "asking"
    """Waiting for the host's permission to take over a computer's seat."""
    DECLINED = "declined"
    """Asked for a seat, and the host said no."""
    NOT_COMING = "not-coming"
    """Declined the seat that a lobby held for them."""
    NEXT = "next"
    """Has a seat held in the rematch."""
    NO_SHOW = "no-show"
    """Was dealt in, and never came."""
    REMOVER = "remover"
    """Removed a player, as a moderator or a friendly table's host."""
    STOPPER = "stopper"
    """Stopped the game, as a moderator, an organiser or a friendly table's host."""


class Guest(NamedTuple):
    """Someone whom a table knows of, apart from any seat. They may have several roles."""

    user_id: int
    name: str
    role: Role
