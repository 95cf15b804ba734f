"""All that one table shows, and when: updates are merged, spaced out and retried."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from bot.tables import Ending, Refusal, Table, ending
from bot.tables.errors import StorageError
from bot.tables.store import BoardRow
from cogs.delivery.board import Board
from cogs.delivery.channel import Barred, Channel
from cogs.delivery.panels import Panels
from cogs.delivery.services import Services
from cogs.kit.faults import CALL_ERRORS, Fault, describe, fault_of
from cogs.kit.tokens import now
from cogs.screens.parts import nameless

log = logging.getLogger(__name__)

_ANSWER_FIRST = 1.0
"""How long everyone else's messages wait for the answer to the player who moved."""
_TIMER_SLACK = 0.01
_RETRIES = 12
_LONGEST_RETRY = 120


class Outlet:
    def __init__(
        self,
        services: Services,
        table: Table,
        channel: Channel,
        stored: BoardRow | None,
        forget: Callable[[int], object],
    ) -> None:
        self.table = table
        self.channel = channel
        self.board = Board(services, channel, stored)
        self.panels = Panels(table, services.tasks)
        self.failures = 0
        """Deliveries in a row that failed for a cause that may pass."""
        self._services = services
        self._forget = forget
        self._nameless = False
        self._holds = 0
        self._due = False
        self._in_place = True
        self._delivering = False
        self._timer: asyncio.TimerHandle | None = None
        self._hold_timer: asyncio.TimerHandle | None = None
        self._ping_timer: asyncio.TimerHandle | None = None
        self._reacted: dict[int, int] = {}

    def show(self, table: Table, *, in_place: bool = False) -> None:
        """Take the table's newest state, and deliver it soon."""
        self.take(table)
        self._due = True
        self._in_place &= in_place
        if not self._holds:
            self._flush()
        elif not self._hold_timer:
            self._hold_timer = asyncio.get_running_loop().call_later(_ANSWER_FIRST, self._flush)

    def take(self, table: Table) -> None:
        self.table = table
        self.panels.table = nameless(table) if self._nameless else table

    def drop_names(self) -> bool:
        """Go on without users' text, after AutoMod has blocked some. False if we already do."""
        dropped, self._nameless = not self._nameless, True
        self.take(self.table)
        return dropped

    def hold(self, user_id: int) -> None:
        """Somebody is being answered."""
        self._holds += 1
        if self.table.dealt:
            self._reacted[user_id] = self.table.dealt.turn

    def release(self) -> None:
        self._holds -= 1
        if self.table.id in self._services.tables:  # Not if it has ended, or failed to open.
            self._due |= self.board.needs_attention or bool(self.channel.access.unnamed)
        if not self._holds:
            self._flush()

    @contextmanager
    def suspended(self) -> Iterator[None]:
        """Deliver nothing, while the table's first message is sent as an interaction's answer."""
        self._delivering = True
        try:
            yield
        finally:
            self._delivering = False

    def _flush(self) -> None:
        if self._hold_timer:
            self._hold_timer.cancel()
            self._hold_timer = None
        self._services.lulls.call(self._begin)

    def _begin(self) -> None:
        self.panels.refresh()
        self._set_ping_timer()
        if self._due and not self._delivering and not self._timer:
            self._delivering = True
            self._services.tasks.start(self._deliver())

    async def _deliver(self) -> None:
        table, in_place = self.panels.table, self._in_place
        self._due, self._in_place = False, True
        rest, undecided = table.timing.edit_gap, False
        try:
            await self._bring_up_to_date(table, in_place)
            self.failures = 0
        except Barred:
            self.failures = 0
        except CALL_ERRORS as error:
            rest = max(rest, await self._recover(error))
            undecided = self._due  # The next try tells which permission is the one.
        except Exception:
            log.exception("Table %d could not be shown.", table.id)
        if not undecided:
            await self.channel.name_what_is_lacking()
        self._delivering = False
        if not (table.is_open or self._due):
            await self._retire()
        elif rest:
            self._timer = asyncio.get_running_loop().call_later(rest, self._rested)
        elif self._due:
            self._flush()

    def _rested(self) -> None:
        self._timer = None
        if self._due:
            self._flush()

    async def _bring_up_to_date(self, table: Table, in_place: bool) -> None:
        if table.ending is Ending.REMOVED:
            return
        await self.board.update(table, in_place=in_place)
        await self.board.ping(table, self._to_ping())
        await self.board.tidy(table)

    async def _recover(self, error: Exception) -> float:
        """Decide what follows a failed delivery. Returns how long to wait before the next."""
        fault = fault_of(error)
        level = logging.ERROR if fault is Fault.OUR_BUG else logging.WARNING
        log.log(level, "Table %d was not shown (%s).", self.table.id, describe(error))
        self._services.tables.counters["failed_deliveries"] += 1
        if fault is Fault.CHANNEL_GONE:
            with suppress(Refusal):
                await self._services.tables.change(self.table.id, ending.end, Ending.REMOVED)
        elif fault is Fault.AUTOMOD:
            self._due |= self.drop_names()
        elif fault is Fault.FORBIDDEN:
            self._due |= self.board.sent_files and self.channel.access.blame_files(error)
        elif fault is not Fault.OUR_BUG and self.failures < _RETRIES:
            self.failures += 1
            self._due = True
            return float(min(self.table.timing.retry * 2 ** (self.failures - 1), _LONGEST_RETRY))
        return 0

    @property
    def retrying(self) -> bool:
        return 0 < self.failures < _RETRIES

    def _ping_time(self) -> float | None:
        table = self.table
        if table.solo or not table.awaited or table.deadline is None:
            return None
        return table.deadline - table.allowance + table.timing.ping(table.pace)

    def _to_ping(self) -> list[int]:
        time, table = self._ping_time(), self.table
        if time is None or now() < time - _TIMER_SLACK:
            return []
        waiting = (table.seats[index].user_id or 0 for index in table.awaited)
        return [user_id for user_id in waiting if self._reacted.get(user_id) != table.game.turn]

    def _set_ping_timer(self) -> None:
        if self._ping_timer:
            self._ping_timer.cancel()
        time = self._ping_time()
        if time is not None and time > now() + _TIMER_SLACK:
            self._ping_timer = asyncio.get_running_loop().call_later(time - now(), self._ping_due)

    def _ping_due(self) -> None:
        if self._to_ping():
            self.show(self.table, in_place=True)
        else:  # An outage may have moved the deadline, and the ping with it.
            self._set_ping_timer()

    async def _retire(self) -> None:
        """Forget a table whose end has been shown, or cannot be."""
        self.close()
        self._forget(self.table.id)
        if not self.failures:  # If not, the next start tries again.
            with suppress(StorageError):
                await self._services.tables.store.set_board(self.table.id, None)

    def close(self) -> None:
        for timer in (self._timer, self._hold_timer, self._ping_timer):
            if timer:
                timer.cancel()
