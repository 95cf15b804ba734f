"""The review after a game."""

from bot.computer.coach import Mistake
from bot.computer.pool import Busy
from bot.games.words import phrase
from bot.render.text import lines
from bot.tables import Refusal, play
from cogs.kit.bot import Interaction, TableBot
from cogs.kit.cog import Cog, on_tap
from cogs.pieces import taps
from cogs.pieces.reply import reply
from cogs.pieces.screen import Screen
from cogs.screens.parts import title

_BUSY = phrase("The coach is busy with other tables. Try again in a moment.")


class Coach(Cog):
    @on_tap(taps.Review)
    async def review(self, interaction: Interaction, tap: taps.Review) -> None:
        await reply(interaction).defer()
        table = await self.any_table_tapped(interaction, tap)
        seat = table.find_seat(interaction.user.id)
        if seat is None or table.is_open:
            raise Refusal(
                phrase("A review is of your own moves, in a game that you have finished.")
            )
        decisions = await self.bot.tables.store.decisions(table.id, seat)
        if not decisions:
            raise Refusal(
                phrase("You made no move of your own in this game, so there is none to review.")
            )
        try:
            mistakes = await self.bot.thinker.review(decisions, play.thought(table, seat))
        except Busy:
            raise Refusal(_BUSY) from None
        await reply(interaction).show(_review_screen(mistakes))


def _review_screen(mistakes: list[Mistake]) -> Screen:
    if not mistakes:
        return Screen.of(phrase("## Review\nNothing that you did was clearly wrong. Well played."))
    return Screen.of(
        phrase("## Your costliest decisions"),
        *(
            lines(
                title(each.when),
                phrase("You: {move}", move=each.played),
                phrase("Better: **{move}**", move=each.better),
                phrase("Cost: {cost}", cost=each.cost),
            )
            for each in mistakes
        ),
        phrase("-# Judged on what you could know then, not on how the cards fell."),
    )


async def setup(bot: TableBot) -> None:
    await bot.add_cog(Coach(bot))
