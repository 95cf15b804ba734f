"""Lobbies, seats, the turn clock, saving and results. Nothing here knows of Discord.

A `Table` is an immutable value. The steps in `lobby`, `play` and `ending` each make the next
one, and `Tables.change` is the only way in which a step takes effect.
"""

from bot.tables.errors import NotSaved, Outdated, Refusal
from bot.tables.limits import Limits
from bot.tables.seat import Person, Presence, Seat
from bot.tables.table import Ending, Status, Table
from bot.tables.tables import Tables
from bot.tables.timing import Pace, Timing

__all__ = [
    "Ending",
    "Limits",
    "NotSaved",
    "Outdated",
    "Pace",
    "Person",
    "Presence",
    "Refusal",
    "Seat",
    "Status",
    "Table",
    "Tables",
    "Timing",
]
