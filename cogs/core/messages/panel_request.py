"""What a player has last done with their panel, which is all that it remembers."""

from collections.abc import Callable
from typing import NamedTuple

from bot.games.words import laid_out
from bot.tables import Table
from cogs.core.messages.screen import Screen


class ButtonPosition(NamedTuple):
    """Where a button stood. A chat is anchored at its bottom, so rows count up from there.

    Row 0 is the one with How to play, beneath the keys.
    """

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
    """Stands in the panel's place, until the panel itself has something new to show."""
    asks_about_hint: bool = False


PLAIN = PanelRequest()


class LastTap(NamedTuple):
    spot: ButtonPosition
    moment: int
    """The table's, once that tap had done its work."""


def refused(why: str) -> PanelRequest:
    return PanelRequest(note=laid_out("⚠️ {why}", why=why))


def hinted(reason: str) -> PanelRequest:
    return PanelRequest(note=laid_out("💡 {reason}", reason=reason))
