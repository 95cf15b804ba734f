"""Leaving a table, and ending its game early."""

from discord import ButtonStyle

from bot.games.words import phrase
from bot.tables import Ending, Refusal, Status, Table, ending, play
from cogs.kit.bot import Interaction, TableBot
from cogs.kit.cog import Cog, command, on_tap
from cogs.pieces import taps
from cogs.pieces.reply import reply
from cogs.pieces.screen import Button, Screen
from cogs.screens.parts import GREY, button


class Quitting(Cog):
    @command(phrase("Get up. In a game, the computer takes over and you are last"))
    async def leave(self, interaction: Interaction) -> None:
        table = self.table_here(interaction)
        table = await self.bot.tables.change(table.id, play.leave, interaction.user.id)
        left = (
            phrase("You have left the game.") if table.dealt else phrase("You have left the table.")
        )
        await reply(interaction).say(left)

    @command(phrase("End this channel's game or close its lobby"))
    async def end(self, interaction: Interaction) -> None:
        table = self.table_here(interaction)
        # Tried without being committed, to refuse at once or say what confirming would do.
        after = _ask_to_end(table, self.bot.tables.now(), interaction)
        label = phrase("Vote to end it") if after.is_open else phrase("End it")
        confirm = Button(
            label, taps.ConfirmEnd(table.id, table.moment, table.status), ButtonStyle.danger
        )
        choices = (confirm, button(table, phrase("Keep playing"), taps.KeepPlaying))
        await reply(interaction).show(Screen.of(_consequence(after), choices, accent=GREY))

    @on_tap(taps.KeepPlaying)
    async def end_declined(self, interaction: Interaction, tap: taps.KeepPlaying) -> None:
        await reply(interaction).update(Screen.of(phrase("The table stays."), accent=GREY))

    @on_tap(taps.ConfirmEnd)
    async def end_confirmed(self, interaction: Interaction, tap: taps.ConfirmEnd) -> None:
        table = self.table_tapped(interaction, tap)
        if tap.status != table.status:
            raise Refusal(phrase("The cards have been dealt since you asked. Use `/end` again."))
        table = await self.bot.tables.change(table.id, _ask_to_end, interaction)
        text = phrase("Your vote is counted.") if table.is_open else phrase("It's ended.")
        await reply(interaction).update(Screen.of(text, accent=GREY))


def _ask_to_end(table: Table, now: float, interaction: Interaction) -> Table:
    moderator = interaction.permissions.manage_messages
    return ending.ask_to_end(table, now, interaction.user.id, moderator)


def _consequence(after: Table) -> str:
    if after.is_open:
        return phrase(
            "A game ends early only if most of its people agree, or a moderator does. "
            "After you, it takes {votes} more.",
            votes=ending.votes_missing(after),
        )
    if after.status is Status.CLOSED:
        return phrase("Close this table? It will count for nothing.")
    if after.ending is Ending.CLAIMED:
        return phrase("You are the last person left. End the game and claim the win?")
    if after.solo:
        return phrase("End this game? It counts as a loss.")
    return phrase("End this game? It counts as it stands, and whoever is away or gone is last.")


async def setup(bot: TableBot) -> None:
    await bot.add_cog(Quitting(bot))
