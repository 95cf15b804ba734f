"""simcord with a clock that never makes a test wait."""

import asyncio

import simcord
from simcord._settlement import _active_callbacks, _run_due_virtual_callbacks

from tests.support.databases import POSTGRES

SHORT_WAIT = 0.5
"""Seconds. A shorter wait of the bot's is part of its answer, and passes by itself."""
_TURNS_BETWEEN_CHECKS = 20


class VirtualTimeEnv(simcord.Env):
    """After each action, runs the bot until it is idle, and skips over its short waits.

    simcord itself would sit out timers in real time, and inspect every task again and again to
    learn whether the bot is idle. Here only `advance_time` fires a timer that is not short.
    """

    def __init__(self, bot):
        super().__init__(bot, settle_timeout=30)
        self._short_timers = []
        self._skipping = 0

    def _schedule_timer(self, record, callback, args, context):
        if record.when - self._virtual_time < SHORT_WAIT:
            self._short_timers.append(record)
            if not self._skipping:  # As while the bot starts or stops.
                super()._schedule_timer(record, callback, args, context)

    async def _settle_internal(self, **options):
        if POSTGRES:  # Its answers come by socket, so an idle loop is no sign of an idle bot.
            return await super()._settle_internal(**options | {"idle": 0.002})
        deadline = options.get("_deadline") or self._loop.time() + self.settle_timeout
        self._skipping += 1
        try:
            await self._run_until_idle(deadline)
            while not self._advancing and (ends := self._ends_of_short_waits()):
                await self._advance_to(min(ends), deadline)
            # simcord's own check, which reports a stuck task, is too costly to follow every timer.
            if not (self._advancing and self._is_idle()):
                await super()._settle_internal(**options | {"idle": 0.002})
        finally:
            self._skipping -= 1

    async def _run_until_idle(self, deadline):
        """Give up at the deadline, or if a real timer has begun to move the clock."""
        while self._loop.time() < deadline:
            _run_due_virtual_callbacks(self._settlement_state(), deadline)
            await asyncio.sleep(0)
            for _ in range(_TURNS_BETWEEN_CHECKS):
                if not self._loop._ready:
                    break
                await asyncio.sleep(0)
            mover = self._real_advance_task or self._advance_task
            if self._is_idle() or mover not in (None, asyncio.current_task()):
                return
            if self._work.executors and not self._loop._ready:
                await asyncio.wait(self._work.executors, timeout=0.01)

    def _is_idle(self):
        if self._loop._ready or self._work.executors:
            return False
        callbacks = _active_callbacks(self._settlement_state())
        return all(each.when is not None and each.when > self._virtual_time for each in callbacks)

    def _ends_of_short_waits(self):
        pending = set(map(id, _active_callbacks(self._settlement_state())))
        self._short_timers = [each for each in self._short_timers if id(each) in pending]
        return [each.when for each in self._short_timers]
