"""Where a table is: in a channel, in a thread that is made for it, or in a private message."""

from typing import NamedTuple

NO_CHANNEL = 0
"""The `channel_id` of a private table, and of one whose thread is still to be made."""


class Thread(NamedTuple):
    """A thread made for one table. It starts from the thread link, a message in the channel."""

    parent_id: int
    card_id: int | None = None
    """The id of the thread link, once that is posted. Discord gives the thread the same id."""
    name: str | None = None
    """If None, the thread is named after the game and its host."""
