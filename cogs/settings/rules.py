"""The form with all of a game's rules, for a lobby or a server, and a server's own presets."""

from functools import partial

from bot.games import InvalidOptions, Options, game_type
from bot.games.words import phrase
from bot.servers.presets import LONGEST_NAME
from bot.tables import Table
from bot.tables.steps import lobby
from cogs.core.bot import Interaction
from cogs.core.cog import Cog, actor_of, on_tap
from cogs.core.messages.form import Form, TextInput
from cogs.core.messages.reply import reply
from cogs.core.messages.taps import known_game
from cogs.lobby import taps as lobby_taps
from cogs.lobby.commands import show_rules_menus
from cogs.lobby.screens import rules_form
from cogs.lobby.screens.rules_editor import clash_screen
from cogs.settings import taps
from cogs.settings.commands import require_manager, show_server_rules


class Rules(Cog):
    takes_part = False

    @on_tap(lobby_taps.OpenRulesForm)
    async def open_form(self, interaction: Interaction, tap: lobby_taps.OpenRulesForm) -> None:
        game, options = await self._in_force(interaction, tap)
        sending = lobby_taps.SendRulesForm(tap.table, address=game)
        form = rules_form.rules_form(game_type(game).title, sending, options, tap.draft)
        await reply(interaction).open_form(form)

    @on_tap(lobby_taps.SendRulesForm)
    async def form_sent(self, interaction: Interaction, tap: lobby_taps.SendRulesForm) -> None:
        game, options = await self._in_force(interaction, tap)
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

    @on_tap(taps.NamePreset)
    async def name_preset(self, interaction: Interaction, tap: taps.NamePreset) -> None:
        require_manager(interaction)
        name = TextInput("name", phrase("A name for these rules"), LONGEST_NAME)
        await reply(interaction).open_form(
            Form(phrase("Save a preset"), taps.SavePreset(tap.game), (name,))
        )

    @on_tap(taps.SavePreset)
    async def save_preset(self, interaction: Interaction, tap: taps.SavePreset) -> None:
        name = "".join(dict(tap.answers).get("name", ()))
        await self.bot.servers.save_preset(require_manager(interaction), known_game(tap.game), name)
        await show_server_rules(interaction, tap.game)

    @on_tap(taps.DeletePreset)
    async def delete_preset(self, interaction: Interaction, tap: taps.DeletePreset) -> None:
        for name in tap.values:
            await self.bot.servers.delete_preset(
                require_manager(interaction), known_game(tap.game), name
            )
        await show_server_rules(interaction, tap.game)

    async def _in_force(
        self, interaction: Interaction, tap: lobby_taps.RulesFormTap
    ) -> tuple[str, Options]:
        """The game and its rules, for someone who may change them."""
        if not tap.table:
            settings = await self.bot.servers.settings(require_manager(interaction))
            return tap.game, settings.rules(known_game(tap.game))
        table = self.table_tapped(interaction, tap)
        lobby.require_rules_host(table, actor_of(interaction))
        return table.game_name, table.options

    async def _change_table(
        self, interaction: Interaction, table_id: int, changes: rules_form.Values
    ) -> None:
        actor = actor_of(interaction)

        def change(table: Table, now: float) -> Table:
            return lobby.change_rules(
                table, now, actor, options=rules_form.with_changes(table.options, changes)
            )

        await show_rules_menus(interaction, await self.bot.tables.change(table_id, change))
