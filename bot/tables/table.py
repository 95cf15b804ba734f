"""A table at one moment."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, NamedTuple

from bot.games import AnyGame, Options, game_type
from bot.games.fair import commitment_to, seed_from
from bot.games.words import phrase
from bot.tables.errors import Refusal
from bot.tables.records.results import Recorded
from bot.tables.terms import Terms
from bot.tables.timing import Pace, Timing
from bot.tables.where import NO_CHANNEL, Thread
from data.table_rows import MoveRow

_NEWEST = 0  # Stands for a rules version that is left out. Real ones count from 1.


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"
    """Over, with places."""
    CLOSED = "closed"
    """Over, with no result."""


class Ending(StrEnum):
    PLAYED = "played"
    ENDED = "ended"
    CLAIMED = "claimed"
    DESERTED = "deserted"
    IDLE = "idle"
    GAVE_WAY = "gave way"
    REMOVED = "removed"
    CORRUPT = "corrupt"
    VOIDED = "voided"


class Presence(StrEnum):
    PRESENT = "present"
    AWAY = "away"
    """In a game, the computer keeps the seat warm. In a lobby, it is held for a rematch."""
    GONE = "gone"


def allowance(timing: Timing, status: Status, pace: Pace, paused: bool) -> float:
    if status is Status.LOBBY:
        return timing.lobby(pace)
    return timing.paused if paused else timing.turn(pace)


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
    """Away from a paused game that someone has taken up again, with time left to come back."""

    @property
    def is_person(self) -> bool:
        return self.level is None

    @property
    def attended(self) -> bool:
        """Whether a person is making this seat's moves."""
        return self.level is None and self.presence is Presence.PRESENT

    @property
    def occupied(self) -> bool:
        """Whether a person still has this seat, though they may be away."""
        return self.level is None and self.presence is not Presence.GONE


