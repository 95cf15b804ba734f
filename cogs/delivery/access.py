"""What the bot may do in a table's channel, as far as it has been told."""

import time
from enum import Enum, auto
from typing import Any, NamedTuple

import discord

from bot.backoff import doubling_wait
from bot.games.words import both, phrase, term
from bot.tables import Refusal
from cogs.core.messages.faults import TEXT_AFTER_A_REFUSAL

NEEDED_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)
INVITE_PERMISSIONS = NEEDED_PERMISSIONS | discord.Permissions(create_public_threads=True)
"""Without the last, a channel has one table at a time."""
_NAMES = {
    "read_messages": term("View Channel"),
    "send_messages": term("Send Messages"),
    "send_messages_in_threads": term("Send Messages In Threads"),
    "embed_links": term("Embed Links"),
    "attach_files": term("Attach Files"),
    "read_message_history": term("Read Message History"),
}

_FILES = discord.Permissions.attach_files.flag
_VIEW = discord.Permissions.view_channel.flag
_SENDING = discord.Permissions(send_messages=True, send_messages_in_threads=True).value
_MEMBERSHIP = 1 << 64
"""Of a private thread. It is no permission of Discord's, but is lacked and named like one."""
_ENTRY = _VIEW | _MEMBERSHIP
_IN_A_THREAD = NEEDED_PERMISSIONS.value & ~discord.Permissions.send_messages.flag
_IN_A_CHANNEL = NEEDED_PERMISSIONS.value & ~discord.Permissions.send_messages_in_threads.flag
_NO_ACCESS, _NO_PERMISSION = 50001, 50013
# Refused calls count towards a ban of the bot's address, so each refusal is believed for longer.
_FIRST_BAR, _LONGEST_BAR = 15, 10 * 60


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=INVITE_PERMISSIONS)


def require_access(interaction: discord.Interaction[Any]) -> None:
    """Refuse a lobby in a private thread that the bot is not in, which anyone there can mend.

    A missing permission takes a moderator, so with that the table opens and its host is told.
    """
    if _is_outside(interaction):
        raise Refusal(
            phrase(
                "I'm not in this private thread, so I couldn't keep a table going. "
                "Mention {bot} in a message here to add me, and then try again.",
                bot=_mention(interaction.client),
            )
        )


def _is_outside(interaction: discord.Interaction[Any]) -> bool:
    """The gateway tells a bot of every thread that it can reach, except the archived ones."""
    thread = interaction.channel
    if not isinstance(thread, discord.Thread) or not thread.is_private() or thread.archived:
        return False
    return interaction.app_permissions.view_channel and not thread.guild.get_thread(thread.id)


def _mention(client: discord.Client) -> str:
    return client.user.mention if client.user else ""


class CallKind(Enum):
    """Discord can refuse any one of these and allow the others. Deleting goes with editing."""

    POST_AS_BOT = auto()
    EDIT_AS_BOT = auto()
    POST_BY_TOKEN = auto()
    EDIT_BY_TOKEN = auto()


_AS_BOT = (CallKind.POST_AS_BOT, CallKind.EDIT_AS_BOT)


class _Bar(NamedTuple):
    until: float
    refusals: int


class Access:
    __slots__ = (
        "_bars",
        "_files_blamed",
        "_lacking",
        "_locked",
        "_named",
        "_needed",
        "_shut_out",
        "_uploads_limited_until",
    )

    def __init__(self) -> None:
        self._needed = _IN_A_CHANNEL
        self._lacking = 0
        """What the latest interaction said we lack.

        A change in it lifts every bar, so what we merely infer from a refusal is kept apart.
        """
        self._locked = False
        self._named = 0
        self._uploads_limited_until = 0.0
        self.unbar()

    def learn(self, interaction: discord.Interaction[Any]) -> None:
        """Every interaction says what the bot may do in its channel."""
        thread = interaction.channel if isinstance(interaction.channel, discord.Thread) else None
        needed = _IN_A_THREAD if thread else _IN_A_CHANNEL
        self._needed = needed | _MEMBERSHIP * bool(thread and thread.is_private())
        lacking = needed & ~interaction.app_permissions.value
        known = lacking | _MEMBERSHIP * _is_outside(interaction), bool(thread and thread.locked)
        if known != (self._lacking, self._locked):
            self._lacking, self._locked = known
            self.unbar()

    def heard_chat(self) -> bool:
        """True if that shows the bot to have been let in, as by a mention in a private thread."""
        let_in = self._shut_out or bool(self._lacking & _ENTRY)
        if let_in:
            self._lacking &= ~_ENTRY
            self.unbar()
        return let_in

    @property
    def takes_files(self) -> bool:
        limited = time.monotonic() < self._uploads_limited_until
        return not (self._lacking & _FILES or self._files_blamed or limited)

    def uploads_limited(self) -> None:
        """No permission is missing, so there is nothing to name and no news of when it ends."""
        self._uploads_limited_until = time.monotonic() + TEXT_AFTER_A_REFUSAL

    def allows(self, way: CallKind) -> bool:
        """False while a refusal is believed."""
        return way not in self._bars or time.monotonic() >= self._bars[way].until

    def expects(self, way: CallKind) -> bool:
        """Whether a call as the bot should work. One that should not is still a last resort."""
        needs = _ENTRY | _SENDING if way is CallKind.POST_AS_BOT else _ENTRY
        return self.allows(way) and not self._lacking & needs

    def refused(self, way: CallKind, code: int = 0) -> None:
        shut_out = way in _AS_BOT and code == _NO_ACCESS
        self._shut_out |= shut_out
        for each in _AS_BOT if shut_out else (way,):
            refusals = self._bars[each].refusals + 1 if each in self._bars else 1
            seconds = doubling_wait(_FIRST_BAR, refusals, _LONGEST_BAR)
            self._bars[each] = _Bar(time.monotonic() + seconds, refusals)

    def unbar(self) -> None:
        self._bars: dict[CallKind, _Bar] = {}
        self._files_blamed = self._shut_out = False

    def blame_files(self, code: int) -> bool:
        """Put the refusal of a message down to its files. False if they cannot be the cause."""
        explained = self._lacking & (_ENTRY | _SENDING) or self._locked
        if code != _NO_PERMISSION or explained or not self.takes_files:
            return False
        self._files_blamed = True
        return True

    @property
    def unnamed(self) -> int:
        """What is missing, and no player has been told of."""
        lacking = self._lacking | _FILES * self._files_blamed
        if not all(map(self.allows, _AS_BOT)):
            lacking = lacking & ~_FILES or self._likely_cause
        return lacking & ~self._named

    @property
    def _likely_cause(self) -> int:
        """Of a refusal that no interaction explains."""
        if self._shut_out:
            return self._needed & _MEMBERSHIP or _VIEW
        return self._needed & _SENDING

    def name_missing(self, client: discord.Client) -> str:
        """What to tell a player. Each thing is named once."""
        unnamed = self.unnamed
        if unnamed & _MEMBERSHIP:
            self._named |= _MEMBERSHIP
            return phrase(
                "I'm not in this private thread, so the table may stop between moves. "
                "Mention {bot} in a message here to add me.",
                bot=_mention(client),
            )
        self._named |= unnamed
        if self._locked:
            return phrase(
                "This thread is locked, so I can't update the table. A moderator can unlock it."
            )
        return phrase(
            "I lack the permission **{names}** here. I'll go on as well as I can; "
            "a moderator can grant it in the channel's settings.",
            names=both([_NAMES[name] for name, missing in discord.Permissions(unnamed) if missing]),
        )
