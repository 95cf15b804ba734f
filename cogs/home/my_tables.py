"""/tables: a person's games, the open lobbies, and asking to be pinged when a lobby opens."""

from bot.games.words import phrase
from bot.tables import Person, Refusal, Table
from bot.tables.model.location import Private
from bot.tables.steps import lobby, private
from cogs.core.bot import Interaction
from cogs.core.cog import Cog, command, on_tap, sender
from cogs.core.messages.parts import channel_mention
from cogs.core.messages.reply import reply
from cogs.core.visibility import Visibility
from cogs.home import taps
from cogs.home.screens.my_tables import tables_screen
from cogs.lobby import opening
from cogs.lobby import taps as lobby_taps
from cogs.lobby.screens.no_table import decode_wanted_game


class MyTables(Cog):
    takes_part = False

    @command(phrase("Your games, and the lobbies that you could join"))
    async def tables(self, interaction: Interaction) -> None:
        await self._list(interaction)

    @on_tap(taps.TablesPage)
    async def turn_page(self, interaction: Interaction, tap: taps.TablesPage) -> None:
        await self._list(interaction, tap.page)

    async def _list(self, interaction: Interaction, page: int = 0) -> None:
        tables, (guild_id, channel_id, user_id) = self.bot.tables, _ids_of(interaction)
        visibility = Visibility(interaction)
        theirs = await visibility.tables(await tables.seated_at(guild_id, user_id))
        theirs += await tables.private_tables(guild_id, user_id)
        asker, now = sender(interaction), tables.now()
        lobbies = [each for each in await tables.lobbies(guild_id) if _admits(each, now, asker)]
        called = user_id in await self.bot.servers.calls.people(guild_id, channel_id)
        blocks = await self.bot.servers.blocks.count(guild_id, user_id)
        lobbies = await visibility.tables(lobbies)
        screen = tables_screen(theirs, lobbies, user_id, page, called, blocks)
        await reply(interaction).update(screen)

    @on_tap(taps.CallMe)
    async def call_me(self, interaction: Interaction, tap: taps.CallMe) -> None:
        await self.bot.servers.calls.ask(*_ids_of(interaction))
        await self._list(interaction)

    @on_tap(taps.StopCalling)
    async def stop_calling(self, interaction: Interaction, tap: taps.StopCalling) -> None:
        await self.bot.servers.calls.stop(*_ids_of(interaction))
        if reply(interaction).from_private_message:
            await self._list(interaction)
        else:
            await reply(interaction).say(
                phrase("I won't call you to lobbies here. `/tables` can change that.")
            )

    @on_tap(taps.GoToTable)
    async def go(self, interaction: Interaction, tap: taps.GoToTable) -> None:
        table = await self.any_table_tapped(interaction, tap)
        if not table.is_open:
            raise Refusal(phrase("That game is over."))
        if table.is_private:
            table = await self.bot.tables.change(table.id, private.pick_up)
            await self.bot.displays.show_panel(interaction, table)
        else:
            place = channel_mention(table)
            await reply(interaction).say(phrase("That table is in {place}.", place=place))

    @on_tap(lobby_taps.PlayPrivately)
    async def play_privately(self, interaction: Interaction, tap: lobby_taps.PlayPrivately) -> None:
        game_name, level, options, is_friendly = decode_wanted_game(tap)
        table = lobby.new_table(
            self.bot.tables.now(),
            guild_id=interaction.guild_id or 0,
            location=Private(),
            host=sender(interaction),
            game_name=game_name,
            options=options,
            is_friendly=is_friendly,
            level=level,
            computers=tap.computers,
        )
        await opening.open_privately(interaction, table)


def _ids_of(interaction: Interaction) -> tuple[int, int, int]:
    return interaction.guild_id or 0, interaction.channel_id or 0, interaction.user.id


def _admits(table: Table, now: float, asker: Person) -> bool:
    try:
        lobby.join(table, now, asker)
    except Refusal:
        return False
    return True
