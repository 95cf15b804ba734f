"""Shows a private table as one private message, which is its owner's panel.

Only the owner's tokens reach it: nothing is posted as the bot and nobody is pinged. So when the
last token expires, the message stays as it is until its owner taps it or asks for it again.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from bot.tables import Table
from cogs.core.messages.faults import Fault
from cogs.core.messages.panel_request import PanelRequest
from cogs.core.messages.parts import without_names
from cogs.core.messages.reply import reply
from cogs.delivery.display import Interaction
from cogs.delivery.pacer import Pacer
from cogs.delivery.panel import Panel, PanelContext
from cogs.delivery.rate_limits import FollowUps
from cogs.delivery.services import Services


class PrivateDisplay:
    def __init__(
        self, services: Services, table: Table, on_retired: Callable[[int], object]
    ) -> None:
        self._services = services
        self._table = table
        self._on_retired = on_retired
        self._panel: Panel | None = None
        self._pacer = Pacer(services, self._refresh, self._retire_if_over)
        self._without_names = False

    def table_changed(self, table: Table) -> None:
        self._table = table
        self._pacer.request()

    @contextmanager
    def answering(self, interaction: Interaction) -> Iterator[None]:
        answer = reply(interaction)
        with (
            self._pacer.answering(),
            self._pacer.suspended(),  # Or a slow answer would find its table retired.
            self._services.answers_first.answering(answer),
        ):
            try:
                yield
            finally:
                if self._panel:
                    self._panel.other_message_shown(answer.newest_message)

    async def show_panel(
        self, interaction: Interaction, table: Table, request: PanelRequest
    ) -> None:
        user_id = interaction.user.id
        assert self._table.find_seat(user_id) is not None, "Only its owner's tokens reach it."
        if table.revision > self._table.revision:
            self.table_changed(table)
        if self._panel is None:
            self._panel = Panel(self._services, user_id, self._panel_context, FollowUps())
        await self._panel.answer(interaction, request)
        if reply(interaction).fault is Fault.AUTOMOD and not self._without_names:
            self._without_names = True
            await self._panel.answer(interaction, request)
        self._panel.refresh()  # A computer may have moved meanwhile.

    def last_message(self, interaction: Interaction) -> int:
        return self._panel.message_in(interaction.channel_id) if self._panel else 0

    def close(self) -> None:
        self._pacer.close()

    def _refresh(self) -> None:
        if self._panel:
            self._panel.refresh()

    async def _retire_if_over(self) -> float:
        if not self._table.is_open:
            self._on_retired(self._table.id)
        return 0

    def _panel_context(self) -> PanelContext:
        table = without_names(self._table) if self._without_names else self._table
        return PanelContext(table, table_message=0, newest_chat=0)
