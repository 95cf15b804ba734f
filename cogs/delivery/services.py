"""What the displays of all tables share."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Protocol

from bot.games.words import Voice
from bot.tables import Table, Tables
from bot.tasks import Tasks
from cogs.core.messages.panel_request import LastTap, PanelRequest
from cogs.core.messages.screen import Notice, Picture, Screen
from cogs.core.messages.voices import Voices
from cogs.delivery.answers_first import AnswersFirst
from cogs.delivery.painter import Painter

OwnResult = Callable[[Table, Picture | None], Awaitable[Screen | None]]
"""Returns a contest's own result screen for a finished private table; None if it is not its table.
"""


class TableScreens(Protocol):
    """The screens that delivery shows, which it is handed. Each is a pure function."""

    def table_screen(self, table: Table, *, pictured: bool = True) -> Screen:
        """Return the table's public message, at whatever stage the table is."""

    def panel_screen(
        self,
        table: Table,
        user_id: int,
        request: PanelRequest,
        last_tap: LastTap | None,
        *,
        pictured: bool,
    ) -> Screen:
        """Return one player's private message."""

    def panel_basis(self, table: Table, user_id: int) -> object:
        """Return a value that is cheap to make, and stays equal as long as the panel does."""

    def ping_notice(self, table: Table, user_ids: tuple[int, ...], now: float) -> Notice:
        """Return the message that calls these people to their turn."""

    def thread_link_screen(self, table: Table) -> Screen:
        """Return the message that leads from a channel to the table's thread."""

    def thread_name(self, table: Table) -> str:
        """Return the name of the thread that is to be made for the table."""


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
        if table.is_open or not (table.is_private and table.terms.contest_id):
            return None
        picture = await self.painter.paint_cards(table, voice)
        for writer in self.own_results:
            if screen := await writer(table, picture):
                return screen
        return None
