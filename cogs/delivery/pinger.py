"""Who is called to their turn, and when."""

import asyncio
from collections.abc import Callable

from bot.tables import Table
from cogs.pieces.tokens import now

_TIMER_SLACK = 0.01
"""A timer may go off this much before its time."""


def ping_time(table: Table) -> float | None:
    """When those who have not reacted to this turn are pinged. Nobody waits for a lone player."""
    if table.solo or not table.awaited or table.deadline is None:
        return None
    return table.deadline - table.allowance + table.timing.ping(table.pace)


def occasion(table: Table) -> int:
    """The turn, by which one ping is told from the next; negative for a call back from a pause."""
    turn = table.dealt.turn if table.dealt else 0
    return -turn if table.called else turn


def turn_due_a_ping(table: Table) -> int:
    """The present `occasion`, if it has gone on long enough for a ping; or else 0."""
    time = ping_time(table)
    due = table.called or (time is not None and now() >= time - _TIMER_SLACK)
    return occasion(table) if due else 0


class Pinger:
    __slots__ = ("_reacted_in", "_ring", "_timer")

    def __init__(self, ring: Callable[[], None]) -> None:
        """`ring` is called when a turn has gone on long enough for a ping."""
        self._ring = ring
        self._timer: asyncio.TimerHandle | None = None
        self._reacted_in: dict[int, int] = {}
        """By person, the latest turn in which they used any command or button."""

    def reacted(self, table: Table, user_id: int) -> None:
        if table.dealt:
            self._reacted_in[user_id] = table.dealt.turn

    def to_ping(self, table: Table) -> tuple[int, ...]:
        if table.called:
            return tuple(seat.user_id or 0 for seat in table.called)
        if not turn_due_a_ping(table):
            return ()
        awaited = (table.seats[index].user_id or 0 for index in table.awaited)
        return tuple(each for each in awaited if self._reacted_in.get(each) != table.game.turn)

    def watch(self, table: Table) -> None:
        """Set the timer for the table's present turn."""
        self.close()
        time = ping_time(table)
        if time is not None and time > now() + _TIMER_SLACK:
            self._timer = asyncio.get_running_loop().call_later(time - now(), self._ring)

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()
