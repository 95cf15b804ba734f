"""This module is delivery's `TableScreens`. It is handed over, so delivery imports no feature."""

from cogs.play.screens.panel import panel_basis, panel_screen
from cogs.play.screens.table import ping_notice, table_screen
from cogs.play.screens.thread_link import thread_link_screen, thread_name

__all__ = [
    "panel_basis",
    "panel_screen",
    "ping_notice",
    "table_screen",
    "thread_link_screen",
    "thread_name",
]
