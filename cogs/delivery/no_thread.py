"""Why a thread cannot be made, each time with what would work."""

from typing import Any

import discord

from bot.games.words import both, phrase, term
from bot.tables import Refusal
from cogs.delivery.place import Barred

_TOO_MANY_THREADS = (160006, 160007)
_NEEDED = {
    "view_channel": term("View Channel"),
    "create_public_threads": term("Create Public Threads"),
    "send_messages_in_threads": term("Send Messages In Threads"),
    "read_message_history": term("Read Message History"),
}


class NoThread(Refusal):
    """A table needed a thread, and none can be made."""


def why_impossible(interaction: discord.Interaction[Any]) -> str | None:
    """What is known beforehand. None if a thread can be made in the interaction's channel."""
    if isinstance(interaction.channel, discord.Thread):
        return phrase("A thread can't hold another thread; a text channel can.")
    if not isinstance(interaction.channel, discord.TextChannel):
        return phrase("A voice chat has no threads; a text channel has.")
    granted = interaction.app_permissions
    if missing := [name for flag, name in _NEEDED.items() if not getattr(granted, flag)]:
        return _lacking(both(missing))
    return None


def why_refused(error: Exception) -> str:
    if isinstance(error, Barred):
        return _lacking(_NEEDED["create_public_threads"])
    if isinstance(error, discord.RateLimited):
        return phrase(
            "Discord won't let me make another thread for {minutes} min. "
            "Try again then, or in another channel.",
            minutes=int(error.retry_after // 60) + 1,
        )
    if isinstance(error, discord.HTTPException) and error.code in _TOO_MANY_THREADS:
        return phrase(
            "This server has as many active threads as Discord allows. A moderator can close some."
        )
    return phrase("Discord wouldn't make a thread just now. Try again in a moment.")


def _lacking(names: str) -> str:
    return phrase(
        "I can't make a thread here without **{names}**, which a moderator can grant me.",
        names=names,
    )
