"""What the displays of all tables share."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from bot.games.words import Voice
from bot.tables import Table, Tables
from bot.tasks import Tasks
from cogs.core.messages.screen import Picture, Screen
from cogs.core.messages.voices import Voices
from cogs.delivery.answers_first import AnswersFirst
from cogs.delivery.painter import Painter
from cogs.delivery.screens import TableScreens

OwnResult = Callable[[Table, Picture | None], Awaitable[Screen | None]]
"""Returns a contest's own result screen for a finished private table; None if it is not its table.
"""


@dataclass(frozen=True, slots=True)
class Services:
    tables: Tables
    screens: TableScreens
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
