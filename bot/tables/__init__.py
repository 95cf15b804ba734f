"""Lobbies, seats, the turn clock, saving and results. Nothing here knows of Discord.

A `Table` is an immutable value. The steps in `lobby`, `play` and `ending` each make the next
one, and `Tables.change` is the only way in which a step takes effect.
"""

from bot.tables.model.errors import NotSaved, Outdated, Refusal
from bot.tables.model.seat import Person, Presence, Seat
from bot.tables.model.table import Ending, Status, Table
from bot.tables.model.timing import Pace, Timing
from bot.tables.running.limits import Limits
from bot.tables.running.registry import Tables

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
