"""The ways in which a table refuses something. Each message is written for the player.

No message holds a player's name, so any of them can be sent without escaping.
"""

from bot.games.errors import PlayerFacingError
from bot.games.words import phrase
from data.database import StorageError

__all__ = ["NotSaved", "Refusal", "StorageError"]


class Refusal(PlayerFacingError):
    """What was asked cannot be done, and nothing has changed."""


class NoRoom(Refusal):
    """One more table would be over a limit."""


class NotSaved(Refusal):
    """The database did not take the change, so it did not happen."""

    def __init__(self) -> None:
        super().__init__(
            phrase(
                "I can't reach my database just now, so nothing has changed. "
                "The clock is stopped; try again in a moment."
            )
        )
