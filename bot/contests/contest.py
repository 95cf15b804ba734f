"""What every kind of event has in common."""

import secrets
from dataclasses import dataclass
from typing import ClassVar, Self

from bot.tables import Table
from data.database import Connection


@dataclass(frozen=True)
class Contest:
    """A kind of event is a frozen dataclass made from this one. Its fields are stored as JSON.

    So a new field needs a default, and a person is named only by their number in the server,
    which leaves nothing here to erase when they ask to be forgotten.
    """

    kind: ClassVar[str]
    """Its name in the database."""

    id: int
    guild_id: int

    @property
    def key(self) -> str | None:
        """What it is found by, such as a date. No two of a kind in one server share a key."""
        return None

    @property
    def due_at(self) -> float | None:
        """When it next has something to do. Any time in the past means at once."""
        return None

    def table_ended(self, conn: Connection, table: Table) -> Self:
        """The step that is taken in the same transaction as the end of one of its tables."""
        return self

    def on_saved(self, conn: Connection) -> None:
        """Write whatever else follows from the event as it stands, in the same transaction."""


def new_id(now: float) -> int:
    """For an event or its tables. Ids rise with time, which keeps the indexes compact."""
    return int(now * 1000) << 20 | secrets.randbits(20)
