"""Where a table is. The bot can post and ping only where there is a `channel_id`."""

from dataclasses import dataclass
from typing import ClassVar


@dataclass(frozen=True, slots=True)
class InChannel:
    """In a channel, or in a thread that was not made for the table."""

    channel_id: int
    parent_id: ClassVar[None] = None


@dataclass(frozen=True, slots=True)
class ThreadToCome:
    parent_id: int
    link_id: int | None = None
    """The id of the thread link, once that is posted."""
    channel_id: ClassVar[None] = None


@dataclass(frozen=True, slots=True)
class InThread:
    """In a thread that was made for the table. Discord gives it the id of its thread link."""

    channel_id: int
    parent_id: int


@dataclass(frozen=True, slots=True)
class Private:
    """Shown to its one person alone."""

    channel_id: ClassVar[None] = None
    parent_id: ClassVar[None] = None


Location = InChannel | ThreadToCome | InThread | Private
