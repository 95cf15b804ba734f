"""The little that a panel remembers: what its player last asked for, and where they tapped."""

from collections.abc import Callable
from typing import NamedTuple

from bot.tables import Table
from cogs.core.messages.screen import Screen


class ButtonPosition(NamedTuple):
    """Where a button stood. A chat is anchored at its bottom, so rows count up from there."""

    row: int
    column: int
    row_length: int


class PanelRequest(NamedTuple):
    """What a player has asked of their panel. It lasts until their next tap or their next turn."""

    note: str = ""
    """A hint, or a refusal."""
    pick: str = ""
    """The first half of a move that takes two taps."""
    page: Callable[[Table], Screen] | None = None
    """A screen shown in the panel's place, until the panel has something new to show."""
    asks_about_hint: bool = False


NO_REQUEST = PanelRequest()


class LastTap(NamedTuple):
    """Where a player last tapped their panel, so that no costly button comes under the thumb."""

    spot: ButtonPosition
    move_count: int
    """The table's count of moves just after that tap."""
