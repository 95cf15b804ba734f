"""The form with all of a game's rules, for a lobby or a server."""

from functools import partial

from bot.games import InvalidOptions, Options, game_type
from bot.tables import Table
from bot.tables.steps import lobby
from cogs.core.bot import Interaction
from cogs.core.cog import Cog, actor_of, on_tap
from cogs.core.messages.reply import reply
from cogs.core.messages.taps import known_game
from cogs.lobby import taps as lobby_taps
from cogs.lobby.more import show_rules_menus
from cogs.lobby.screens import rules_form
from cogs.lobby.screens.rules_editor import clash_screen
from cogs.settings import taps
from cogs.settings.commands import require_manager, show_server_rules


class Rules(Cog):
    takes_part = False

    @on_tap(lobby_taps.OpenRulesForm)
    async def open_form(self, interaction: Interaction, tap: lobby_taps.OpenRulesForm) -> None:
        game, options = await rules_in_force(self, interaction, tap)
        sending = lobby_taps.SendRulesForm(tap.table, address=game)
        form = rules_form.rules_form(game_type(game).title, sending, options, tap.draft)
        await reply(interaction).open_form(form)

    @on_tap(lobby_taps.SendRulesForm)
    async def form_sent(self, interaction: Interaction, tap: lobby_taps.SendRulesForm) -> None:
        game, options = await rules_in_force(self, interaction, tap)
        changes = rules_form.changes_sent(options, tap.answers)
        try:
            rules_form.require_one_value_each(options, tap.answers)
            if tap.table:
                await self._change_table(interaction, tap.table, changes)
            else:
                change = partial(rules_form.with_changes, changes=changes)
                await self.bot.servers.edit_rules(require_manager(interaction), game, change)
                await show_server_rules(interaction, game)
        except InvalidOptions as clash:
            draft = rules_form.draft_of(options, changes)
            again = lobby_taps.OpenRulesForm(tap.table, address=f"{game}:{draft}")
            back = lobby_taps.ChangeRules(tap.table) if tap.table else taps.ServerRules(game)
            await reply(interaction).update(clash_screen(clash.words, again, back))

    async def _change_table(
        self, interaction: Interaction, table_id: int, changes: rules_form.Values
    ) -> None:
        actor = actor_of(interaction)

        def change(table: Table, now: float) -> Table:
            return lobby.change_rules(
                table, now, actor, options=rules_form.with_changes(table.options, changes)
            )

        await show_rules_menus(interaction, await self.bot.tables.change(table_id, change))


async def rules_in_force(
    cog: Cog, interaction: Interaction, tap: lobby_taps.RulesFormTap
) -> tuple[str, Options]:
    """The game and its rules, for someone who may change them."""
    if not tap.table:
        settings = await cog.bot.servers.settings(require_manager(interaction))
        return tap.game, settings.rules(known_game(tap.game))
    table = cog.table_tapped(interaction, tap)
    lobby.require_rules_host(table, actor_of(interaction))
    return table.game_name, table.options
