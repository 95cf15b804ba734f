"""/leave and /end. Each tries its step without committing it, to ask about what would happen."""

from bot.games.words import phrase
from bot.tables import Status, Table
from bot.tables.steps import ending, invitations, play, votes_to_end
from bot.tables.steps.deadlines import advance
from cogs.core.bot import Interaction
from cogs.core.cog import Cog, command, on_tap
from cogs.core.messages.parts import grey_screen
from cogs.core.messages.reply import reply
from cogs.core.table_lookup import PrivateFallback
from cogs.votes import taps
from cogs.votes.confirming import confirm
from cogs.votes.screens.end_and_leave import (
    Promise,
    after_end_screen,
    end_screen,
    leave_screen,
    promise_to_end,
    promise_to_leave,
)


class Quitting(Cog):
    @command(
        phrase("Get up. In a game, the computer takes over and you are last"),
        private_fallback=PrivateFallback.WITHOUT_A_SEAT,
    )
    async def leave(self, interaction: Interaction) -> None:
        table = self.table_here(interaction)
        if table.status is Status.LOBBY:
            user_id, salt = interaction.user.id, str(interaction.id)
            await self.bot.tables.change(table.id, invitations.leave, user_id, salt)
            await reply(interaction).say(phrase("You have left the table."))
        else:
            _, promise = _try_leaving(table, self.bot.tables.now(), interaction)
            await reply(interaction).show(leave_screen(table, promise))

    @on_tap(taps.ConfirmLeave)
    async def leave_confirmed(self, interaction: Interaction, tap: taps.ConfirmLeave) -> None:
        table = self.table_tapped(interaction, tap)
        left = grey_screen(phrase("You have left the game."))
        await confirm(interaction, table, tap.promise, _try_leaving, leave_screen, lambda _: left)

    @command(
        phrase("End this channel's game or close its lobby"),
        private_fallback=PrivateFallback.WITHOUT_A_TABLE,
    )
    async def end(self, interaction: Interaction) -> None:
        table = self.table_here(interaction)
        _, promise = _try_ending(table, self.bot.tables.now(), interaction)
        await reply(interaction).show(end_screen(table, promise))

    @on_tap(taps.ConfirmEnd)
    async def end_confirmed(self, interaction: Interaction, tap: taps.ConfirmEnd) -> None:
        table = self.table_tapped(interaction, tap)
        await confirm(interaction, table, tap.promise, _try_ending, end_screen, after_end_screen)

    @on_tap(taps.KeepPlaying)
    async def declined(self, interaction: Interaction, tap: taps.KeepPlaying) -> None:
        table, user_id = self.table_tapped(interaction, tap), interaction.user.id
        await self.bot.tables.change(table.id, votes_to_end.withdraw, user_id)
        voted = votes_to_end.has_voted(table, user_id)
        text = phrase("Your vote is withdrawn.") if voted else phrase("The table stays.")
        await reply(interaction).update(grey_screen(text))


def _try_ending(table: Table, now: float, interaction: Interaction) -> tuple[Table, Promise]:
    moderator = interaction.permissions.manage_messages
    after = ending.ask_to_end(table, now, interaction.user.id, moderator)
    return after, promise_to_end(table, after)


def _try_leaving(table: Table, now: float, interaction: Interaction) -> tuple[Table, Promise]:
    index = table.seat_of(interaction.user.id)
    after = play.leave(table, now, interaction.user.id)
    return after, promise_to_leave(advance(table, after, now), index)
