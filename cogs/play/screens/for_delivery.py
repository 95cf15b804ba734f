"""Implements delivery's `TableScreens`, so that delivery imports no feature."""

from collections.abc import Mapping

from bot.tables import Table
from cogs.core.messages.controls import Controls
from cogs.core.messages.panel_request import LastTap, PanelRequest
from cogs.core.messages.screen import Screen
from cogs.play.screens.panel import panel_basis, panel_screen
from cogs.play.screens.table import ping_notice, table_screen
from cogs.play.screens.thread_link import thread_link_screen, thread_name


class PlayScreens:
    ping = staticmethod(ping_notice)
    thread_link = staticmethod(thread_link_screen)
    thread_name = staticmethod(thread_name)

    def __init__(self, controls_by_game: Mapping[str, Controls]) -> None:
        self._controls = controls_by_game

    def table(self, table: Table, *, pictured: bool = True) -> Screen:
        return table_screen(table, self._controls[table.game_name], pictured=pictured)

    def panel(
        self,
        table: Table,
        user_id: int,
        request: PanelRequest,
        last_tap: LastTap | None,
        *,
        pictured: bool,
    ) -> Screen:
        controls = self._controls[table.game_name]
        return panel_screen(table, controls, user_id, request, last_tap, pictured=pictured)

    def panel_basis(self, table: Table, user_id: int) -> object:
        return panel_basis(table, self._controls[table.game_name], user_id)
