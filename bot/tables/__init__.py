"""Lobbies, seats, the turn clock and saving. Nothing here knows of Discord.

A `Table` (in `model`) is an immutable value. Each function in `steps` makes the next one, and
`Tables.change` (in `running`) is the only way in which a step takes effect.
"""

from bot.tables.model.errors import NotSaved, Refusal
from bot.tables.model.seat import Person, Presence, Seat
from bot.tables.model.table import Ending, Status, Table
from bot.tables.model.timing import Pace, Timing
from bot.tables.running.limits import Limits
from bot.tables.running.registry import Tables

__all__ = [
    "Ending",
    "Limits",
    "NotSaved",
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
