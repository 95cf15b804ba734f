"""Finding a game among many tables."""

from bot.games.words import phrase
from bot.tables import Refusal, lobby, private
from cogs import opening
from cogs.kit.bot import Interaction, TableBot
from cogs.kit.cog import Cog, on_tap, person
from cogs.pieces import taps
from cogs.pieces.reply import reply
from cogs.screens.no_table import read_wish


class Club(Cog):
    at_the_table = False

    @on_tap(taps.GoToTable)
    async def go(self, interaction: Interaction, tap: taps.GoToTable) -> None:
        table = await self.any_table_tapped(interaction, tap)
        if not table.is_open:
            raise Refusal(phrase("That game is over."))
        if table.is_private:
            table = await self.bot.tables.change(table.id, private.pick_up)
            await self.bot.displays.show_panel(interaction, table)
        else:
            place = f"<#{table.channel_id or table.parent_id}>"
            await reply(interaction).say(phrase("That table is in {place}.", place=place))

    @on_tap(taps.PlayPrivately)
    async def play_privately(self, interaction: Interaction, tap: taps.PlayPrivately) -> None:
        wish = read_wish(tap)
        table = lobby.new_table(
            self.bot.tables.now(),
            self.bot.timing,
            guild_id=interaction.guild_id or 0,
            channel_id=interaction.channel_id or 0,
            host=person(interaction),
            game_name=wish.game_name,
            options=wish.options,
            level=wish.level,
            computers=tap.computers,
        )
        await opening.open_privately(interaction, table)


async def setup(bot: TableBot) -> None:
    await bot.add_cog(Club(bot))
