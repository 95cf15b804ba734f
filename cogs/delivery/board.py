"""A table's one public message, and the ping beneath it."""

import logging
from contextlib import suppress

import discord

from bot.tables import Status, Table
from bot.tables.errors import StorageError
from bot.tables.store import BoardRow
from cogs.delivery.channel import Channel, Posted, table_shown_in
from cogs.delivery.services import Services
from cogs.kit.faults import Fault, fault_of
from cogs.kit.screen import File, Picture, Screen, buttons_alone
from cogs.kit.tokens import now
from cogs.screens.game import closed_screen, game_screen, result_screen
from cogs.screens.lobby import lobby_screen
from cogs.screens.parts import button, relative

log = logging.getLogger(__name__)

LIVE_ACTIONS = frozenset({"join", "cards"})
"""A public message with one of these claims that its table is open."""
ALL_ACTIONS = LIVE_ACTIONS | {"rematch"}

BURIED_UNDER = 8
"""Chat messages."""
_OLD = 55 * 60
"""Discord caps the edits of a message over an hour old."""
_RENEW_AT = 3 * 60
"""A message moves to a newer token while its own still has the life to delete it."""
_TEXT_FOR = 30
"""A table that fell back to text stays so for a while, or it would flicker."""


class Board:
    """Used by one task at a time, so that no older state is ever sent after a newer one."""

    def __init__(self, services: Services, channel: Channel, stored: BoardRow | None) -> None:
        self._services = services
        self._channel = channel
        self._stored = stored or BoardRow(None, tidy=False)
        self.message = Posted(stored.message_id) if stored and stored.message_id else None
        self.unsearched = stored is not None and not stored.tidy
        """Whether an earlier process may have left messages that it never got to record."""
        self.seen: dict[int, Posted] = {}
        """Messages for this table that may be in the channel. All but the current ones must go."""
        self.chat_beneath = 0
        self.shown: int | None = None
        self.sent_files = False
        self._ping: Posted | None = None
        self._pinged_turn = 0
        self._text_until = 0.0

    def adopt(self, message: Posted, screen: Screen | None = None) -> None:
        """Make this the table's message."""
        if self.message and self.message.id != message.id:
            self.seen[self.message.id] = self.message
        self.message, self.chat_beneath = message, 0
        self.shown = None if screen is None else hash(screen)

    @property
    def needs_attention(self) -> bool:
        """Whether an interaction, which brings a token and a reaction, may change anything."""
        return self.shown is None or self._ping is not None

    def is_current(self, message_id: int) -> bool:
        return any(each and each.id == message_id for each in (self.message, self._ping))

    async def update(self, table: Table, *, in_place: bool) -> None:
        """Show the table. `in_place` is for catching up, which should disturb no channel."""
        if self.unsearched:
            await self._search(table)
        text_only = self._screen(table, None, None)
        if hash(text_only) == self.shown and self.message:
            return
        picture, record = await self._picture(table), await self._record(table)
        screen = self._screen(table, picture, record) if picture or record else text_only
        self.shown, self.sent_files = None, screen.has_files
        message = self.message
        stays = message and (in_place or self._may_stay(message))
        if not (message and stays and await self._edit(message, screen)):
            await self._post(table, screen)
        self.shown = hash(text_only)
        self._services.tables.counters["pictures" if screen.has_files else "text_updates"] += 1

    def _may_stay(self, message: Posted) -> bool:
        spare, life = self._channel.spare, message.sent.token.life if message.sent else 0
        cheaper_anew = spare is not None and life < _RENEW_AT < spare.life
        return self.chat_beneath < BURIED_UNDER and message.age < _OLD and not cheaper_anew

    def _screen(self, table: Table, picture: Picture | None, record: File | None) -> Screen:
        match table.status:
            case Status.LOBBY:
                return lobby_screen(table)
            case Status.PLAYING:
                return game_screen(table, picture)
            case Status.FINISHED:
                return result_screen(table, picture, record)
            case Status.CLOSED:
                return closed_screen(table, record)

    async def _picture(self, table: Table) -> Picture | None:
        wanted = (
            table.status in (Status.PLAYING, Status.FINISHED) and self._channel.access.takes_files
        )
        if not wanted or now() < self._text_until:
            return None
        picture = await self._services.painter.paint(table)
        if picture is None:
            self._text_until = now() + _TEXT_FOR
        return picture

    async def _record(self, table: Table) -> File | None:
        if table.is_open or table.dealt is None or not self._channel.access.takes_files:
            return None
        with suppress(StorageError):  # The result must not wait for it; /history has it too.
            if record := await self._services.records.game_record(table.id):
                return File(f"{table.game_name}-record.json", record)
        return None

    async def _edit(self, message: Posted, screen: Screen) -> bool:
        """False if the message must be posted anew."""
        try:
            await self._channel.edit(message, screen)
        except (TimeoutError, discord.RateLimited):
            # The edit may yet land after a newer one, so this message is not used again.
            self.chat_beneath = BURIED_UNDER
            return False
        except discord.HTTPException as error:
            if fault_of(error) is Fault.MESSAGE_GONE:
                self.message = None
            elif fault_of(error) is not Fault.POST_ANEW:
                raise
            return False
        return True

    async def _post(self, table: Table, screen: Screen) -> None:
        await self._store(table, tidy=False)
        self.adopt(await self._channel.post(screen.body))

    async def ping(self, table: Table, user_ids: list[int]) -> None:
        """Call these people, once a turn, and take the call down when none is still wanted."""
        turn = table.dealt.turn if table.dealt else 0
        if self._ping and (not user_ids or turn != self._pinged_turn):
            self.seen[self._ping.id], self._ping = self._ping, None
        if not user_ids or turn == self._pinged_turn:
            return
        self._pinged_turn = turn
        self.sent_files = False
        await self._store(table, tidy=False)
        mentions = " ".join(f"<@{user_id}>" for user_id in user_ids)
        cards = button(table, "My cards", "cards", discord.ButtonStyle.primary)
        self._ping = await self._channel.post(
            lambda: {
                "content": f"{mentions} it's your turn. Time is up {relative(table.deadline)}.",
                "view": buttons_alone((cards,)),
                "allowed_mentions": discord.AllowedMentions(
                    users=[discord.Object(user_id) for user_id in user_ids]
                ),
            }
        )

    async def tidy(self, table: Table) -> None:
        """Remove every other message of this table's, and note that none is left."""
        while self.seen:
            message = next(iter(self.seen.values()))
            if not self.is_current(message.id):
                await self._channel.delete(message)
            del self.seen[message.id]
        await self._store(table, tidy=self._ping is None)

    async def _search(self, table: Table) -> None:
        for message in reversed(await self._channel.latest_of_ours()):
            if table_shown_in(message, ALL_ACTIONS) == table.id:
                if message.flags.components_v2 and (
                    not self.message or message.id > self.message.id
                ):
                    self.adopt(Posted(message.id))
                self.seen.setdefault(message.id, Posted(message.id))
        self.unsearched = False

    async def _store(self, table: Table, *, tidy: bool) -> None:
        """Written before any post, so that after a crash the next process knows to search."""
        row = BoardRow(self.message.id if self.message else None, tidy)
        if row != self._stored:
            with suppress(StorageError):  # The table is worth showing even so.
                await self._services.tables.store.set_board(table.id, row)
                self._stored = row
