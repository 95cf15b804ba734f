"""Counts one table's failed deliveries, to time retries and to stop the turn clock meanwhile."""

import time

from bot.backoff import doubling_wait
from bot.tables import Table, Timing

_RETRIES = 12
_LONGEST_RETRY = 120
_NOTICEABLE = 5.0
"""Seconds. A shorter spell of being out of date is not worth a commit and another edit."""


class DeliveryFailures:
    __slots__ = ("_failures", "_timing", "_unseen_since")

    def __init__(self, timing: Timing) -> None:
        self._timing = timing
        self._failures = 0
        """How many deliveries in a row failed for a cause that may be temporary."""
        self._unseen_since: float | None = None
        """Since when the table's message has been behind, for whatever cause."""

    @property
    def is_retrying(self) -> bool:
        return self._failures > 0

    def stops_the_clock(self, table: Table) -> bool:
        """Whether no turn may time out. An unseen table gets as long as a pause, so it ends."""
        if 0 < self._failures < _RETRIES:
            return True
        unseen = self._unseen_since is not None and bool(table.awaited)
        return unseen and self._unseen_for < self._timing.paused

    def next_try(self) -> float | None:
        """Count a temporary failure, and return the wait before a retry; None after too many."""
        if self._failures == _RETRIES:
            return None
        self._failures += 1
        return doubling_wait(self._timing.retry, self._failures, _LONGEST_RETRY)

    def reset(self) -> None:
        """Start counting again, since Discord gave a definite answer, even if a refusal."""
        self._failures = 0

    def time_owed(self, table: Table, *, shown: bool) -> float:
        """Call after each delivery. Once the table is shown again, returns the seconds lost."""
        if not shown:
            self._unseen_since = self._unseen_since or time.monotonic()
            return 0
        lost, self._unseen_since = self._unseen_for, None
        return lost if lost > _NOTICEABLE and table.awaited else 0

    @property
    def _unseen_for(self) -> float:
        return 0 if self._unseen_since is None else time.monotonic() - self._unseen_since
