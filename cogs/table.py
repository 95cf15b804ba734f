"""Playing by button, and finding the table again."""

from bot import render
from bot.games.words import phrase
from bot.tables import Refusal, Table, play
from cogs.delivery.panels import Request
from cogs.kit.bot import Interaction, TableBot
from cogs.kit.cog import Cog, command, on_tap
from cogs.pieces import taps
from cogs.pieces.reply import reply
from cogs.pieces.screen import Screen
from cogs.screens.parts import players, public_view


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


async def setup(bot: TableBot) -> None:
    await bot.add_cog(AtTheTable(bot))
