"""The private panels at one table: one a player, each refreshing itself while its token lives."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass

import discord

from bot.tables import Table
from bot.tables.tasks import Tasks
from cogs.kit.faults import CALL_ERRORS, Fault, describe, fault_of
from cogs.kit.reply import Reply
from cogs.kit.screen import Screen
from cogs.kit.tokens import Sent
from cogs.screens.panel import panel_screen

log = logging.getLogger(__name__)

_RETRIES = 5


@dataclass(slots=True)
class _Panel:
    sent: Sent
    shown: int | None = None
    """The hash of what it shows; None if that is not known."""
    pick: str = ""
    picked_at: int = 0
    writes: int = 0
    refreshing: bool = False


class Panels:
    __slots__ = ("_panels", "_tasks", "table")

    def __init__(self, table: Table, tasks: Tasks) -> None:
        self.table = table
        """The latest state, kept up to date by the outlet."""
        self._tasks = tasks
        self._panels: dict[int, _Panel] = {}

    async def answer(
        self,
        answer: Reply,
        user_id: int,
        tapped: discord.Message | None,
        *,
        note: str,
        pick: str,
        page: Screen | None,
        beneath: int,
    ) -> None:
        """Answer with the person's panel, which belongs beneath the message `beneath`."""
        table, old = self.table, self._panels.get(user_id)
        plain = panel_screen(table, user_id, pick)
        screen = Screen((f"⚠️ {note}", *plain.blocks), plain.accent) if note else page or plain
        # When the table has been posted anew the panel follows it down, if it can be removed.
        follow = old and tapped and old.sent.id == tapped.id < beneath and old.sent.token.life > 0
        writes = 0
        if old:
            old.writes = writes = old.writes + 1
            old.shown = None
        sent = await (answer.show(screen) if follow else answer.update(screen))
        if sent is None:
            return
        panel = self._panels.setdefault(user_id, _Panel(sent))
        if panel.sent.id != sent.id:
            self._tasks.start(_remove(panel.sent))
        alone = panel.writes == writes and not panel.refreshing
        panel.sent, panel.pick, panel.picked_at = sent, pick, table.moment
        panel.shown = hash(plain) if alone else None
        panel.writes += 1

    def refresh(self) -> None:
        for user_id, panel in list(self._panels.items()):
            if panel.sent.token.life <= 0:
                del self._panels[user_id]
            elif not panel.refreshing and hash(self._screen(user_id, panel)) != panel.shown:
                panel.refreshing = True
                self._tasks.start(self._refresh(user_id, panel))

    def _screen(self, user_id: int, panel: _Panel) -> Screen:
        table, index = self.table, self.table.find_seat(user_id)
        if panel.pick and (index is None or panel.picked_at < table.fresh_from[index]):
            panel.pick = ""
        return panel_screen(table, user_id, panel.pick)

    async def _refresh(self, user_id: int, panel: _Panel) -> None:
        failures = 0
        while hash(screen := self._screen(user_id, panel)) != panel.shown:
            sent, writes, panel.shown = panel.sent, panel.writes, None
            try:
                await sent.edit(screen)
            except CALL_ERRORS as error:
                fault, failures = fault_of(error), failures + 1
                level = logging.ERROR if fault is Fault.OUR_BUG else logging.DEBUG
                log.log(level, "A panel was not refreshed (%s).", describe(error))
                if fault is Fault.PASSING and failures <= _RETRIES and sent.token.life > 0:
                    await asyncio.sleep(self.table.timing.retry * failures)
                elif panel.sent is sent:
                    self._panels.pop(user_id, None)
                    break
            else:
                # If a tap was answered meanwhile, there is no telling which Discord took last.
                panel.shown = hash(screen) if panel.writes == writes else None
        panel.refreshing = False


async def _remove(sent: Sent) -> None:
    if sent.token.life > 0:
        with suppress(*CALL_ERRORS):
            await sent.delete()
