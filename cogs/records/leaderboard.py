"""/leaderboard."""

from dataclasses import replace

from discord import app_commands

from bot.games import GAMES, game_type
from bot.tables import Refusal
from bot.tables.records.boards import Choice, Leaderboard
from bot.tables.records.careers import ALL_TIME
from cogs.kit.bot import Interaction
from cogs.kit.cog import Cog, command
from cogs.kit.reply import reply
from cogs.kit.taps import Tap, on_tap
from cogs.records.board_screen import BOARDS, boards_of, chosen, leaderboard_screen, posted_screen


class Leaderboards(Cog):
    @command("Who leads in this server")
    @app_commands.describe(
        game="Leave it out for the game you played last",
        by="What to rank by",
        when="This season, or all time",
    )
    @app_commands.choices(
        game=[app_commands.Choice(name=game_type(name).title, value=name) for name in GAMES],
        by=[app_commands.Choice(name=title, value=by) for by, title in BOARDS.items()],
        when=[
            app_commands.Choice(name="This season", value="season"),
            app_commands.Choice(name="All time", value="all"),
        ],
    )
    async def leaderboard(
        self,
        interaction: Interaction,
        game: str | None = None,
        by: str | None = None,
        when: str | None = None,
    ) -> None:
        choice = Choice(game, by, ALL_TIME if when == "all" else None)
        board = await self._board(interaction, choice)
        if board.by not in boards_of(board.game):
            if game:
                raise Refusal(f"{game_type(game).title} has no scores. Rank it by rating or wins.")
            scored = next(name for name in GAMES if board.by in boards_of(name))
            board = await self._board(interaction, replace(choice, game=scored))
        await reply(interaction).show(leaderboard_screen(board))

    @on_tap("board")
    async def turn_to(self, interaction: Interaction, tap: Tap) -> None:
        board = await self._board(interaction, chosen(tap))
        await reply(interaction).update(leaderboard_screen(board))

    @on_tap("post-board")
    async def post(self, interaction: Interaction, tap: Tap) -> None:
        board = await self._board(interaction, chosen(tap))
        if not await reply(interaction).announce(posted_screen(board)):
            raise Refusal("I couldn't post that here.")

    async def _board(self, interaction: Interaction, choice: Choice) -> Leaderboard:
        guild_id = interaction.guild_id or 0
        return await self.bot.records.leaderboard(guild_id, interaction.user.id, choice)
