"""The cogs' door to delivery: it keeps an outlet for every table that has something to show."""

import asyncio
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import discord

from bot.tables import Ending, Presence, Table, Tables
from bot.tables.records import Records
from bot.tables.store import BoardRow
from bot.tables.tasks import Tasks
from cogs.delivery.board import ALL_ACTIONS, BURIED_UNDER, LIVE_ACTIONS
from cogs.delivery.budget import Budget
from cogs.delivery.channel import Channel, Posted, table_shown_in
from cogs.delivery.lulls import Lulls
from cogs.delivery.outlet import Outlet
from cogs.delivery.painter import Painter
from cogs.delivery.services import Services
from cogs.kit.faults import CALL_ERRORS, Fault
from cogs.kit.reply import reply
from cogs.kit.screen import Screen
from cogs.screens.lobby import lobby_screen

Interaction = discord.Interaction[Any]


class Courier:
    def __init__(
        self, client: discord.Client, tables: Tables, records: Records, pictures_below: float
    ) -> None:
        shards = tables.store.shards
        self._client = client
        self._tables = tables
        self._budget = Budget(len(shards.ids) / shards.count)
        tasks = Tasks()
        self._services = Services(tables, records, Painter(pictures_below), Lulls(tasks), tasks)
        self._outlets: dict[int, Outlet] = {}
        self._behind: deque[int] = deque()
        self._catching_up = False
        tables.on_change.append(self._changed)

    def _outlet(self, table: Table, stored: BoardRow | None = None) -> Outlet:
        outlet = self._outlets.get(table.id)
        if outlet is None:
            channel = Channel(self._client, table.channel_id, self._budget)
            outlet = Outlet(self._services, table, channel, stored, self._forget)
            self._outlets[table.id] = outlet
        return outlet

    def _forget(self, table_id: int) -> None:
        self._outlets.pop(table_id, None)

    def _changed(self, table: Table) -> None:
        # A table that merely lapses is not worth a new message at the bottom of the channel.
        self._outlet(table).show(table, in_place=table.ending in (Ending.IDLE, Ending.GAVE_WAY))

    def restore(self, table: Table, stored: BoardRow | None) -> None:
        """Take in a stored table. Its message may be behind, if the last process died."""
        self._outlet(table, stored or BoardRow(None, tidy=False))

    def resume(self, shard_id: int, tables: list[Table], *, redraw: bool) -> None:
        """Take a shard's tables after an outage, and catch up with what was not shown."""
        shards = self._tables.store.shards
        for table in tables:
            self._outlet(table).take(table)
        behind = [
            outlet.table
            for outlet in self._outlets.values()
            if shards.of(outlet.table.guild_id) == shard_id and (redraw or outlet.failures)
        ]
        self._behind += [table.id for table in sorted(behind, key=lambda t: t.deadline or 0)]
        if self._behind and not self._catching_up:
            self._catching_up = True
            self._services.tasks.start(self._catch_up())

    async def _catch_up(self) -> None:
        """One table at a time, and slowly enough to leave room for live play."""
        while self._behind:
            if outlet := self._outlets.get(self._behind.popleft()):
                outlet.show(outlet.table, in_place=True)
                await asyncio.sleep(2 * max(self._budget.backlog, self._budget.gap))
        self._catching_up = False

    def is_failing(self, table: Table) -> bool:
        """Whether Discord is, for now, keeping the players from seeing this table."""
        return self._outlet(table).retrying

    @contextmanager
    def attending(self, table: Table, interaction: Interaction) -> Iterator[Outlet]:
        """Hold the table's messages while an interaction is answered, and then keep its token."""
        outlet, answer = self._outlet(table), reply(interaction)
        outlet.channel.access.learn(interaction)
        outlet.hold(interaction.user.id)
        self._services.lulls.answers.add(answer)
        try:
            yield outlet
        finally:
            self._services.lulls.answers.discard(answer)
            if answer.answered:
                outlet.channel.offer(answer.token)
            outlet.release()

    async def open_lobby(self, interaction: Interaction, table: Table) -> None:
        """Open a new table, and answer with its public message."""
        answer, screen = reply(interaction), lobby_screen(table)
        called = [seat.user_id or 0 for seat in table.seats if seat.presence is Presence.AWAY]
        with self.attending(table, interaction) as outlet, outlet.suspended():
            try:
                await self._tables.open(table)
            except BaseException:
                self._forget(table.id)
                raise
            if sent := await answer.announce(screen, called):
                outlet.board.adopt(Posted(sent.id, sent), screen)
            else:
                await answer.say("Your table is open. It will appear in a moment.")

    async def show_panel(
        self,
        interaction: Interaction,
        table: Table,
        *,
        note: str = "",
        pick: str = "",
        page: Screen | None = None,
    ) -> None:
        """Answer with the caller's panel. A `page` stands in its place until the panel changes."""
        outlet, answer = self._outlets.get(table.id), reply(interaction)
        if outlet is None:
            await answer.update(Screen.of("That game is over."))
            return
        beneath = outlet.board.message.id if outlet.board.message else 0
        for _ in range(2):
            await outlet.panels.answer(
                answer,
                interaction.user.id,
                interaction.message,
                note=note,
                pick=pick,
                page=page,
                beneath=beneath,
            )
            if not (answer.fault is Fault.AUTOMOD and outlet.drop_names()):
                break

    async def acknowledge(self, interaction: Interaction, table: Table, text: str) -> None:
        """Answer something that the table's message will show. A tap on it renews its token."""
        sent = await reply(interaction).acknowledge(text)
        outlet = self._outlets.get(table.id)
        if sent and outlet and outlet.board.message and outlet.board.message.id == sent.id:
            outlet.board.message = Posted(sent.id, sent)

    async def bring_down(self, interaction: Interaction, table: Table) -> None:
        """Post the table anew at the bottom of its channel."""
        outlet = self._outlet(table)
        await reply(interaction).say("Here is the table.")
        outlet.channel.access.unbar()
        outlet.board.chat_beneath, outlet.board.shown = BURIED_UNDER, None
        outlet.show(outlet.table)

    def message_posted(self, message: discord.Message) -> None:
        if message.flags.ephemeral:
            return
        if message.author == self._client.user and table_shown_in(message, ALL_ACTIONS):
            self.remove_if_stray(message)
        elif table := self._tables.in_channel(message.channel.id):
            self._outlet(table).board.chat_beneath += 1

    def remove_if_stray(self, message: discord.Message | None) -> None:
        """A post whose answer was lost leaves a message that we never knew the id of."""
        if message is None or message.flags.ephemeral:
            return
        if outlet := self._outlets.get(table_shown_in(message, ALL_ACTIONS) or 0):
            if not outlet.board.is_current(message.id):
                outlet.board.seen.setdefault(message.id, Posted(message.id))
                outlet.show(outlet.table, in_place=True)
        elif table_shown_in(message, LIVE_ACTIONS):
            self._services.tasks.start(self._remove_if_still_live(message))

    async def _remove_if_still_live(self, message: discord.Message) -> None:
        """What we were told of the message may be from before it became the result."""
        channel = self._client.get_partial_messageable(message.channel.id)
        with suppress(*CALL_ERRORS):
            await self._budget.spend()
            if table_shown_in(await channel.fetch_message(message.id), LIVE_ACTIONS):
                await self._budget.spend()
                await channel.get_partial_message(message.id).delete()

    def messages_deleted(self, channel_id: int, message_ids: set[int]) -> None:
        if table := self._tables.in_channel(channel_id):
            outlet = self._outlet(table)
            if outlet.board.message and outlet.board.message.id in message_ids:
                outlet.board.message = None
                outlet.show(outlet.table)

    async def close(self, patience: float) -> None:
        self._behind.clear()
        await self._services.tasks.close(patience)
        for outlet in self._outlets.values():
            outlet.close()
        self._services.painter.close()
