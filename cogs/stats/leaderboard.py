"""/leaderboard."""

from dataclasses import replace

from discord import app_commands

from bot.games import GAMES, game_type
from bot.games.words import phrase
from bot.results.careers import ALL_TIME
from bot.results.leaderboards import Leaderboard, LeaderboardChoice
from bot.results.recent import LAST_DAY, LAST_WEEK
from bot.tables import Refusal
from cogs.core.bot import Interaction
from cogs.core.cog import Cog, command, on_tap
from cogs.core.messages.reply import reply
from cogs.core.messages.screen import Screen
from cogs.settings.commands import managed
from cogs.settings.screens.off_boards import chosen_player, taken_off
from cogs.stats import taps
from cogs.stats.screens.leaderboard import (
    BOARDS,
    PERIODS,
    chosen,
    leaderboard_screen,
    leaderboards_of,
    posted_screen,
)

_WHEN = {"all": ALL_TIME, "day": LAST_DAY, "week": LAST_WEEK}
_A_STRANGER = 0


class Leaderboards(Cog):
    at_the_table = False

    async def cog_load(self) -> None:
        titles = BOARDS | self.bot.extras.leaderboard_titles
        choices = [app_commands.Choice(name=title, value=by) for by, title in titles.items()]
        app_commands.choices(by=choices)(self.leaderboard)

    @command(phrase("Who leads in this server"))
    @app_commands.describe(
        game=phrase("Leave it out for the game you played last"),
        by=phrase("What to rank by"),
        when=phrase("This season, all time, or the last day or week"),
    )
    @app_commands.choices(
        game=[app_commands.Choice(name=game_type(name).title, value=name) for name in GAMES],
        when=[
            app_commands.Choice(name=phrase("This season"), value="season"),
            *(app_commands.Choice(name=PERIODS[period], value=k) for k, period in _WHEN.items()),
        ],
    )
    async def leaderboard(
        self,
        interaction: Interaction,
        game: str | None = None,
        by: str | None = None,
        when: str | None = None,
    ) -> None:
        if extra := self.bot.extras.leaderboards.get(by or ""):
            await reply(interaction).show(await extra.screen(interaction))
            return
        choice = LeaderboardChoice(game, by, _WHEN.get(when or ""))
        board = await self._board(interaction, choice)
        if board.by not in leaderboards_of(board.game):
            if game:
                raise Refusal(
                    phrase(
                        "{game} has no scores. Rank it by rating or wins.",
                        game=game_type(game).title,
                    )
                )
            scored = next(name for name in GAMES if board.by in leaderboards_of(name))
            board = await self._board(interaction, replace(choice, game=scored))
        await reply(interaction).show(screen_for(interaction, board))

    @on_tap(taps.ShowLeaderboard)
    async def turn_to(self, interaction: Interaction, tap: taps.ShowLeaderboard) -> None:
        if extra := self.bot.extras.leaderboards.get("".join(tap.values)):
            await reply(interaction).show(await extra.screen(interaction))
            return
        board = await self._board(interaction, chosen(tap))
        await reply(interaction).update(screen_for(interaction, board))

    @on_tap(taps.PostLeaderboard)
    async def post(self, interaction: Interaction, tap: taps.PostLeaderboard) -> None:
        """Everyone reads it, so it is the board as someone who has never played would get it."""
        guild_id, now = interaction.guild_id or 0, self.bot.tables.now()
        board = await self.bot.results.leaderboard(guild_id, _A_STRANGER, chosen(tap), now)
        if not await reply(interaction).announce(posted_screen(board)):
            raise Refusal(phrase("I couldn't post that here."))

    @on_tap(taps.TakeOffBoards)
    async def take_off(self, interaction: Interaction, tap: taps.TakeOffBoards) -> None:
        guild_id, player = managed(interaction), chosen_player("".join(tap.values))
        await self.bot.results.set_off_boards(guild_id, player, off=True)
        name = (await self.bot.results.off_boards(guild_id)).get(player)
        note = "" if name is None else taken_off(name)
        board = await self._board(interaction, chosen(tap))
        await reply(interaction).update(screen_for(interaction, board, note))

    async def _board(self, interaction: Interaction, choice: LeaderboardChoice) -> Leaderboard:
        guild_id, now = interaction.guild_id or 0, self.bot.tables.now()
        return await self.bot.results.leaderboard(guild_id, interaction.user.id, choice, now)


def screen_for(interaction: Interaction, board: Leaderboard, note: str = "") -> Screen:
    """Return the leaderboard's screen, with the menus that this person may use."""
    titles = interaction.client.extras.leaderboard_titles
    return leaderboard_screen(board, titles, interaction.permissions.manage_guild, note)
