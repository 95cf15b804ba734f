"""/help and /rules."""

from discord import app_commands

from bot import render
from bot.games import GAMES, game_type
from bot.tables import Table
from cogs.kit.bot import Interaction, TableBot
from cogs.kit.cog import HOW_TO_START, Cog, command
from cogs.kit.reply import reply
from cogs.kit.rules_editor import PACES
from cogs.kit.screen import Button, Screen, in_rows
from cogs.kit.taps import Tap, on_tap, tap_id
from cogs.screens.parts import button

_HELP = f"""### Tableside
1. Open a table with {HOW_TO_START}.
2. Friends tap **Join**. Alone? Tap **Add computer**.
3. Tap **Deal**. **My cards** shows yours, with your moves as buttons.

`/hand` your cards
`/table` bring the table down here
`/rules` how to play
`/hint` advice, against computers
`/leave` get up · `/end` stop the game
`/leaderboard`, `/stats`, `/history`
`/settings`, `/forget-me`"""

_GAME_BUTTONS = in_rows(
    Button(f"Rules of {game_type(name).title}", tap_id("rules", argument=name)) for name in GAMES
)


class Help(Cog):
    @command("How to use Tableside", anywhere=True)
    async def help(self, interaction: Interaction) -> None:
        table = self.bot.tables.in_channel(interaction.channel_id or 0)
        if table is None:
            screen = Screen.of(_HELP, *_game_buttons(interaction))
        else:
            summary = render.rules_summary(table.game_name, table.options)
            here = f"**At this table:** {table.kind.title} · {summary} · {PACES[table.pace]}"
            screen = Screen.of(_HELP, here, (Button("How to play", tap_id("rules", table.id)),))
        await reply(interaction).show(screen)

    @command("The rules in force at this table", anywhere=True)
    @app_commands.describe(game="Leave it out for the game at this table")
    @app_commands.choices(
        game=[app_commands.Choice(name=game_type(name).title, value=name) for name in GAMES]
    )
    async def rules(self, interaction: Interaction, game: str | None = None) -> None:
        await self._show_rules(interaction, game)

    @on_tap("rules")
    async def rules_tapped(self, interaction: Interaction, tap: Tap) -> None:
        table = self.bot.tables.get(tap.subject)
        if table and table.find_seat(interaction.user.id) is not None:
            # In the panel's place, so that it does not push the panel off a phone's screen.
            page = Screen.of(*_rules_at(table), (button(table, "Back", "cards"),))
            await self.bot.courier.show_panel(interaction, table, page=page)
        else:
            await self._show_rules(interaction, tap.argument or None)

    async def _show_rules(self, interaction: Interaction, game: str | None) -> None:
        table = self.bot.tables.in_channel(interaction.channel_id or 0)
        if table and game in (None, table.game_name):
            screen = Screen.of(*_rules_at(table))
        elif game:
            settings = await self.bot.records.settings(interaction.guild_id or 0)
            screen = Screen.of(render.rules_text(game, settings.rules(game)))
        else:
            which = "There is no table here. Choose a game: `/rules game:`"
            screen = Screen.of(which, *_game_buttons(interaction))
        await reply(interaction).show(screen)


def _game_buttons(interaction: Interaction) -> list[tuple[Button, ...]]:
    """Taps are taken only in servers."""
    return _GAME_BUTTONS if interaction.guild_id else []


def _rules_at(table: Table) -> tuple[str, str]:
    return render.rules_text(table.game_name, table.options), (
        f"-# You have {PACES[table.pace]}; then the computer makes it for you. "
        "Whoever is away or gone at the end is last. Alone, the game waits for you."
    )


async def setup(bot: TableBot) -> None:
    await bot.add_cog(Help(bot))
