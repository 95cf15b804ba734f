"""An interaction's token, through which messages are sent outside the bot's rate limit."""

from dataclasses import dataclass
from typing import Any

import discord
from discord.http import handle_message_parameters
from discord.webhook.async_ import async_context

from cogs.kit.screen import Screen

# A token lives for 15 minutes. The last one is left for calls that are still on their way.
_USABLE_FOR = 14 * 60


def now() -> float:
    """The time, from the clock that simcord can move."""
    return discord.utils.utcnow().timestamp()


@dataclass(frozen=True, slots=True)
class Token:
    """Kept in place of the interaction, which holds a whole message and would triple our memory."""

    webhook: discord.Webhook
    usable_until: float

    @classmethod
    def of(cls, interaction: discord.Interaction[Any]) -> "Token":
        return cls(interaction.followup, now() + _USABLE_FOR)

    @property
    def life(self) -> float:
        return self.usable_until - now()


@dataclass(frozen=True, slots=True)
class Sent:
    """A message that can be edited or deleted while its token lives."""

    id: int
    token: Token
    original: bool
    """Whether it is the interaction's own response, or the message tapped, and no follow-up."""

    async def edit(self, screen: Screen) -> None:
        mentions = discord.AllowedMentions.none()
        webhook = self.token.webhook
        if not self.original:
            await webhook.edit_message(
                self.id, view=screen.view(), attachments=screen.files(), allowed_mentions=mentions
            )
            return
        # discord.py offers this call only on the interaction itself.
        with handle_message_parameters(
            view=screen.view(), attachments=screen.files(), allowed_mentions=mentions
        ) as body:
            await async_context.get().edit_original_interaction_response(
                webhook.id,
                webhook.token or "",
                session=webhook.session,
                payload=body.payload,
                multipart=body.multipart,
                files=body.files,
            )

    async def delete(self) -> None:
        webhook = self.token.webhook
        if self.original:
            await async_context.get().delete_original_interaction_response(
                webhook.id, webhook.token or "", session=webhook.session
            )
        else:
            await webhook.delete_message(self.id)
