"""Acts at each table when a computer is to move or the deadline has come."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.computer.pool import ComputerPool
from bot.tables.model.errors import Refusal
from bot.tables.model.table import Table
from bot.tables.running.registry import Tables
from bot.tables.steps import computers, deadlines
from bot.tasks import Tasks

log = logging.getLogger(__name__)

# After a round is scored, computers wait this many times as long, so that the scores can be read.
_PAUSES_AFTER_A_ROUND = 4
# A person alone with computers waits only long enough to see what their own move did.
_PAUSES_FOR_ONE = 0.6


@dataclass(slots=True)
class _Alarm:
    rounds: int
    timer: asyncio.TimerHandle | None = None
    for_computers: bool = False
    ringing: bool = False


class Clock:
    def __init__(
        self,
        tables: Tables,
        computer_pool: ComputerPool,
        *,
        running: Callable[[Table], bool],
        in_touch: Callable[[Table], Awaitable[bool]],
    ) -> None:
        """`running` is false during a known outage. `in_touch` checks for an unnoticed one."""
        self._tables = tables
        self._computer_pool = computer_pool
        self._running = running
        self._in_touch = in_touch
        self._alarms: dict[int, _Alarm] = {}
        self._tasks = Tasks()
        self._closed = False

    def watch(self, table: Table, *, not_before: float = 0) -> None:
        """Set the table's alarm for whatever is next due at it."""
        rounds = len(table.game.rounds) if table.is_dealt else 0
        alarm = self._alarms.setdefault(table.id, _Alarm(rounds))
        for_computers = bool(computers.to_move(table))
        hurry = for_computers and computers.only_computers_left(table)
        if table.is_open and (
            alarm.ringing or (alarm.timer and alarm.for_computers and for_computers and not hurry)
        ):
            return
        if alarm.timer:
            alarm.timer.cancel()
        if not table.is_open or self._closed:
            del self._alarms[table.id]
            return
        if for_computers:
            pauses: float = 1 if rounds == alarm.rounds else _PAUSES_AFTER_A_ROUND
            if computers.plays_for_one(table):
                pauses = _PAUSES_FOR_ONE
            delay = 0 if hurry else self._tables.timing.computer_pause * pauses
        else:
            delay = table.wait.deadline - self._tables.now()
        alarm.rounds, alarm.for_computers = rounds, for_computers
        alarm.timer = asyncio.get_running_loop().call_later(
            max(delay, not_before), self._ring, table.id, alarm
        )

    def _ring(self, table_id: int, alarm: _Alarm) -> None:
        alarm.timer = None
        table = self._tables.get(table_id)
        if table and self._running(table):  # If not, it is watched again when the outage ends.
            alarm.ringing = True
            self._tasks.start(self._act_and_watch(table, alarm))

    async def _act_and_watch(self, table: Table, alarm: _Alarm) -> None:
        rest = 0.0
        try:
            await self._act(table)
        except Refusal:
            rest = self._tables.timing.retry
        except Exception:
            log.exception("Table %d could not be woken.", table.id)
            rest = self._tables.timing.idle
        alarm.ringing = False
        if latest := self._tables.get(table.id):
            self.watch(latest, not_before=rest)

    async def _act(self, table: Table) -> None:
        if computers.to_move(table):
            plan = await computers.plan_moves(table, self._computer_pool)
            await self._tables.change(table.id, computers.carry_out, plan)
        elif not await self._in_touch(table):
            await self._tables.change(table.id, deadlines.postpone, self._tables.timing, 0)
        elif self._running(table):
            await self._tables.change(table.id, deadlines.expire, self._tables.timing)

    async def close(self) -> None:
        self._closed = True
        for alarm in self._alarms.values():
            if alarm.timer:
                alarm.timer.cancel()
        await self._tasks.close()
