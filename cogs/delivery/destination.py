"""A message that the bot has posted in a channel."""

from dataclasses import dataclass, field

import discord

from cogs.core.messages.tokens import Sent


@dataclass(frozen=True, slots=True)
class Posted:
    """One of the bot's messages in a channel."""

    id: int
    sent: Sent | None = None
    """How to reach it through a token, if it has one."""
    made_at: float | None = field(default=None, compare=False)
    """When it was posted, by this machine's clock, which may differ from the time in its id."""

    @property
    def posted_at(self) -> float:
        return self.made_at or discord.utils.snowflake_time(self.id).timestamp()

    @property
    def token_until(self) -> float:
        return self.sent.token.usable_until if self.sent else 0
