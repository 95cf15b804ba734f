"""Limits that keep one server or person from crowding out the rest."""

from dataclasses import dataclass
from math import ceil

from cachetools import LRUCache

from bot.durations import MINUTE
from bot.games.words import phrase, plural
from bot.tables.model.errors import Refusal

_MOST_PEOPLE_COUNTED = 20_000


@dataclass(frozen=True, slots=True)
class Limits:
    tables_a_server: int = 500
    tables_a_person: int = 25
    commands_a_minute: int = 300
    """How many commands and taps one person may send in a minute."""
    posts_in_a_row: int = 8
    """How many public posts one person may ask for at once. Then one every `seconds_a_post`."""
    seconds_a_post: float = 30
    pings_a_post: int = 5
    """Pinging this many people counts as one more post."""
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


class PostRate:
    """Limits what each person makes the bot post in public, and how many people that pings."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._counts: LRUCache[int, tuple[float, float]] = LRUCache(_MOST_PEOPLE_COUNTED)
        """By user id: their count of posts, which drains with time, and when it stood at that."""

    def count(self, user_id: int, now: float, pings: int = 0) -> None:
        """Count a post that pings so many people, or refuse it."""
        limits = self._limits
        posts, then = self._counts.get(user_id, (0, now))
        posts = max(0, posts - max(0, now - then) / limits.seconds_a_post)
        wait = ceil(round((posts + 1 - limits.posts_in_a_row) * limits.seconds_a_post, 3))
        self._counts[user_id] = posts if wait > 0 else posts + self._weight(pings), now
        if wait > 0:
            raise Refusal(
                phrase(
                    "You have had me post or ping a lot in a short time. Try again in {seconds} s.",
                    seconds=wait,
                )
            )

    def take_back(self, user_id: int, pings: int = 0) -> None:
        """Undo `count` for a post that was not made after all."""
        posts, then = self._counts.get(user_id, (0, 0))
        self._counts[user_id] = posts - self._weight(pings), then

    def _weight(self, pings: int) -> float:
        return 1 + pings / self._limits.pings_a_post
