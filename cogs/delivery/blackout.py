"""A time in which a table's message is behind, and cannot be brought up to date."""

import time

from bot.tables import Table

_NOTICEABLE = 5.0
"""A shorter one is not worth a commit and another edit."""


class Blackout:
    __slots__ = ("_since",)

    def __init__(self) -> None:
        self._since: float | None = None

    def stops_the_clock(self, table: Table) -> bool:
        """For as long as a table may be paused, so that one that nobody can see ends at last."""
        if self._since is None:
            return False
        return bool(table.awaited) and self._lasted < table.timing.paused

    def begin(self) -> None:
        if self._since is None:
            self._since = time.monotonic()

    def end(self, table: Table) -> float:
        """Returns the seconds that the players are owed."""
        lasted, self._since = self._lasted, None
        return lasted if lasted > _NOTICEABLE and table.awaited else 0

    @property
    def _lasted(self) -> float:
        return 0 if self._since is None else time.monotonic() - self._since
