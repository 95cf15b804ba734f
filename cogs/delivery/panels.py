"""The private panels at one table: one a player, each refreshed while its token lives."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

import discord

from bot.games.words import laid_out
from bot.tables import Table
from cogs.delivery.services import Services
from cogs.pieces.faults import CALL_ERRORS, Fault, describe, fault_of
from cogs.pieces.reply import reply
from cogs.pieces.screen import Screen
from cogs.pieces.tokens import Sent
from cogs.screens.panel import panel_screen

log = logging.getLogger(__name__)

_RETRIES = 5


class Request(NamedTuple):
    """How one answer's panel differs from the plain one."""

    note: str = ""
    pick: str = ""
    """The first half of a move that takes two taps."""
    page: Screen | None = None
    """Stands in the panel's place until the panel changes."""


PLAIN = Request()


@dataclass(slots=True)
class _Panel:
    sent: Sent
    shows: int | None = None
    """The hash of what it shows; None if that is not known."""
    pick: str = ""
    picked_at: int = 0
    writes: int = 0
    refreshing: bool = False


class Panels:
    __slots__ = ("_newest", "_panels", "_services")

    def __init__(self, services: Services, newest: Callable[[], Table]) -> None:
        self._services = services
        self._newest = newest
        self._panels: dict[int, _Panel] = {}

    async def answer(
        self, interaction: discord.Interaction[Any], request: Request, *, beneath: int
    ) -> None:
        """Answer with the person's panel, which belongs beneath the message `beneath`."""
        answer, user_id, tapped = reply(interaction), interaction.user.id, interaction.message
        table, old = self._newest(), self._panels.get(user_id)
        plain = panel_screen(table, self._services.controls[table.game_name], user_id, request.pick)
        screen = request.page or plain
        if request.note:
            screen = Screen((laid_out("⚠️ {note}", note=request.note), *plain.blocks), plain.accent)
        # When the table has been posted anew the panel follows it down, if it can be removed.
        follow = old and tapped and old.sent.id == tapped.id < beneath and old.sent.token.life > 0
        writes = 0
        if old:
            old.writes = writes = old.writes + 1
            old.shows = None
        sent = await (answer.show(screen) if follow else answer.update(screen))
        if sent is None:
            return
        panel = self._panels.setdefault(user_id, _Panel(sent))
        if panel.sent.id != sent.id:
            self._services.tasks.start(_remove(panel.sent))
        alone = panel.writes == writes and not panel.refreshing
        panel.sent, panel.pick, panel.picked_at = sent, request.pick, table.moment
        panel.shows = hash(plain) if alone else None
        panel.writes += 1

    def refresh(self) -> None:
        for user_id, panel in list(self._panels.items()):
            if panel.sent.token.life <= 0:
                del self._panels[user_id]
            elif not panel.refreshing and hash(self._screen(user_id, panel)) != panel.shows:
                panel.refreshing = True
                self._services.tasks.start(self._refresh(user_id, panel))

    def _screen(self, user_id: int, panel: _Panel) -> Screen:
        table = self._newest()
        index = table.find_seat(user_id)
        if panel.pick and (index is None or panel.picked_at < table.fresh_from[index]):
            panel.pick = ""
        return panel_screen(table, self._services.controls[table.game_name], user_id, panel.pick)

    async def _refresh(self, user_id: int, panel: _Panel) -> None:
        failures = 0
        while hash(screen := self._screen(user_id, panel)) != panel.shows:
            sent, writes, panel.shows = panel.sent, panel.writes, None
            try:
                await sent.edit(screen, self._services.voice)
            except CALL_ERRORS as error:
                fault, failures = fault_of(error), failures + 1
                level = logging.ERROR if fault is Fault.OUR_BUG else logging.DEBUG
                log.log(level, "A panel was not refreshed (%s).", describe(error))
                if fault is Fault.PASSING and failures <= _RETRIES and sent.token.life > 0:
                    await asyncio.sleep(self._newest().timing.retry * failures)
                elif panel.sent is sent:
                    self._panels.pop(user_id, None)
                    break
            else:
                # If a tap was answered meanwhile, there is no telling which Discord took last.
                panel.shows = hash(screen) if panel.writes == writes else None
        panel.refreshing = False


async def _remove(sent: Sent) -> None:
    if sent.token.life > 0:
        with suppress(*CALL_ERRORS):
            await sent.delete()
