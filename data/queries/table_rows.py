"""The rows in which a table is stored. Their fields have the names of the columns."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple


@dataclass(frozen=True, slots=True)
class TableRow:
    id: int
    guild_id: int
    channel_id: int
    game: str
    rules_version: int
    options: dict[str, Any]
    pace: str
    level: str
    status: str
    """One of "lobby", "playing", "finished" and "closed"."""
    ending: str | None
    secret: str = field(repr=False)
    salt: str | None
    seed: str | None = field(repr=False)
    stakes: str
    deadline: float | None
    touched_at: float
    created_at: float
    ended_at: float | None
    revision: int
    """Rises by one with every change, so that a change made on a stale copy is refused."""
    rematch_of: int | None = None
    parent_id: int | None = None
    card_id: int | None = None
    terms: str | None = field(default=None, repr=False)
    language: str | None = None
    invited_only: bool = False
    follows_pace: bool = False
    earlier_games: int = 0
    ballots: str | None = None
    pause: float | None = None
    pauses: int = 0
    barred: str | None = None


@dataclass(frozen=True, slots=True)
class SeatRow:
    """A computer has a `level`, a person a `user_id`, and a forgotten person neither."""

    seat: int
    user_id: int | None
    name: str
    level: str | None
    host: bool
    standing: str
    missed: int
    left_turn: int | None
    username: str | None = None
    called: bool = False
    timeouts: int = 0
    took_over: str | None = None
    wins: int = 0


@dataclass(frozen=True, slots=True)
class GuestRow:
    number: int
    user_id: int
    name: str
    role: str


class MoveRow(NamedTuple):
    """A move, without its number. Those count from 1."""

    seat: int
    move: str
    own: bool
    """Whether the person made it, rather than a computer or the clock."""


@dataclass(frozen=True, slots=True)
class TableMessageRow:
    """The table's public message, kept until the table's last state has been delivered."""

    message_id: int | None
    tidy: bool


class ClockRow(NamedTuple):
    """A table's deadline and time of last activity, at one revision."""

    id: int
    revision: int
    deadline: float | None
    touched_at: float


@dataclass(frozen=True, slots=True)
class StoredTable:
    table: TableRow
    seats: list[SeatRow]
    moves: list[MoveRow]
    message_row: TableMessageRow | None
    guests: list[GuestRow]
