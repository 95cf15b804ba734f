"""Where a table is shown."""

from dataclasses import dataclass, field
from typing import Any, Protocol

import discord

from bot.games.words import Voice
from cogs.core.messages.screen import Notice, Screen
from cogs.core.messages.tokens import Sent, Token
from cogs.delivery.rate_limits import FollowUps


class Barred(Exception):
    """Discord does not allow this kind of call here: it has just refused, or did so lately."""


class FilesRefused(Exception):
    """The message might be taken without its files."""


@dataclass(frozen=True, slots=True)
class Posted:
    """A message of ours in a place."""

    id: int
    sent: Sent | None = None
    """How to reach it through a token, if it has one."""
    made_at: float | None = field(default=None, compare=False)
    """By this machine's clock, which may differ from the one that made its id."""

    @property
    def posted_at(self) -> float:
        return self.made_at or discord.utils.snowflake_time(self.id).timestamp()

    @property
    def token_until(self) -> float:
        return self.sent.token.usable_until if self.sent else 0


class Destination(Protocol):
    """A place keeps the tokens of its own interactions, so none posts anywhere else.

    A call raises `Barred`, `FilesRefused` or one of `CALL_ERRORS`. After a `TimeoutError` it may
    yet take effect.
    """

    async def post(self, message: Screen | Notice, voice: Voice) -> Posted:
        """A screen is posted silently."""

    async def edit(self, message: Posted, screen: Screen, voice: Voice) -> None: ...

    async def delete(self, message: Posted) -> None:
        """Raises only if it is barred, or for a fault that may pass."""

    async def latest_of_ours(self, since: int) -> list[discord.Message]:
        """Those at the bottom, and those just after the message `since` however deep it lies."""

    async def add_member(self, user_id: int) -> None:
        """Add someone to the thread that this is. A refusal may be about them, and bars nothing."""

    def interaction_came(self, interaction: discord.Interaction[Any]) -> None:
        """Every interaction says what the bot may do here."""

    def token_freed(self, token: Token) -> None:
        """An interaction has had its answer, so its token can post."""

    def chat_posted(self) -> bool:
        """True if the bot was shut out, since only one that has been let in hears any."""

    def forget_refusals(self) -> None: ...

    async def name_what_is_lacking(self, voice: Voice) -> None:
        """Tell whoever acted last, privately, of a permission that nobody has been told of."""

    @property
    def has_unnamed_lack(self) -> bool:
        """Whether `name_what_is_lacking` has anything to tell."""

    @property
    def follow_ups(self) -> FollowUps:
        """What is left of the posts that all the tokens here share, for panels too."""

    def is_thread_of(self, guild_id: int) -> bool:
        """As far as the gateway has told, which leaves out an archived one."""

    @property
    def takes_files(self) -> bool: ...

    @property
    def token_until(self) -> float:
        """Until when a message posted now would have a token; 0 if it has no use for one."""
