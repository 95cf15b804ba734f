"""/daily, its leaderboards, and the day's post."""

from contextlib import suppress
from datetime import date

from bot.contests.daily.daily_deals import DAILY_POST, DailyDeals
from bot.contests.daily.leaderboards import DailyEntry, DailyLeaderboard
from bot.games.words import phrase
from bot.servers.calendar import Announcement
from bot.tables import Refusal, Table
from bot.tables.model.errors import StorageError
from bot.tables.steps import deadlines
from cogs.core.bot import Interaction
from cogs.core.cog import Cog, command, on_tap, sender
from cogs.core.extras import ExtraLeaderboard
from cogs.core.messages.panel_request import PanelRequest
from cogs.core.messages.reply import reply
from cogs.core.messages.screen import Button, File, Picture, Screen
from cogs.daily import taps
from cogs.daily.screens.leaderboards import (
    STREAKS,
    check_screen,
    daily_leaderboard_screen,
    streaks_screen,
)
from cogs.daily.screens.result import (
    DAILY_DEAL,
    WELCOME,
    door_button,
    post_screen,
    result_screen,
    shared_screen,
    stats_text,
)
from cogs.lobby.opening import require_bot_in_server

_BEST_RECORDS = 2


class Daily(Cog):
    takes_part = False

    async def cog_load(self) -> None:
        bot = self.bot
        self.daily_deals = DailyDeals(bot.contests, bot.tables, bot.computer_pool)
        bot.extras.leaderboards["daily"] = ExtraLeaderboard(DAILY_DEAL, self._todays_leaderboard)
        bot.extras.door_buttons.append(self._door_button)
        bot.extras.stats_sections.append(self._stats)
        bot.announcer.writers[DAILY_POST] = self._post
        bot.displays.own_results.append(self._result)

    @command(phrase("Today's deal: three holes of Golf, the same cards for everyone here"))
    async def daily(self, interaction: Interaction) -> None:
        await self._play(interaction)

    @on_tap(taps.PlayDaily)
    async def play(self, interaction: Interaction, tap: taps.PlayDaily) -> None:
        await self._play(interaction)

    async def _play(self, interaction: Interaction) -> None:
        require_bot_in_server(interaction)
        guild_id, displays = interaction.guild_id or 0, self.bot.displays
        table = await self.daily_deals.sit_down(guild_id, sender(interaction), str(interaction.id))
        self.bot.announcer.wake()  # The day's first attempt has scheduled the day's post.
        if not table.is_open:
            await displays.show_result(interaction, table)
            return
        with displays.answering(interaction, table):
            await displays.show_panel(interaction, table, PanelRequest(note=WELCOME))

    @on_tap(taps.DailyResult)
    async def my_game(self, interaction: Interaction, tap: taps.DailyResult) -> None:
        _, own = await self._own_attempt(interaction, tap.day)
        with suppress(Refusal):  # It is over, unless the bot was down when its day closed.
            await self.bot.tables.change(own.table_id, deadlines.expire, self.bot.timing)
        table = await self.bot.tables.find(own.table_id)
        await self.bot.displays.show_result(interaction, table)

    @on_tap(taps.ShareDaily)
    async def share(self, interaction: Interaction, tap: taps.ShareDaily) -> None:
        leaderboard, own = await self._own_attempt(interaction, tap.day)
        if own.to_par is None:
            raise Refusal(phrase("Only a finished game has a result to share."))
        if not await reply(interaction).announce(shared_screen(leaderboard, own)):
            raise Refusal(phrase("I couldn't post that here."))

    @on_tap(taps.ShowLeaderboard)
    async def show_leaderboard(self, interaction: Interaction, tap: taps.ShowLeaderboard) -> None:
        if tap.view == STREAKS:
            streaks = await self.daily_deals.streaks(interaction.guild_id or 0, interaction.user.id)
            screen = streaks_screen(streaks, tap.page)
        else:
            screen = daily_leaderboard_screen(
                await self._leaderboard(interaction, tap.day), tap.page
            )
        await reply(interaction).update(screen)

    @on_tap(taps.CheckDaily)
    async def check(self, interaction: Interaction, tap: taps.CheckDaily) -> None:
        leaderboard, now = await self._leaderboard(interaction, tap.day), self.bot.tables.now()
        par = await self.daily_deals.par_record(interaction.guild_id or 0, leaderboard.date)
        if par is None:
            raise Refusal(phrase("Others may still play these cards, so the deal stays hidden."))
        files = [File(f"daily-{leaderboard.date}-par.json", par)]
        for number, entry in enumerate(leaderboard.entries[:_BEST_RECORDS], 1):
            if entry.rank and (
                record := await self.bot.tables.store.game_record(entry.table_id, now)
            ):
                files.append(File(f"daily-{leaderboard.date}-{number}.json", record))
        await reply(interaction).update(check_screen(leaderboard, files))

    async def _leaderboard(self, interaction: Interaction, day: int) -> DailyLeaderboard:
        on = date.fromordinal(day) if 0 < day <= date.max.toordinal() else None
        return await self.daily_deals.leaderboard(
            interaction.guild_id or 0, interaction.user.id, on
        )

    async def _todays_leaderboard(self, interaction: Interaction) -> Screen:
        return daily_leaderboard_screen(await self._leaderboard(interaction, day=0))

    async def _door_button(self, guild_id: int, user_id: int) -> Button:
        figures = await self.daily_deals.figures(guild_id, user_id)
        return door_button(figures.streak if figures else 0)

    async def _stats(self, guild_id: int, user_id: int) -> str:
        figures = await self.daily_deals.figures(guild_id, user_id)
        return stats_text(figures) if figures else ""

    async def _own_attempt(
        self, interaction: Interaction, day: int
    ) -> tuple[DailyLeaderboard, DailyEntry]:
        leaderboard = await self._leaderboard(interaction, day)
        own = leaderboard.own
        if own is None or own.playing or leaderboard.date.toordinal() != day:
            raise Refusal(phrase("You have no result for that day. `/daily` deals today's cards."))
        return leaderboard, own

    async def _result(self, table: Table, picture: Picture | None) -> Screen | None:
        with suppress(StorageError):  # The ordinary result screen is then shown.
            if (leaderboard := await self.daily_deals.leaderboard_of(table)) and leaderboard.own:
                return result_screen(table, leaderboard, leaderboard.own, picture)
        return None

    async def _post(self, announcement: Announcement) -> Screen | None:
        day = date.fromordinal(announcement.number)
        leaderboard = await self.daily_deals.close(announcement.guild_id, day)
        return post_screen(leaderboard) if leaderboard and leaderboard.entries else None
