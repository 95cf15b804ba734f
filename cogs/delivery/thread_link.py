"""Keeps a table's thread link up to date in the background, so that the table never waits."""

import asyncio
import logging

from bot.tables import Table
from cogs.core.messages.faults import CALL_ERRORS, Fault, describe_error, fault_of
from cogs.core.messages.parts import without_names
from cogs.core.messages.tokens import Posted
from cogs.delivery.channel import Channel
from cogs.delivery.retries import DeliveryFailures
from cogs.delivery.services import Services

log = logging.getLogger(__name__)


class ThreadLink:
    """The message in a channel that leads to a table's thread.

    It is edited as the bot, since the thread's tokens do not reach the channel. If it is deleted it
    is not posted again, as the thread works without it.
    """

    def __init__(self, services: Services, channel: Channel, message_id: int) -> None:
        self._services = services
        self._channel = channel
        self._message: Posted | None = Posted(message_id)
        self._shows: int | None = None
        self._waiting: Table | None = None
        self._editing: asyncio.Task[None] | None = None

    def show(self, table: Table) -> None:
        speaker = self._services.voices.of_table(table)
        shows = hash((self._services.screens.thread_link_screen(table), speaker))
        if self._message and shows != self._shows:
            self._waiting, self._shows = table, shows
            if not self._editing or self._editing.done():
                self._editing = self._services.tasks.start(self._keep_editing())

    async def wait_until_shown(self) -> None:
        """Wait until the link shows the last table that it was given, or cannot."""
        if self._editing:
            await asyncio.wait([self._editing])

    async def _keep_editing(self) -> None:
        timing = self._services.tables.timing
        failures, hide_names = DeliveryFailures(timing), False
        while (table := self._waiting) and self._message:
            self._waiting, rest = None, timing.edit_gap
            screen = self._services.screens.thread_link_screen(
                without_names(table) if hide_names else table
            )
            voice = self._services.voices.of_table(table).current
            try:
                await self._channel.edit(self._message, screen, voice)
            except CALL_ERRORS as error:
                fault = fault_of(error)
                log.info(
                    "The link to table %d was not edited (%s).", table.id, describe_error(error)
                )
                if fault in (Fault.MESSAGE_GONE, Fault.CHANNEL_GONE):
                    self._message = None
                elif fault is Fault.AUTOMOD and not hide_names:
                    self._waiting, hide_names = self._waiting or table, True
                elif fault in (Fault.TEMPORARY, Fault.POST_ANEW) and (wait := failures.next_try()):
                    self._waiting, rest = self._waiting or table, wait
                else:
                    self._shows = None  # The table's next delivery tries again.
            await asyncio.sleep(rest)
