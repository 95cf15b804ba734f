"""A table's public message and the ping beneath it: carries out the steps that `plan` chooses."""

from collections.abc import Collection
from contextlib import suppress

import discord

from bot.metrics import Count
from bot.tables import Table
from bot.tables.errors import StorageError
from bot.tables.store import BoardRow
from cogs.delivery import plan
from cogs.delivery.known import Known
from cogs.delivery.painter import looks
from cogs.delivery.place import Place, Posted
from cogs.delivery.services import Services
from cogs.delivery.strays import table_shown_in
from cogs.pieces.faults import Fault, fault_of
from cogs.pieces.screen import Screen
from cogs.pieces.tokens import now
from cogs.screens.table import ping_notice, table_screen

_TEXT_FOR = 30
"""A table that fell back to text stays so for this many seconds, or it would flicker."""


class TableMessage:
    """`update` runs in one task at a time, so no older screen is ever sent after a newer one."""

    def __init__(self, services: Services, place: Place, stored: BoardRow | None) -> None:
        self._services = services
        self._place = place
        self._known = Known.stored(stored) if stored else Known()
        self._stored = stored or BoardRow(None, tidy=False)
        self._sending_files = False
        self._text_until = 0.0

    # What happened.

    def announced(self, message: Posted, shows: int) -> None:
        """The table's first message went out as the answer to an interaction."""
        self._known = self._known.posted(message, shows)

    def tapped(self, message: Posted) -> None:
        self._known = self._known.with_token(message)

    def chat_posted(self) -> None:
        self._known = self._known.buried_deeper()

    def asked_for(self) -> None:
        self._known = self._known.to_be_replaced()

    def seen(self, message_id: int) -> bool:
        """A message of this table's has turned up. True if it is a stray."""
        self._known = self._known.seen(Posted(message_id))
        return not self._known.is_in_use(message_id)

    def deleted(self, message_ids: Collection[int]) -> bool:
        """True if the table's own message was among them."""
        if self.id not in message_ids:
            return False
        self._known = self._known.deleted(self.id)
        return True

    # What is known.

    @property
    def id(self) -> int:
        """0 while the table has no message."""
        return self._known.message.id if self._known.message else 0

    @property
    def waits_for_an_interaction(self) -> bool:
        """An interaction brings a token for a failed update, or the reaction that ends a ping."""
        return self._known.shows is None or self._known.ping is not None

    def blame_files(self, error: Exception) -> bool:
        """Whether a refusal may have been for the files alone, so that text is worth a try."""
        return self._sending_files and self._place.blame_files(error)

    # What is done about it.

    async def update(self, table: Table, to_ping: tuple[int, ...], *, in_place: bool) -> None:
        """Raises what the place raises."""
        draft = table_screen(table, self._services.controls[table.game_name])
        wanted = plan.Wanted(
            looks(table, draft), table.dealt.turn if table.dealt else 0, to_ping, in_place
        )
        screen = None
        while step := plan.next_step(self._known, wanted, now(), self._place.token_until):
            match step:
                case plan.Search():
                    await self._search(table)
                case plan.Edit(message):
                    screen = screen or await self._finished(table, draft)
                    await self._edit(message, screen, wanted.screen)
                case plan.Post():
                    screen = screen or await self._finished(table, draft)
                    await self._post(table, screen, wanted.screen)
                case plan.Ping(user_ids):
                    await self._ping(table, wanted.turn, user_ids)
                case plan.DropPing():
                    self._known = self._known.ping_done()
                case plan.Delete(message):
                    await self._place.delete(message)
                    self._known = self._known.deleted(message.id)
        if screen:
            self._services.tables.metrics.count(
                Count.PICTURES if screen.files else Count.TEXT_UPDATES
            )
        await self._store(table, tidy=self._known.ping is None)

    async def _search(self, table: Table) -> None:
        ours = [m for m in await self._place.latest_of_ours() if table_shown_in(m) == table.id]
        self._known = self._known.found(
            tables=[Posted(message.id) for message in ours if message.flags.components_v2],
            pings=[Posted(message.id) for message in ours if not message.flags.components_v2],
        )

    async def _edit(self, message: Posted, screen: Screen, shows: int) -> None:
        self._known, self._sending_files = self._known.showing(None), bool(screen.files)
        try:
            await self._place.edit(message, screen, self._services.voices.current)
        except (TimeoutError, discord.RateLimited):
            # The edit may yet land after a newer one, so this message is not used again.
            self._known = self._known.to_be_replaced()
        except discord.HTTPException as error:
            match fault_of(error):
                case Fault.MESSAGE_GONE:
                    self._known = self._known.deleted(message.id)
                case Fault.POST_ANEW:
                    self._known = self._known.to_be_replaced()
                case _:
                    raise
        else:
            self._known = self._known.showing(shows)

    async def _post(self, table: Table, screen: Screen, shows: int) -> None:
        self._known, self._sending_files = self._known.showing(None), bool(screen.files)
        await self._store(table, tidy=False)
        message = await self._place.post(screen, self._services.voices.current)
        self._known = self._known.posted(message, shows)

    async def _ping(self, table: Table, turn: int, user_ids: tuple[int, ...]) -> None:
        # Noted first: a ping that seems to fail may have arrived, and nobody is pinged twice.
        self._known, self._sending_files = self._known.pinged(turn, None), False
        await self._store(table, tidy=False)
        ping = await self._place.post(ping_notice(table, user_ids), self._services.voices.current)
        self._known = self._known.pinged(turn, ping)

    async def _store(self, table: Table, *, tidy: bool) -> None:
        """Stored as untidy before any post, so that after a crash the next process searches."""
        row = BoardRow(self.id or None, tidy)
        if row != self._stored:
            with suppress(StorageError):  # The table is worth showing even so.
                await self._services.tables.store.set_board(table.id, row)
                self._stored = row

    async def _finished(self, table: Table, draft: Screen) -> Screen:
        """The screen with its picture, or else as text."""
        if not draft.awaits_picture:
            return draft
        services = self._services
        if self._place.takes_files and now() >= self._text_until:
            if picture := await services.painter.paint(table, services.voices.language):
                return draft.with_picture(picture)
            self._text_until = now() + _TEXT_FOR
        return table_screen(table, services.controls[table.game_name], pictured=False)
