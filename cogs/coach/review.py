"""The review after a game."""

import asyncio

from cachetools import LRUCache

from bot import render
from bot.computer.coach import Report
from bot.computer.pool import Busy
from bot.games import View
from bot.games.words import Voice, phrase
from bot.tables import Refusal, Table
from bot.tables.steps import play
from cogs.coach import taps
from cogs.coach.screens import (
    BUSY,
    drawable_view,
    entry_screen,
    no_mistake_screen,
    players_without_notes,
)
from cogs.core.bot import Interaction, TableBot
from cogs.core.cog import Cog, on_tap
from cogs.core.messages import taps as table_taps
from cogs.core.messages.reply import reply
from cogs.core.messages.screen import Picture, Screen

REPORTS_KEPT = 256


class Coach(Cog):
    def __init__(self, bot: TableBot) -> None:
        super().__init__(bot)
        self._reports: LRUCache[tuple[int, int], asyncio.Task[Report]] = LRUCache(REPORTS_KEPT)
        """By table and seat. Losing one only costs work, since a report never changes."""

    @on_tap(taps.Review)
    async def review(self, interaction: Interaction, tap: taps.Review) -> None:
        """Open the review in a new message, so that the tapped one keeps its other buttons."""
        await reply(interaction).defer()
        await reply(interaction).show(await self._review_screen(interaction, tap, 0))

    @on_tap(taps.ReviewEntry)
    async def turn_to_entry(self, interaction: Interaction, tap: taps.ReviewEntry) -> None:
        await reply(interaction).update(await self._review_screen(interaction, tap, tap.entry))

    async def _review_screen(
        self, interaction: Interaction, tap: table_taps.TableTap, entry: int
    ) -> Screen:
        table = await self.any_table_tapped(interaction, tap)
        seat = table.find_seat(interaction.user.id)
        if seat is None or table.is_open:
            raise Refusal(
                phrase("A review is of your own moves, in a game that you have finished.")
            )
        table.require_unsealed(self.bot.tables.now())
        report = await self._report(table, seat)
        if not report.mistakes:
            return no_mistake_screen(report)
        # The button may be from a release whose coach found more.
        entry = min(entry, len(report.mistakes) - 1)
        view, picture = drawable_view(report.mistakes[entry]), None
        if view and interaction.app_permissions.attach_files:
            picture = await asyncio.to_thread(_draw, view, table, reply(interaction).language)
        return entry_screen(table, report, entry, picture)

    async def _report(self, table: Table, seat: int) -> Report:
        """Return the report. Taps that come while it is being made wait for the same task."""
        key = table.id, seat
        task = self._reports.get(key)
        if task is None or (task.done() and (task.cancelled() or task.exception())):
            task = self._reports[key] = asyncio.create_task(self._make_report(table, seat))
        return await task

    async def _make_report(self, table: Table, seat: int) -> Report:
        decisions = await self.bot.tables.store.decisions(table, seat)
        if not decisions:
            raise Refusal(
                phrase("You made no move of your own in this game, so there is none to review.")
            )
        try:
            return await self.bot.computer_pool.report(decisions, play.computer_seed(table, seat))
        except Busy:
            raise Refusal(BUSY) from None


def _draw(view: View, table: Table, voice: Voice) -> Picture:
    seated = players_without_notes(table)
    return Picture("review.png", render.picture(view, seated, voice), render.alt_text(view, seated))
