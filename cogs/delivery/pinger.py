"""Who is pinged for their turn, and when."""

import asyncio
from collections.abc import Callable

from bot.tables import Table
from cogs.core.messages.tokens import now

_TIMER_SLACK = 0.01
"""A timer may go off this much before its time."""


def ping_times(table: Table) -> list[float]:
    """Return when to ping those who have not reacted to this turn. Never in a solo game."""
    if table.is_solo or not table.awaited or table.deadline is None or table.awaited_back:
        return []
    first = table.deadline - table.allowance + table.timing.ping(table.pace)
    reminder = table.timing.reminder(table.pace)
    return [first, table.deadline - reminder] if reminder else [first]


def _pings_due(table: Table) -> int:
    return sum(now() >= time - _TIMER_SLACK for time in ping_times(table))


def ping_key(table: Table) -> int:
    """Return a key that differs for a turn's first ping, its reminder, and the end of a pause."""
    if not table.dealt:
        return 0
    return hash((table.game.turn, table.pauses, bool(table.awaited_back), _pings_due(table) > 1))


def due_ping_key(table: Table) -> int:
    """Return the present `ping_key` if its ping is due, or else 0."""
    return ping_key(table) if table.awaited_back or _pings_due(table) else 0


def possibly_sent_ping_key(table: Table) -> int:
    """Like `due_ping_key`, after a restart, which may have moved the deadline by a heartbeat."""
    soon = any(time <= now() + table.timing.beat for time in ping_times(table))
    return ping_key(table) if soon else due_ping_key(table)


class Pinger:
    """One table's ping timer, and who has already reacted to the present turn."""

    __slots__ = ("_on_due", "_reacted_in", "_timer")

    def __init__(self, on_due: Callable[[], None]) -> None:
        """`on_due` is called when a turn has gone on long enough for a ping."""
        self._on_due = on_due
        self._timer: asyncio.TimerHandle | None = None
        self._reacted_in: dict[int, int] = {}
        """By user id, the `ping_key` at their latest command or tap."""

    def note_activity(self, table: Table, user_id: int) -> None:
        if table.dealt:
            self._reacted_in[user_id] = ping_key(table)

    def to_ping(self, table: Table) -> tuple[int, ...]:
        if table.awaited_back:
            return tuple(seat.user_id or 0 for seat in table.awaited_back)
        if not (due := due_ping_key(table)):
            return ()
        awaited = (table.seats[index].user_id or 0 for index in table.awaited)
        return tuple(each for each in awaited if self._reacted_in.get(each) != due)

    def schedule(self, table: Table) -> None:
        """Set the timer for the next ping of the table's present turn."""
        self.close()
        if to_come := ping_times(table)[_pings_due(table) :]:
            self._timer = asyncio.get_running_loop().call_later(to_come[0] - now(), self._on_due)

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()
