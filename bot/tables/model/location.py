"""Where a table is: in a channel, in a thread that is made for it, or in a private message."""

from typing import NamedTuple

NO_CHANNEL = 0
"""The `channel_id` of a private table, and of one whose thread is still to be made."""


class Thread(NamedTuple):
    """A table's own thread. It grows from a card, which is a message in the parent channel."""

    parent_id: int
    card_id: int | None = None
    """Once it is posted. Discord gives the thread the same id."""
    name: str | None = None
    """Without one, it is named after the game and its host."""
