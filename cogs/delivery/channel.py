"""The two ways into a table's channel: through an interaction's token, or as the bot.

Calls through a token are outside Discord's limit for the whole bot, so they come first.
"""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

import discord

from cogs.delivery.access import Access, Way
from cogs.delivery.budget import Budget
from cogs.kit.faults import CALL_ERRORS, Fault, describe, fault_of
from cogs.kit.screen import Screen
from cogs.kit.taps import Tap
from cogs.kit.tokens import PATIENCE, Sent, Token, now

log = logging.getLogger(__name__)

T = TypeVar("T")

_WORTH_POSTING = 60
"""A token with less life than this is not worth a new message."""
_SEARCHED = 50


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
    """A call that takes too long raises `TimeoutError`, and may take effect even so."""

    __slots__ = ("_budget", "_client", "_id", "_spare", "access")

    def __init__(self, client: discord.Client, channel_id: int, budget: Budget) -> None:
        self.access = Access()
        self._client = client
        self._id = channel_id
        self._budget = budget
        self._spare: Token | None = None

    @property
    def spare(self) -> Token | None:
        """The newest token whose interaction has had its answer."""
        return self._spare if self._spare and self._spare.life > _WORTH_POSTING else None

    def offer(self, token: Token) -> None:
        self._spare = token

    async def name_what_is_lacking(self) -> None:
        """Tell whoever acted last, privately."""
        if self.access.unnamed and (token := self.spare):
            try:
                await token.use(token.webhook.send(self.access.name_missing(), ephemeral=True))
            except CALL_ERRORS as error:
                log.warning("A missing permission could not be named (%s).", describe(error))

    async def post(self, body: Callable[[], dict[str, Any]]) -> Posted:
        """Send a public message. `body` makes the arguments anew for each attempt."""
        if token := self.spare:

            async def follow_up() -> Posted:
                message = await token.use(token.webhook.send(**body(), wait=True))
                return Posted(message.id, Sent(message.id, token, original=False))

            if posted := await self._by_token(follow_up):
                return posted
        # With a nonce, the library's own retries cannot post it twice.
        message = await self._as_bot(lambda c: c.send(**body(), nonce=secrets.token_hex(12)))
        return Posted(message.id)

    async def edit(self, message: Posted, screen: Screen) -> None:
        if message.by_token and await self._by_token(partial(message.by_token.edit, screen)):
            return
        await self._as_bot(
            lambda channel: channel.get_partial_message(message.id).edit(
                view=screen.view(),
                attachments=screen.files(),
                allowed_mentions=discord.AllowedMentions.none(),
            )
        )

    async def delete(self, message: Posted) -> None:
        """Raises only for a fault that may pass."""
        try:
            if not (message.by_token and await self._by_token(message.by_token.delete)):
                await self._as_bot(lambda c: c.get_partial_message(message.id).delete())
        except Barred:
            pass
        except discord.HTTPException as error:
            if fault_of(error) is Fault.PASSING:
                raise

    async def latest_of_ours(self) -> list[discord.Message]:
        async def read(channel: discord.PartialMessageable) -> list[discord.Message]:
            try:
                return [m async for m in channel.history(limit=_SEARCHED) if m.author == me]
            except discord.Forbidden:  # Reading is a permission of its own, and bars nothing else.
                return []

        me = self._client.user
        return await self._as_bot(read)

    async def _by_token(self, call: Callable[[], Awaitable[T]]) -> T | None:
        """None if this way is shut, and the call must be made as the bot."""
        if not self.access.allows(Way.BY_TOKEN):
            return None
        try:
            return await call()
        except discord.HTTPException as error:
            if fault_of(error) is Fault.FORBIDDEN:
                self.access.refused(Way.BY_TOKEN)
            elif fault_of(error) is not Fault.TOKEN_DEAD:
                raise
            return None

    async def _as_bot(self, call: Callable[[discord.PartialMessageable], Awaitable[T]]) -> T:
        if not self.access.allows(Way.AS_BOT):
            raise Barred
        await self._budget.spend()
        # Archived threads are not in the cache, so the channel is never looked up.
        task = asyncio.ensure_future(call(self._client.get_partial_messageable(self._id)))
        task.add_done_callback(lambda done: done.cancelled() or done.exception())
        try:
            # Never cancelled: that can leave discord.py's global rate limiter shut for good.
            async with asyncio.timeout(PATIENCE):
                return await asyncio.shield(task)
        except discord.HTTPException as error:
            if fault_of(error) is Fault.FORBIDDEN:
                self.access.refused(Way.AS_BOT)
            raise
