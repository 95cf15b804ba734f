"""An interaction's token, through which messages are sent outside the bot's rate limit."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, Self, TypeVar

import discord
from discord.http import Route, handle_message_parameters
from discord.webhook.async_ import async_context, interaction_message_response_params

from bot.games.words import Voice
from cogs.core.messages.faults import Fault, fault_of
from cogs.core.messages.payload import to_edit, to_send
from cogs.core.messages.screen import Screen

T = TypeVar("T")
_Call = Callable[..., Awaitable[object]]

PATIENCE = 20
"""Seconds for one call, in which discord.py may sleep through rate limits and retry."""
# A token lives for 15 minutes. The last one is left for calls that are still on their way.
_USABLE_FOR = 14 * 60


def now() -> float:
    """The time, from the clock that simcord can move."""
    return discord.utils.utcnow().timestamp()


@dataclass(slots=True)
class Token:
    """Kept in place of the interaction, which holds a whole message and is many times larger."""

    webhook: discord.Webhook
    usable_until: float

    @classmethod
    def of(cls, interaction: discord.Interaction[Any]) -> "Token":
        return cls(interaction.followup, now() + _USABLE_FOR)

    @property
    def life(self) -> float:
        return self.usable_until - now()

    async def use(self, call: Awaitable[T]) -> T:
        """Make a call with this token, and forget the token if it proves dead or jammed."""
        try:
            async with asyncio.timeout(PATIENCE):
                return await call
        except (TimeoutError, discord.HTTPException) as error:
            if isinstance(error, TimeoutError) or fault_of(error) is Fault.TOKEN_DEAD:
                self.usable_until = 0
            raise

    async def follow_up_privately(self, screen: Screen, voice: Voice) -> "Sent":
        body = to_send(screen, voice)
        message = await self.use(self.webhook.send(**body, ephemeral=True, wait=True))
        return Sent(message.id, self, original=False)


async def replace_tapped(
    interaction: discord.Interaction[Any], screen: Screen, voice: Voice
) -> None:
    """Answer a tap by editing its message.

    discord.py's own call has Discord send the whole message back, and builds it for nobody.
    """
    route = Route(
        "POST",
        "/interactions/{webhook_id}/{webhook_token}/callback",
        webhook_id=interaction.id,
        webhook_token=interaction.token,
    )
    kind = discord.InteractionResponseType.message_update.value
    with interaction_message_response_params(type=kind, **to_edit(screen, voice)) as body:
        await async_context.get().request(route, interaction._session, **body._asdict())


@dataclass(frozen=True, slots=True)
class Sent:
    """A message that can be edited or deleted while its token lives.

    discord.py offers these calls for an original response only on the interaction itself, so
    they go through its webhook adapter.
    """

    id: int
    token: Token
    original: bool
    """Whether it is the interaction's own response, or the message tapped, and no follow-up."""

    async def edit(self, screen: Screen, voice: Voice) -> Self:
        adapter = async_context.get()
        with handle_message_parameters(**to_edit(screen, voice)) as body:
            await self._call(
                adapter.edit_original_interaction_response,
                adapter.edit_webhook_message,
                payload=body.payload,
                multipart=body.multipart,
                files=body.files,
            )
        return self

    async def delete(self) -> Self:
        adapter = async_context.get()
        await self._call(
            adapter.delete_original_interaction_response, adapter.delete_webhook_message
        )
        return self

    async def _call(self, original: _Call, follow_up: _Call, **body: Any) -> None:
        webhook = self.token.webhook
        call, target = (original, ()) if self.original else (follow_up, (self.id,))
        await self.token.use(
            call(webhook.id, webhook.token, *target, session=webhook.session, **body)
        )
