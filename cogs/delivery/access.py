"""What the bot may do in a table's channel, as far as it has been told."""

from enum import Enum
from typing import Any

import discord

from bot.games.words import both, phrase, term
from cogs.pieces.tokens import now

NEEDED_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)
_NAMES = {
    "read_messages": term("View Channel"),
    "send_messages": term("Send Messages"),
    "send_messages_in_threads": term("Send Messages In Threads"),
    "embed_links": term("Embed Links"),
    "attach_files": term("Attach Files"),
    "read_message_history": term("Read Message History"),
}

_FILES = discord.Permissions.attach_files.flag
_ENTRY = discord.Permissions(view_channel=True, send_messages=True).value
_POSTING = _ENTRY | discord.Permissions.send_messages_in_threads.flag
_IN_A_THREAD = NEEDED_PERMISSIONS.value & ~discord.Permissions.send_messages.flag
_IN_A_CHANNEL = NEEDED_PERMISSIONS.value & ~discord.Permissions.send_messages_in_threads.flag
_NO_PERMISSION = 50013
# Refused calls count towards a ban of the bot's address, so each refusal is believed for longer.
_FIRST_BAR, _LONGEST_BAR = 15, 10 * 60


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=NEEDED_PERMISSIONS)


class Way(Enum):
    BY_TOKEN = 0
    AS_BOT = 1


class Access:
    __slots__ = ("_barred_until", "_files_blamed", "_lacking", "_locked", "_named", "_refusals")

    def __init__(self) -> None:
        self._lacking = 0
        """The permissions that the latest interaction said we lack.

        A change in them lifts every bar, so what we merely infer from a refusal is kept apart.
        """
        self._locked = False
        self._named = 0
        self.unbar()

    def learn(self, interaction: discord.Interaction[Any]) -> None:
        """Every interaction says what the bot may do in its channel."""
        thread = interaction.channel if isinstance(interaction.channel, discord.Thread) else None
        needed = _IN_A_THREAD if thread else _IN_A_CHANNEL
        known = needed & ~interaction.app_permissions.value, bool(thread and thread.locked)
        if known != (self._lacking, self._locked):
            self._lacking, self._locked = known
            self.unbar()

    @property
    def takes_files(self) -> bool:
        return not (self._lacking & _FILES or self._files_blamed)

    def allows(self, way: Way) -> bool:
        return now() >= self._barred_until[way.value]

    def refused(self, way: Way) -> None:
        bar = min(_FIRST_BAR * 2 ** (self._refusals // 2), _LONGEST_BAR)
        self._refusals += 1
        self._barred_until[way.value] = now() + bar

    def unbar(self) -> None:
        self._barred_until = [0.0, 0.0]
        self._refusals = 0
        self._files_blamed = False

    def blame_files(self, error: Exception) -> bool:
        """Put a refusal down to a message's files. False if they cannot be the cause."""
        explained = self._lacking & _POSTING or self._locked
        if getattr(error, "code", 0) != _NO_PERMISSION or explained or not self.takes_files:
            return False
        self._files_blamed = True
        self._barred_until = [0.0, 0.0]
        return True

    @property
    def unnamed(self) -> int:
        """The missing permissions that no player has been told of."""
        lacking = self._lacking | _FILES * self._files_blamed
        if not self.allows(Way.AS_BOT):
            lacking = lacking & ~_FILES or _ENTRY
        return lacking & ~self._named

    def name_missing(self) -> str:
        """What to tell a player. Each permission is named once."""
        names = [_NAMES[name] for name, missing in discord.Permissions(self.unnamed) if missing]
        self._named |= self.unnamed
        if self._locked:
            return phrase(
                "This thread is locked, so I can't update the table. A moderator can unlock it."
            )
        return phrase(
            "I lack the permission **{names}** here. I'll go on as well as I can; "
            "a moderator can grant it in the channel's settings.",
            names=both(names),
        )