@dataclass(frozen=True, slots=True)
class Table:
    id: int
    guild_id: int
    channel_id: int
    game_name: str
    options: Options
    pace: Pace
    level: str
    """The level at which computers are added."""
    seats: tuple[Seat, ...]
    secret: str = field(repr=False)
    timing: Timing = field(repr=False)
    created_at: float
    touched_at: float
    """When the host last acted in a lobby, or any person in a game."""
    deadline: float | None = None
    status: Status = Status.LOBBY
    salt: str | None = None
    dealt: AnyGame | None = field(default=None, repr=False)
    """Never played on in place: a step plays on a copy, so nobody sees an uncommitted move."""
    moment: int = 0
    """How many moves have been made."""
    fresh_from: tuple[int, ...] = ()
    """By seat, the earliest moment whose buttons still mean what they say."""
    have_played: frozenset[int] = frozenset()
    """The seats whose person has made a move of their own."""
    timed_out_at: float = 0.0
    """Not stored: it matters only for `Timing.too_late`, which is shorter than any restart."""
    hinted: bool = False
    ending: Ending | None = None
    ended_at: float | None = None
    recorded: Recorded | None = None
    revision: int = 0
    unsaved: tuple[MoveRow, ...] = field(default=(), repr=False)
    """The moves of the step in hand, until it is committed."""
    rules_version: int = _NEWEST
    """The table keeps it from its lobby to its record, whatever a later release brings."""
    latest_moves: tuple[tuple[int, bool], ...] = field(default=(), repr=False)
    """Oldest first, the seat of each recent move, and whether its own person made it."""
    rematch_of: int | None = None
    """The id of the table whose Rematch opened this one."""
    thread: Thread | None = None
    """Set if the table is in a thread that the bot has made, or is to make."""
    event: Terms | None = None
    """Set if the table belongs to an event."""
    champions: frozenset[int] = frozenset()
    """The user ids of last season's champions at this game. They are looked up, not stored."""
    language: str | None = None
    """Its host's, if that has a catalogue. A language chosen for the server goes before it."""

    def __post_init__(self) -> None:
        if self.rules_version == _NEWEST:
            object.__setattr__(self, "rules_version", game_type(self.game_name).rules_version)

    @property
    def kind(self) -> type[AnyGame]:
        return game_type(self.game_name, self.rules_version)

    @property
    def game(self) -> AnyGame:
        if self.dealt is None:
            raise Refusal(
                phrase("The cards haven't been dealt yet. The host starts with **Deal**.")
            )
        return self.dealt

    @property
    def commitment(self) -> str:
        return commitment_to(self.secret)

    @property
    def seed(self) -> str | None:
        return None if self.salt is None else seed_from(self.secret, self.salt)

    @property
    def is_open(self) -> bool:
        return self.status is Status.LOBBY or self.status is Status.PLAYING

    @property
    def is_private(self) -> bool:
        """Whether it is shown to its one person alone, and holds no channel."""
        return self.channel_id == NO_CHANNEL and self.thread is None

    @property
    def awaits_thread(self) -> bool:
        return self.channel_id == NO_CHANNEL and self.thread is not None

    @property
    def parent_id(self) -> int | None:
        return self.thread.parent_id if self.thread else None

    @property
    def solo(self) -> bool:
        """Whether just one person was dealt in."""
        return sum(seat.is_person for seat in self.seats) == 1

    @property
    def present(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.attended]

    @property
    def paused(self) -> bool:
        return self.status is Status.PLAYING and not self.present

    @property
    def called(self) -> list[Seat]:
        """Until these are back, or the `deadline` comes, no computer moves and nobody claims."""
        return [seat for seat in self.seats if seat.called] if self.is_open else []

    @property
    def host(self) -> Seat | None:
        """The role passes to the first person present when the host is not."""
        present = self.present
        return next((seat for seat in present if seat.host), present[0] if present else None)

    @property
    def allowance(self) -> float:
        """The time from the start of the present wait to its deadline."""
        if self.is_private:
            return self.timing.private
        return allowance(self.timing, self.status, self.pace, self.paused)

    @property
    def awaited(self) -> list[int]:
        """The seats whose people are to move."""
        if self.status is not Status.PLAYING:
            return []
        return [index for index in self.game.to_act if self.seats[index].attended]

    @property
    def played_through(self) -> bool:
        return self.event is not None and self.event.played_through

    def need_unsealed(self, now: float) -> None:
        """Refuse for as long as the table's event keeps its cards secret."""
        if self.event and now < (until := self.event.sealed_until or 0):
            raise Refusal(
                phrase(
                    "Others may still play these cards, so that stays hidden until {when}.",
                    when=f"<t:{int(until)}:f>",
                )
            )

    def has_touched(self, index: int) -> bool:
        """Whether this seat's person has taken any part in the game. If not, it isn't theirs."""
        return self.seats[index].touched or index in self.have_played or self.solo

    def is_host(self, user_id: int) -> bool:
        return self.host is not None and self.host.user_id == user_id

    def find_seat(self, user_id: int) -> int | None:
        """The seat that is, or was, this person's."""
        return next((i for i, seat in enumerate(self.seats) if seat.user_id == user_id), None)

    def is_seated(self, user_id: int) -> bool:
        return any(seat.user_id == user_id and seat.occupied for seat in self.seats)

    def seat_of(self, user_id: int) -> int:
        index = self.find_seat(user_id)
        if index is not None and self.seats[index].occupied:
            return index
        if index is not None:
            raise Refusal(phrase("You left this game, and the computer has your seat."))
        if self.status is Status.LOBBY:
            raise Refusal(phrase("You aren't seated at this table. Tap **Join**, or use `/join`."))
        raise Refusal(
            phrase(
                "You aren't seated at this table. You can join the next game here, "
                "or start one in another channel."
            )
        )

    def with_seat(self, index: int, **changes: Any) -> "Table":
        seat = replace(self.seats[index], **changes)
        if seat == self.seats[index]:
            return self
        return replace(self, seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))
