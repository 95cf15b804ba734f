"""How one table's deliveries are failing: when to try again, and what it means for the clock."""

import time

from bot.backoff import doubling_wait
from bot.tables import Table

_RETRIES = 12
_LONGEST_RETRY = 120
_NOTICEABLE = 5.0
"""A table that was unseen for less is not worth a commit and another edit."""


class DeliveryFailures:
    __slots__ = ("_failures", "_unseen_since")

    def __init__(self) -> None:
        self._failures = 0
        """Deliveries in a row that failed for a cause that may pass."""
        self._unseen_since: float | None = None
        """Since when the table's message has been behind, for whatever cause."""

    @property
    def is_passing(self) -> bool:
        return self._failures > 0

    def stops_the_clock(self, table: Table) -> bool:
        """For as long as a table may be paused, so that one that nobody can see ends at last."""
        if 0 < self._failures < _RETRIES:
            return True
        unseen = self._unseen_since is not None and bool(table.awaited)
        return unseen and self._unseen_for < table.timing.paused

    def next_try(self, table: Table) -> float | None:
        """How long to wait after a failure that may pass; None if there have been too many."""
        if self._failures == _RETRIES:
            return None
        self._failures += 1
        return doubling_wait(table.timing.retry, self._failures, _LONGEST_RETRY)

    def got_through(self) -> None:
        """Discord has given a definite answer, even if it was a refusal."""
        self._failures = 0

    def time_owed(self, table: Table, *, shown: bool) -> float:
        """Told after each delivery. Once the table is shown again, the seconds to give back."""
        if not shown:
            self._unseen_since = self._unseen_since or time.monotonic()
            return 0
        lost, self._unseen_since = self._unseen_for, None
        return lost if lost > _NOTICEABLE and table.awaited else 0

    @property
    def _unseen_for(self) -> float:
        return 0 if self._unseen_since is None else time.monotonic() - self._unseen_since
