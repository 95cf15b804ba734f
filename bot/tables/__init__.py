"""Lobbies, seats, the turn clock and saving. Nothing here knows of Discord.

A `Table` (in `model`) is an immutable value. Each function in `steps` makes the next one, and
`Tables.change` (in `running`) is the only way in which a step takes effect.
"""

from bot.tables.model.errors import NotSaved, Refusal
from bot.tables.model.seat import Actor, Computer, Person, Seat, Standing
from bot.tables.model.stage import Ending, Status
from bot.tables.model.table import Table
from bot.tables.model.terms import Stakes, Terms
from bot.tables.model.timing import Pace, Timing
from bot.tables.running.limits import Limits
from bot.tables.running.registry import Tables

__all__ = [
    "Actor",
    "Computer",
    "Ending",
    "Limits",
    "NotSaved",
    "Pace",
    "Person",
    "Refusal",
    "Seat",
    "Stakes",
    "Standing",
    "Status",
    "Table",
    "Tables",
    "Terms",
    "Timing",
]
