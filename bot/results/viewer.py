"""What a list of past games or tournaments needs to know of the person who asks for it."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol


class Venue(NamedTuple):
    """Where a game or tournament was held."""

    channel_id: int
    """For a thread that was made for one table, the channel that the thread is in."""
    contest_id: int | None = None
    """For a table, the contest that it belongs to."""


class Viewer(Protocol):
    user_id: int

    async def visible(self, venues: Iterable[Venue], /) -> set[Venue]:
        """Return the venues that the person is known to see. Pass the most important first."""
