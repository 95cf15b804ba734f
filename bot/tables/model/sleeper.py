"""A stored table that this process has not yet read and replayed."""

from dataclasses import dataclass, field

from bot.tables.model.location import NO_CHANNEL
from bot.tables.model.table import Status
from bot.tables.model.timing import Timing


@dataclass(frozen=True, slots=True)
class Sleeper:
    """As much of a table as the limits and the clock need. The fields mean what a `Table`'s do."""

    id: int
    guild_id: int
    channel_id: int
    status: Status
    people: tuple[int, ...]
    """The ids of those who count as sitting here."""
    revision: int
    timing: Timing = field(repr=False)
    allowance: float
    deadline: float | None
    touched_at: float
    timed_out_at: float = 0.0
    parent_id: int | None = None

    @property
    def is_private(self) -> bool:
        return self.channel_id == NO_CHANNEL and self.parent_id is None

    @property
    def is_open(self) -> bool:
        """False for a table that is over, but whose message does not show that yet."""
        return self.status is Status.LOBBY or self.status is Status.PLAYING

    @property
    def waiting_since(self) -> float:
        return (self.deadline or 0) - self.allowance
