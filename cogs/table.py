"""Playing by button, finding the table again, and ending a game."""

from discord import ButtonStyle

from bot import render
from bot.games.words import phrase
from bot.tables import Ending, Refusal, Status, Table, ending, play
from cogs.delivery.panels import Request
from cogs.kit.bot import Interaction, TableBot
from cogs.kit.cog import Cog, command, on_tap
from cogs.pieces import taps
from cogs.pieces.reply import reply
from cogs.pieces.screen import Button, Screen
from cogs.screens.parts import GREY, button, players, public_view


class AtTheTable(Cog):
    @command(phrase("Show your own cards and moves, privately"))
    async def hand(self, interaction: Interaction) -> None:
        await self._show_panel(interaction, self.table_here(interaction))

    @on_tap(taps.MyCards)
    async def my_cards(self, interaction: Interaction, tap: taps.MyCards) -> None:
        await self._show_panel(interaction, self.table_tapped(interaction, tap))

    @on_tap(taps.Pick)
    async def pick(self, interaction: Interaction, tap: taps.Pick) -> None:
        table = self.table_tapped(interaction, tap)
        fresh = tap.moment >= table.fresh_from[table.seat_of(interaction.user.id)]
        await self._show_panel(interaction, table, pick=tap.picked if fresh else "")

    async def _show_panel(self, interaction: Interaction, table: Table, pick: str = "") -> None:
        table.seat_of(interaction.user.id)
        await self.bot.displays.show_panel(interaction, table, Request(pick=pick))

    @on_tap(taps.Move)
    async def move(self, interaction: Interaction, tap: taps.Move) -> None:
        table, user_id = self.table_tapped(interaction, tap), interaction.user.id
        table.seat_of(user_id)
        note = ""
        try:
            table = await self.bot.tables.change(
                table.id, play.move, user_id, tap.notation, tap.moment
            )
        except Refusal as refusal:
            note = refusal.words
        await self.bot.displays.show_panel(interaction, table, Request(note=note))

    @on_tap(taps.Details)
    async def details(self, interaction: Interaction, tap: taps.Details) -> None:
        table = await self.any_table_tapped(interaction, tap)
        text = render.details(public_view(table), players(table))
        await reply(interaction).show(Screen.of(text))

    @command(phrase("Bring the table to the bottom of the channel"))
    async def table(self, interaction: Interaction) -> None:
        await self.bot.displays.bring_down(interaction, self.table_here(interaction))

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
    await bot.add_cog(AtTheTable(bot))
