"""The two ways into a table's channel: through an interaction's token, or as the bot.

Calls through a token are outside Discord's limit for the whole bot, so they come first.
"""

import logging
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, TypeVar

import discord

from bot.games.words import both
from cogs.delivery.budget import Budget
from cogs.kit.faults import CALL_ERRORS, Fault, describe, fault_of
from cogs.kit.screen import Screen
from cogs.kit.taps import Tap
from cogs.kit.tokens import Sent, Token, now

log = logging.getLogger(__name__)

T = TypeVar("T")

NEEDED_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)
# Refused calls count towards a ban of the bot's address, so a refusal is believed for this long.
_BARRED_FOR = 10 * 60
_WORTH_POSTING = 60
"""A token with less life than this is not worth a new message."""
_SEARCHED = 50
_NO_PERMISSION = 50013
_ACCESS = discord.Permissions(view_channel=True, send_messages=True).value
_NOT_BY_TOKEN = (Fault.TOKEN_DEAD, Fault.FORBIDDEN)


class Barred(Exception):
    """Discord has lately refused this kind of call here, so it was not made."""


@dataclass(frozen=True, slots=True)
class Posted:
    """A public message of ours."""

    id: int
    sent: Sent | None = None

    @property
    def by_token(self) -> Sent | None:
        return self.sent if self.sent and self.sent.token.life > 0 else None

    @property
    def age(self) -> float:
        return now() - discord.utils.snowflake_time(self.id).timestamp()


def table_shown_in(message: discord.Message, actions: frozenset[str]) -> int | None:
    """The table that a message of ours offers one of these actions for."""
    components: list[Any] = list(message.components)
    while components:
        component = components.pop()
        components += getattr(component, "children", ())
        tap = Tap.read(getattr(component, "custom_id", None) or "")
        if tap and tap.action in actions:
            return tap.subject
    return None


class Channel:
    __slots__ = ("_barred_until", "_budget", "_client", "_id", "_lacking", "_named", "_spare")

    def __init__(self, client: discord.Client, channel_id: int, budget: Budget) -> None:
        self._client = client
        self._id = channel_id
        self._budget = budget
        self._spare: Token | None = None
        self._barred_until = 0.0
        self._lacking = 0
        self._named = 0

    @property
    def spare(self) -> Token | None:
        """The newest token whose interaction has had its answer."""
        return self._spare if self._spare and self._spare.life > _WORTH_POSTING else None

    def offer(self, token: Token) -> None:
        self._spare = token

    @property
    def takes_files(self) -> bool:
        return not self._lacking & discord.Permissions.attach_files.flag

    def learn(self, interaction: discord.Interaction[Any]) -> None:
        """Every interaction says what the bot may do in its channel."""
        in_thread = isinstance(interaction.channel, discord.Thread)
        unneeded = discord.Permissions(
            embed_links=True, send_messages=in_thread, send_messages_in_threads=not in_thread
        )
        lacking = NEEDED_PERMISSIONS.value & ~unneeded.value & ~interaction.app_permissions.value
        if lacking != self._lacking:
            self._lacking, self._barred_until = lacking, 0.0

    def try_without_files(self, error: Exception) -> bool:
        """Blame the files for a refused message. False if they cannot be the cause."""
        if getattr(error, "code", 0) != _NO_PERMISSION or not self.takes_files:
            return False
        self._lacking |= discord.Permissions.attach_files.flag
        self._barred_until = 0.0
        return True

    @property
    def unnamed(self) -> int:
        """The missing permissions that no player has been told of."""
        lacking = self._lacking
        if self._barred_until > now():
            lacking = lacking & ~discord.Permissions.attach_files.flag or _ACCESS
        return lacking & ~self._named

    async def name_what_is_lacking(self) -> None:
        """Tell whoever acted last which permission is missing, once."""
        lacking = self.unnamed
        if not (lacking and self.spare):
            return
        names = [
            "View Channel" if name == "read_messages" else name.replace("_", " ").title()
            for name, missing in discord.Permissions(lacking)
            if missing
        ]
        self._named |= lacking
        text = (
            f"I need **{both(names)}** here (and a thread must not be locked). "
            "I'll go on as well as I can; a moderator can grant it in the channel's settings."
        )
        try:
            await self.spare.webhook.send(text, ephemeral=True)
        except CALL_ERRORS as error:
            log.warning("A missing permission could not be named (%s).", describe(error))

    async def post(self, body: Callable[[], dict[str, Any]]) -> Posted:
        """Send a public message. `body` makes the arguments anew for each attempt."""
        if token := self.spare:
            try:
                message = await token.webhook.send(**body(), wait=True)
                return Posted(message.id, Sent(message.id, token, original=False))
            except discord.HTTPException as error:
                if fault_of(error) not in _NOT_BY_TOKEN:
                    raise
                if self._spare is token:
                    self._spare = None
        # With a nonce, the library's own retries cannot post it twice.
        posted = await self._as_bot(lambda c: c.send(**body(), nonce=secrets.token_hex(12)))
        return Posted(posted.id)

    async def edit(self, message: Posted, screen: Screen) -> Posted:
        if sent := message.by_token:
            try:
                await sent.edit(screen)
                return message
            except discord.HTTPException as error:
                if fault_of(error) not in _NOT_BY_TOKEN:
                    raise
        await self._as_bot(
            lambda channel: channel.get_partial_message(message.id).edit(
                view=screen.view(),
                attachments=screen.files(),
                allowed_mentions=discord.AllowedMentions.none(),
            )
        )
        return Posted(message.id)

    async def delete(self, message: Posted) -> None:
        """Raises only for a fault that may pass."""
        if sent := message.by_token:
            try:
                return await sent.delete()
            except discord.HTTPException as error:
                if fault_of(error) is Fault.MESSAGE_GONE:
                    return None
        try:
            await self._as_bot(lambda channel: channel.get_partial_message(message.id).delete())
        except Barred:
            pass
        except discord.HTTPException as error:
            if fault_of(error) is Fault.PASSING:
                raise
        return None

    async def latest_of_ours(self) -> list[discord.Message]:
        async def read(channel: discord.PartialMessageable) -> list[discord.Message]:
            return [m async for m in channel.history(limit=_SEARCHED) if m.author == me]

        me = self._client.user
        try:
            return await self._as_bot(read)
        except discord.Forbidden:  # Reading is a permission of its own, and bars nothing else.
            self._barred_until = 0.0
            return []

    async def _as_bot(self, call: Callable[[discord.PartialMessageable], Awaitable[T]]) -> T:
        if now() < self._barred_until:
            raise Barred
        await self._budget.spend()
        try:
            # Archived threads are not in the cache, so the channel is never looked up.
            return await call(self._client.get_partial_messageable(self._id))
        except discord.HTTPException as error:
            if fault_of(error) is Fault.FORBIDDEN:
                self._barred_until = now() + _BARRED_FOR
            raise
