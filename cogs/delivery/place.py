"""Where a table is shown."""

from dataclasses import dataclass
from typing import Any, Protocol

import discord

from bot.games.words import Voice
from cogs.pieces.screen import Notice, Screen
from cogs.pieces.tokens import Sent, Token


class Barred(Exception):
    """Discord has lately refused this kind of call here, so it was not made."""


@dataclass(frozen=True, slots=True)
class Posted:
    """A message of ours in a place."""

    id: int
    sent: Sent | None = None
    """How to reach it through a token, if it has one."""

    @property
    def posted_at(self) -> float:
        return discord.utils.snowflake_time(self.id).timestamp()

    @property
    def token_until(self) -> float:
        return self.sent.token.usable_until if self.sent else 0


class Place(Protocol):
    """A place keeps the tokens of its own interactions, so none posts anywhere else.

    A call raises `Barred` or one of `CALL_ERRORS`. After a `TimeoutError` it may yet take effect.
    """

    async def post(self, message: Screen | Notice, voice: Voice) -> Posted: ...

    async def edit(self, message: Posted, screen: Screen, voice: Voice) -> None: ...

    async def delete(self, message: Posted) -> None:
        """Raises only for a fault that may pass."""

    async def latest_of_ours(self) -> list[discord.Message]:
        """Newest first."""

    def interaction_came(self, interaction: discord.Interaction[Any]) -> None:
        """Every interaction says what the bot may do here."""

    def token_freed(self, token: Token) -> None:
        """An interaction has had its answer, so its token can post."""

    def forget_refusals(self) -> None: ...

    def blame_files(self, error: Exception) -> bool:
        """Put a refusal down to a message's files. False if they cannot be the cause."""

    async def name_what_is_lacking(self, voice: Voice) -> None:
        """Tell whoever acted last, privately, of a permission that nobody has been told of."""

    @property
    def has_news(self) -> bool:
        """Whether `name_what_is_lacking` has anything to tell."""

    @property
    def takes_files(self) -> bool: ...

    @property
    def token_until(self) -> float:
        """Until when a message posted now could be edited through its token; 0 with no token."""
