"""The form with all of a game's rules, for a lobby or a server, and a server's own presets."""

from functools import partial

from bot.games import InvalidOptions, Options, game_type
from bot.games.words import phrase
from bot.servers.presets import LONGEST_NAME
from bot.tables import Table
from bot.tables.steps import lobby
from cogs.core.bot import Interaction
from cogs.core.cog import Cog, on_tap
from cogs.core.messages.form import Form, TextInput
from cogs.core.messages.panel_request import PanelRequest
from cogs.core.messages.reply import reply
from cogs.core.messages.taps import known_game
from cogs.lobby import taps as lobby_taps
from cogs.lobby.screens import rules_form
from cogs.lobby.screens.lobby import edit_screen
from cogs.lobby.screens.rules_editor import clash_screen
from cogs.settings import taps
from cogs.settings.commands import managed
from cogs.settings.screens.settings import server_rules_screen


class Rules(Cog):
    at_the_table = False

    @on_tap(lobby_taps.OpenRulesForm)
    async def open_form(self, interaction: Interaction, tap: lobby_taps.OpenRulesForm) -> None:
        game, options = await self._in_force(interaction, tap)
        draft = rules_form.unpacked(tap.draft, rules_form.offered(options)) if tap.draft else None
        title = phrase("Rules of {game}", game=game_type(game).title)
        sending = lobby_taps.SendRulesForm(tap.table, address=game)
        await reply(interaction).ask(rules_form.rules_form(title, sending, options, draft))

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
                await self.bot.servers.edit_rules(managed(interaction), game, change)
                await self._show_server_rules(interaction, game)
        except InvalidOptions as clash:
            draft = rules_form.packed(options.in_a_form() | changes, rules_form.offered(options))
            again = lobby_taps.OpenRulesForm(tap.table, address=f"{game}:{draft}")
            back = lobby_taps.ChangeRules(tap.table) if tap.table else taps.ServerRules(game)
            await reply(interaction).update(clash_screen(clash.words, again, back))

    @on_tap(taps.NamePreset)
    async def name_preset(self, interaction: Interaction, tap: taps.NamePreset) -> None:
        managed(interaction)
        name = TextInput("name", phrase("A name for these rules"), LONGEST_NAME)
        await reply(interaction).ask(
            Form(phrase("Save a preset"), taps.SavePreset(tap.game), (name,))
        )

    @on_tap(taps.SavePreset)
    async def save_preset(self, interaction: Interaction, tap: taps.SavePreset) -> None:
        name = "".join(dict(tap.answers).get("name", ()))
        await self.bot.servers.save_preset(managed(interaction), known_game(tap.game), name)
        await self._show_server_rules(interaction, tap.game)

    @on_tap(taps.DeletePreset)
    async def delete_preset(self, interaction: Interaction, tap: taps.DeletePreset) -> None:
        for name in tap.values:
            await self.bot.servers.delete_preset(managed(interaction), known_game(tap.game), name)
        await self._show_server_rules(interaction, tap.game)

    async def _in_force(
        self, interaction: Interaction, tap: lobby_taps.RulesFormTap
    ) -> tuple[str, Options]:
        """The game and its rules, for someone who may change them."""
        if not tap.table:
            settings = await self.bot.servers.settings(managed(interaction))
            return tap.game, settings.rules(known_game(tap.game))
        table = self.table_tapped(interaction, tap)
        lobby.require_rules_host(table, self.bot.tables.now(), interaction.user.id)
        return table.game_name, table.options

    async def _change_table(
        self, interaction: Interaction, table_id: int, changes: rules_form.Values
    ) -> None:
        user_id = interaction.user.id

        def change(table: Table, now: float) -> Table:
            return lobby.change_rules(
                table, now, user_id, options=rules_form.with_changes(table.options, changes)
            )

        table = await self.bot.tables.change(table_id, change)
        saved = (await self.bot.servers.settings(table.guild_id)).saved(table.game_name)
        page = partial(edit_screen, user_id=user_id, saved=saved)
        await self.bot.displays.show_panel(interaction, table, PanelRequest(page=page))

    async def _show_server_rules(self, interaction: Interaction, game: str) -> None:
        settings = await self.bot.servers.settings(managed(interaction))
        await reply(interaction).update(server_rules_screen(game, settings))
