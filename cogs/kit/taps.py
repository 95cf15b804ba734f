"""Buttons and menus. Each says all that it means in its id, so it works after any restart.

discord.py's own views and dynamic items are not used for routing: they drop the second tap of a
double tap unanswered, swallow errors, and unregister themselves when a private view times out.
"""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, TypeVar

_ID = re.compile(r"ts:([a-z-]+):([0-9]{1,19}):([0-9]{1,9})(?::(.*))?", re.DOTALL)

Handler = TypeVar("Handler", bound=Callable[..., Awaitable[None]])


def tap_id(action: str, subject: int = 0, moment: int = 0, argument: object = "") -> str:
    """The id of a component. `subject` is usually a table, and `moment` its count of moves."""
    return f"ts:{action}:{subject}:{moment}:{argument}".removesuffix(":")


@dataclass(frozen=True, slots=True)
class Tap:
    action: str
    subject: int
    moment: int
    argument: str
    values: tuple[str, ...] = ()
    """What was chosen in a menu."""

    @classmethod
    def read(cls, custom_id: str, values: Any = ()) -> "Tap | None":
        if not (parts := _ID.fullmatch(custom_id)):
            return None
        return cls(parts[1], int(parts[2]), int(parts[3]), parts[4] or "", tuple(values))


def on_tap(action: str) -> Callable[[Handler], Handler]:
    """Mark a cog's method `(self, interaction, tap)` as the handler of an action."""

    def mark(handler: Handler) -> Handler:
        handler.tap_action = action  # type: ignore[attr-defined]
        return handler

    return mark
