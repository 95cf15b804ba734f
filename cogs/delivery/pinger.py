"""Who is called to their turn, and when."""

import asyncio
from collections.abc import Callable

from bot.tables import Table
from cogs.core.messages.tokens import now

_TIMER_SLACK = 0.01
"""A timer may go off this much before its time."""


def ping_times(table: Table) -> list[float]:
    """When those who have not reacted to this turn are pinged. Nobody waits for a lone player."""
    if table.is_solo or not table.awaited or table.deadline is None or table.awaited_back:
        return []
    first = table.deadline - table.allowance + table.timing.ping(table.pace)
    reminder = table.timing.reminder(table.pace)
    return [first, table.deadline - reminder] if reminder else [first]


def _pings_due(table: Table) -> int:
    return sum(now() >= time - _TIMER_SLACK for time in ping_times(table))


def occasion(table: Table) -> int:
    """Tells one ping from the next: a turn's first, its reminder, and a call back from a pause."""
    if not table.dealt:
        return 0
    return hash((table.game.turn, table.pauses, bool(table.awaited_back), _pings_due(table) > 1))


def turn_due_a_ping(table: Table) -> int:
    """The present `occasion`, if it has gone on long enough for a ping; or else 0."""
    return occasion(table) if table.awaited_back or _pings_due(table) else 0


def turn_perhaps_pinged(table: Table) -> int:
    """As `turn_due_a_ping`, at a start. A crash gives back all the time since the last beat."""
    soon = any(time <= now() + table.timing.beat for time in ping_times(table))
    return occasion(table) if soon else turn_due_a_ping(table)


class Pinger:
    __slots__ = ("_reacted_in", "_ring", "_timer")

    def __init__(self, ring: Callable[[], None]) -> None:
        """`ring` is called when a turn has gone on long enough for a ping."""
        self._ring = ring
        self._timer: asyncio.TimerHandle | None = None
        self._reacted_in: dict[int, int] = {}
        """By person, the latest occasion on which they used any command or button."""

    def reacted(self, table: Table, user_id: int) -> None:
        if table.dealt:
            self._reacted_in[user_id] = occasion(table)

    def to_ping(self, table: Table) -> tuple[int, ...]:
        if table.awaited_back:
            return tuple(seat.user_id or 0 for seat in table.awaited_back)
        if not (due := turn_due_a_ping(table)):
            return ()
        awaited = (table.seats[index].user_id or 0 for index in table.awaited)
        return tuple(each for each in awaited if self._reacted_in.get(each) != due)

    def watch(self, table: Table) -> None:
        """Set the timer for the next ping of the table's present turn."""
        self.close()
        if to_come := ping_times(table)[_pings_due(table) :]:
            self._timer = asyncio.get_running_loop().call_later(to_come[0] - now(), self._ring)

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()
