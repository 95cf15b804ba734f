"""Playing by button, finding the table again, and ending a game."""

from discord import ButtonStyle

from bot import render
from bot.tables import Ending, Refusal, Status, Table, ending, play
from cogs.kit.bot import Interaction, TableBot
from cogs.kit.cog import Cog, command
from cogs.kit.reply import reply
from cogs.kit.screen import Screen
from cogs.kit.taps import Tap, on_tap
from cogs.screens.parts import GREY, button, players, public_view


class AtTheTable(Cog):
    @command("Show your own cards and moves, privately")
    async def hand(self, interaction: Interaction) -> None:
        await self._show_panel(interaction, self.table_here(interaction))

    @on_tap("cards")
    async def my_cards(self, interaction: Interaction, tap: Tap) -> None:
        await self._show_panel(interaction, self.table_tapped(interaction, tap))

    @on_tap("pick")
    async def pick(self, interaction: Interaction, tap: Tap) -> None:
        table = self.table_tapped(interaction, tap)
        fresh = tap.moment >= table.fresh_from[table.seat_of(interaction.user.id)]
        await self._show_panel(interaction, table, pick=tap.argument if fresh else "")

    async def _show_panel(self, interaction: Interaction, table: Table, pick: str = "") -> None:
        table.seat_of(interaction.user.id)
        await self.bot.courier.show_panel(interaction, table, pick=pick)

    @on_tap("move")
    async def move(self, interaction: Interaction, tap: Tap) -> None:
        table, user_id = self.table_tapped(interaction, tap), interaction.user.id
        table.seat_of(user_id)
        note = ""
        try:
            await self.bot.tables.change(table.id, play.move, user_id, tap.argument, tap.moment)
        except Refusal as refusal:
            note = str(refusal)
        await self.bot.courier.show_panel(interaction, table, note=note)

    @on_tap("details")
    async def details(self, interaction: Interaction, tap: Tap) -> None:
        table = await self.any_table_tapped(interaction, tap)
        text = render.details(public_view(table), players(table))
        await reply(interaction).show(Screen.of(text))

    @command("Bring the table to the bottom of the channel")
    async def table(self, interaction: Interaction) -> None:
        await self.bot.courier.bring_down(interaction, self.table_here(interaction))

    @command("End this channel's game or close its lobby")
    async def end(self, interaction: Interaction) -> None:
        table = self.table_here(interaction)
        # Tried without being committed, to refuse at once or say what confirming would do.
        after = _ask_to_end(table, self.bot.tables.now(), interaction)
        label = "Vote to end it" if after.is_open else "End it"
        confirm = button(table, label, "end", ButtonStyle.danger, argument=table.status)
        choices = (confirm, button(table, "Keep playing", "keep"))
        await reply(interaction).show(Screen.of(_consequence(after), choices, accent=GREY))

    @on_tap("keep")
    async def end_declined(self, interaction: Interaction, tap: Tap) -> None:
        await reply(interaction).update(Screen.of("The table stays.", accent=GREY))

    @on_tap("end")
    async def end_confirmed(self, interaction: Interaction, tap: Tap) -> None:
        table = self.table_tapped(interaction, tap)
        if tap.argument != table.status:
            raise Refusal("The cards have been dealt since you asked. Use `/end` again.")
        table = await self.bot.tables.change(table.id, _ask_to_end, interaction)
        text = "Your vote is counted." if table.is_open else "It's ended."
        await reply(interaction).update(Screen.of(text, accent=GREY))


def _ask_to_end(table: Table, now: float, interaction: Interaction) -> Table:
    moderator = interaction.permissions.manage_messages
    return ending.ask_to_end(table, now, interaction.user.id, moderator)


def _consequence(after: Table) -> str:
    if after.is_open:
        return (
            "A game ends early only if most of its people agree, or a moderator does. "
            f"After you, it takes {ending.votes_missing(after)} more."
        )
    if after.status is Status.CLOSED:
        return "Close this table? It will count for nothing."
    if after.ending is Ending.CLAIMED:
        return "You are the last person left. End the game and claim the win?"
    if after.solo:
        return "End this game? It counts as a loss."
    return "End this game? It counts as it stands, and whoever is away or gone is last."


async def setup(bot: TableBot) -> None:
    await bot.add_cog(AtTheTable(bot))
