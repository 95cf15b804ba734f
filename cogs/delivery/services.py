"""What the displays of all tables share."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field

from bot.games.words import Voice
from bot.tables import Table, Tables
from bot.tables.records import Records
from bot.tables.tasks import Tasks
from cogs.delivery.answers_first import AnswersFirst
from cogs.delivery.painter import Painter
from cogs.pieces.screen import Picture, Screen
from cogs.pieces.voices import Voices
from cogs.screens.controls import Controls

OwnResult = Callable[[Table, Picture | None], Awaitable[Screen | None]]
"""An event's own screen for one of its private tables that is over. None for another's table."""


@dataclass(frozen=True, slots=True)
class Services:
    tables: Tables
    records: Records
    controls: Mapping[str, Controls]
    """By the name of the game."""
    voices: Voices
    painter: Painter
    answers_first: AnswersFirst
    tasks: Tasks
    own_results: list[OwnResult] = field(default_factory=list)

    async def own_result(self, table: Table, voice: Voice) -> Screen | None:
        if table.is_open or not (table.is_private and table.event):
            return None
        picture = await self.painter.paint(table, voice)
        for writer in self.own_results:
            if screen := await writer(table, picture):
                return screen
        return None
