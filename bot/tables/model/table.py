"""A table: one lobby and the game dealt at it, as an immutable value."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from bot.games import AnyGame, Options, game_type
from bot.games.fair import commitment_to, seed_from
from bot.games.words import phrase
from bot.results.storing import ResultSummary
from bot.tables.model.errors import Refusal
from bot.tables.model.location import NO_CHANNEL, Thread
from bot.tables.model.seat import Ballot, Guest, Role, Seat
from bot.tables.model.terms import Terms
from bot.tables.model.timing import Pace, Timing
from data.queries.table_rows import MoveRow

_NEWEST = 0  # Stands for a rules version that is left out. Real ones count from 1.

REMOVED = phrase("You were removed from this table. You can start one of your own.")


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


def allowance(timing: Timing, status: Status, pace: Pace, is_paused: bool) -> float:
    """How long a table in this state waits before its deadline."""
    if status is Status.LOBBY:
        return timing.lobby(pace)
    return max(timing.paused, timing.turn(pace)) if is_paused else timing.turn(pace)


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
    """The game, once dealt. A step plays on a copy, so that nobody sees an uncommitted move."""
    moment: int = 0
    """How many moves have been made."""
    fresh_from: tuple[int, ...] = ()
    """For each seat, the lowest `moment` whose buttons are still valid."""
    have_played: frozenset[int] = frozenset()
    """The seats whose person has made a move of their own."""
    timed_out_at: float = 0.0
    """When a turn last ran out. Only `Timing.too_late` needs it, so it is not stored."""
    hinted: bool = False
    ending: Ending | None = None
    ended_at: float | None = None
    recorded: ResultSummary | None = None
    revision: int = 0
    unsaved: tuple[MoveRow, ...] = field(default=(), repr=False)
    """The moves of the current step, until it is committed."""
    rules_version: int = _NEWEST
    """The version of the game's rules. It is kept from lobby to record, across releases."""
    latest_moves: tuple[tuple[int, bool], ...] = field(default=(), repr=False)
    """Oldest first, the seat of each recent move, and whether its own person made it."""
    rematch_of: int | None = None
    """The id of the table whose Rematch opened this one."""
    thread: Thread | None = None
    """Set if the table is in a thread that the bot has made, or is to make."""
    event: Terms | None = None
    """Set if the table belongs to a contest."""
    champions: frozenset[int] = frozenset()
    """The user ids of last season's champions at this game. They are looked up, not stored."""
    language: str | None = None
    """The host's language, or None if we have no translation. The server's choice overrides it."""
    guests: tuple[Guest, ...] = ()
    invited_only: bool = False
    follows_pace: bool = False
    """Whether options that have another default at a slow pace still follow the pace."""
    earlier_games: int = 0
    """How many rematches have led to this table."""
    ballots: tuple[Ballot, ...] = ()
    pause: float | None = None
    """The length of the agreed pause that the game is in. It ends at the `deadline`."""
    pauses: int = 0
    """How many pauses have been agreed."""
    exit_turns: tuple[int, ...] = ()
    """For each seat in `game.out`, the turn in which it went out."""
    restored: bool = False
    """Whether its secret comes from a restored backup. If so, the game counts for nothing."""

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
    def dealt_alone(self) -> bool:
        """Whether just one person was dealt in."""
        return sum(seat.dealt_in for seat in self.seats) == 1

    @property
    def is_solo(self) -> bool:
        """Whether just one person was dealt in, and no late-comer is playing."""
        return sum(seat.dealt_in or seat.occupied for seat in self.seats) == 1

    @property
    def present_seats(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.attended]

    @property
    def voters(self) -> list[int]:
        """The seats that may vote. Late-comers may not, or a host could let in friends to win."""
        present = [index for index, seat in enumerate(self.seats) if seat.attended]
        return [index for index in present if self.seats[index].dealt_in] or present

    @property
    def is_paused(self) -> bool:
        """Whether the game stands still, by agreement or because nobody is present."""
        return self.status is Status.PLAYING and (self.pause is not None or not self.present_seats)

    @property
    def awaited_back(self) -> list[Seat]:
        """The seats asked back after a pause.

        Until they are back or the deadline comes, no computer moves and nobody can claim the win.
        """
        return [seat for seat in self.seats if seat.called] if self.is_open else []

    @property
    def host(self) -> Seat | None:
        """The host's seat or, while the host is absent, that of the first person present."""
        present = [self.seats[index] for index in self.voters]
        return next((seat for seat in present if seat.host), present[0] if present else None)

    @property
    def allowance(self) -> float:
        """The time from the start of the current wait to its deadline."""
        if self.is_private:
            return self.timing.private
        return self.pause or allowance(self.timing, self.status, self.pace, self.is_paused)

    @property
    def awaited(self) -> list[int]:
        """The seats whose people are to move."""
        if self.status is not Status.PLAYING or self.pause:
            return []
        return [index for index in self.game.to_act if self.seats[index].attended]

    @property
    def played_through(self) -> bool:
        return self.event is not None and self.event.played_through

    def require_unsealed(self, now: float) -> None:
        """Refuse for as long as the table's contest keeps its cards secret."""
        if self.event and now < (until := self.event.sealed_until or 0):
            raise Refusal(
                phrase(
                    "Others may still play these cards, so that stays hidden until {when}.",
                    when=f"<t:{int(until)}:f>",
                )
            )

    def has_touched(self, index: int) -> bool:
        """Whether this seat's person took any part. If not, the game does not count for them."""
        return self.seats[index].touched or index in self.have_played or self.dealt_alone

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
        if self.is_barred(user_id):
            raise Refusal(REMOVED)
        if index is not None:
            raise Refusal(phrase("You left this game, and the computer has your seat."))
        if self.status is Status.LOBBY:
            raise Refusal(phrase("You aren't seated at this table. Tap **Join**, or use `/join`."))
        raise Refusal(phrase("You aren't seated at this table. `/join` asks for a seat."))

    def guests_who_are(self, role: Role) -> list[Guest]:
        return [guest for guest in self.guests if guest.role is role]

    def has_role(self, user_id: int, role: Role) -> bool:
        return any(guest.user_id == user_id for guest in self.guests_who_are(role))

    def is_barred(self, user_id: int) -> bool:
        return self.has_role(user_id, Role.BARRED)

    def with_seat(self, index: int, **changes: Any) -> "Table":
        seat = replace(self.seats[index], **changes)
        if seat == self.seats[index]:
            return self
        return replace(self, seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))
