"""The screens that delivery shows. It is handed them, and knows no feature."""

from typing import Protocol

from bot.tables import Table
from cogs.core.messages.panel_request import LastTap, PanelRequest
from cogs.core.messages.screen import Notice, Screen


class TableScreens(Protocol):
    """Each of these is a pure function."""

    def table(self, table: Table, *, pictured: bool = True) -> Screen:
        """Return the table's public message, at whatever stage the table is."""

    def panel(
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

    def ping(self, table: Table, user_ids: tuple[int, ...], now: float) -> Notice:
        """Return the message that calls these people to their turn."""

    def thread_link(self, table: Table) -> Screen:
        """Return the message that leads from a channel to the table's thread."""

    def thread_name(self, table: Table) -> str:
        """Return the name of the thread that is to be made for the table."""
