"""Limits that keep one server or person from crowding out the rest."""

from dataclasses import dataclass

from bot.durations import MINUTE
from bot.games.words import plural
from bot.tables.model.errors import Refusal


@dataclass(frozen=True, slots=True)
class Limits:
    tables_a_server: int = 500
    tables_a_person: int = 25
    commands_a_minute: int = 300
    """How many commands and taps one person may send in a minute."""
    pictures_below: float = 0.8
    """Pictures are drawn while they and the event loop take less than this share of one core."""
    private_a_person: int = 10
    """Private tables have limits of their own, and count towards no other."""
    private_a_server: int = 5000
    threads_a_channel: int = 50
    """How many open tables one channel may have in threads that the bot made."""


class CommandRate:
    """Counts each person's commands in the current minute."""

    def __init__(self, limits: Limits) -> None:
        self._limit = limits.commands_a_minute
        self._minute_began = 0.0
        self._counts: dict[int, int] = {}

    def count(self, user_id: int, now: float) -> None:
        if not 0 <= now - self._minute_began < MINUTE:
            self._minute_began, self._counts = now, {}
        count = self._counts[user_id] = self._counts.get(user_id, 0) + 1
        if count > self._limit:
            wait = int(self._minute_began + MINUTE - now) + 1
            raise Refusal(
                plural(
                    "That is more than {count} command in a minute. Try again in {seconds} s.",
                    "That is more than {count} commands in a minute. Try again in {seconds} s.",
                    self._limit,
                    seconds=wait,
                )
            )
