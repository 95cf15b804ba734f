"""A channel or thread as the place of a table, reached through a token or as the bot.

Calls through a token are outside Discord's limit for the whole bot, so they come first.
"""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVar

import discord

from bot.games.words import Voice
from cogs.delivery.access import Access, Way
from cogs.delivery.budget import Budget
from cogs.delivery.place import Barred, Posted
from cogs.pieces.faults import CALL_ERRORS, Fault, describe, fault_of
from cogs.pieces.payload import to_edit, to_send
from cogs.pieces.screen import Notice, Screen
from cogs.pieces.tokens import PATIENCE, Sent, Token

log = logging.getLogger(__name__)

T = TypeVar("T")

_WORTH_POSTING = 60
"""A token with less life than this is not worth a new message."""
_SEARCHED = 50


class Channel:
    """A `Place`, which says what each method is for."""

    __slots__ = ("_access", "_budget", "_client", "_id", "_newest")

    def __init__(self, client: discord.Client, channel_id: int, budget: Budget) -> None:
        self._client = client
        self._id = channel_id
        self._budget = budget
        self._access = Access()
        self._newest: Token | None = None

    async def post(self, message: Screen | Notice, voice: Voice) -> Posted:
        if token := self._token:

            async def follow_up() -> Posted:
                sent = await token.use(token.webhook.send(**to_send(message, voice), wait=True))
                return Posted(sent.id, Sent(sent.id, token, original=False))

            if posted := await self._by_token(follow_up):
                return posted
        # With a nonce, the library's own retries cannot post it twice.
        nonce = secrets.token_hex(12)
        sent = await self._as_bot(lambda c: c.send(**to_send(message, voice), nonce=nonce))
        return Posted(sent.id)

    async def edit(self, message: Posted, screen: Screen, voice: Voice) -> None:
        sent = _reachable(message)
        if not (sent and await self._by_token(partial(sent.edit, screen, voice))):
            await self._as_bot(
                lambda c: c.get_partial_message(message.id).edit(**to_edit(screen, voice))
            )

    async def delete(self, message: Posted) -> None:
        sent = _reachable(message)
        try:
            if not (sent and await self._by_token(sent.delete)):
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

    def interaction_came(self, interaction: discord.Interaction[Any]) -> None:
        self._access.learn(interaction)

    def token_freed(self, token: Token) -> None:
        self._newest = token

    def forget_refusals(self) -> None:
        self._access.unbar()

    def blame_files(self, error: Exception) -> bool:
        return self._access.blame_files(error)

    async def name_what_is_lacking(self, voice: Voice) -> None:
        if self.has_news and (token := self._token):
            body = to_send(Notice(self._access.name_missing()), voice)
            try:
                await token.use(token.webhook.send(**body, ephemeral=True))
            except CALL_ERRORS as error:
                log.warning("A missing permission could not be named (%s).", describe(error))

    @property
    def has_news(self) -> bool:
        return bool(self._access.unnamed)

    @property
    def takes_files(self) -> bool:
        return self._access.takes_files

    @property
    def token_until(self) -> float:
        return token.usable_until if (token := self._token) else 0

    @property
    def _token(self) -> Token | None:
        return self._newest if self._newest and self._newest.life > _WORTH_POSTING else None

    async def _by_token(self, call: Callable[[], Awaitable[T]]) -> T | None:
        """None if this way is shut, and the call must be made as the bot."""
        if not self._access.allows(Way.BY_TOKEN):
            return None
        try:
            return await call()
        except discord.HTTPException as error:
            if fault_of(error) is Fault.FORBIDDEN:
                self._access.refused(Way.BY_TOKEN)
            elif fault_of(error) is not Fault.TOKEN_DEAD:
                raise
            return None

    async def _as_bot(self, call: Callable[[discord.PartialMessageable], Awaitable[T]]) -> T:
        if not self._access.allows(Way.AS_BOT):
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
                self._access.refused(Way.AS_BOT)
            raise


def _reachable(message: Posted) -> Sent | None:
    return message.sent if message.sent and message.sent.token.life > 0 else None
