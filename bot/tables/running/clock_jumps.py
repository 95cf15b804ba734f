"""Notices that the time has jumped: the process was frozen, or the machine's clock was set."""

import asyncio
from collections.abc import Callable

from bot.tables.model.timing import Timing

_CHECKS_PER_HEARTBEAT = 30
_FORWARD = 3.0
"""The least forward jump that counts. Discord waits this long for an answer to a tap."""
_BACK = 1.0


class ClockJumpDetector:
    """Reads the clock about once a second, and takes any longer gap for a jump.

    Timers cannot tell: on some systems they run on while the machine sleeps, and on some not.
    """

    def __init__(
        self, now: Callable[[], float], timing: Timing, on_jump: Callable[[float], None]
    ) -> None:
        """`on_jump` is given the last reading before the jump."""
        self._now = now
        self._interval = max(1.0, timing.beat / _CHECKS_PER_HEARTBEAT)
        self._on_jump = on_jump
        self._last = 0.0
        self._timer: asyncio.TimerHandle | None = None

    def start(self) -> None:
        if self._timer is None:
            self._last = self._now()
        self._tick()

    def check(self) -> None:
        last, self._last = self._last, self._now()
        if self._timer and not -_BACK < self._last - last < self._interval + _FORWARD:
            self._on_jump(last)

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _tick(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(self._interval, self._tick)
        self.check()
