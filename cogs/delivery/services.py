"""What the deliveries of all tables share."""

from dataclasses import dataclass

from bot.tables import Tables
from bot.tables.records import Records
from bot.tables.tasks import Tasks
from cogs.delivery.lulls import Lulls
from cogs.delivery.painter import Painter


@dataclass(frozen=True, slots=True)
class Services:
    tables: Tables
    records: Records
    painter: Painter
    lulls: Lulls
    tasks: Tasks
