"""Saving a lobby's rules, or the server's, as a preset, and deleting one."""

import asyncio

from bot.games import Options
from bot.games.words import phrase
from bot.render.names import plain
from bot.servers import presets
from cogs.core.bot import Interaction
from cogs.core.cog import Cog, on_tap
from cogs.core.messages.form import Form, TextInput
from cogs.core.messages.reply import reply
from cogs.core.messages.taps import known_game
from cogs.lobby.more import show_page, show_rules_menus
from cogs.settings import taps
from cogs.settings.commands import require_manager, show_server_rules
from cogs.settings.rules import rules_in_force
from cogs.settings.screens.presets import checksum, replace_screen


class Presets(Cog):
    takes_part = False

    @on_tap(taps.NamePreset)
    async def name_preset(self, interaction: Interaction, tap: taps.NamePreset) -> None:
        require_manager(interaction)
        name = TextInput("name", phrase("A name for these rules"), presets.LONGEST_NAME)
        sending = taps.SavePreset(tap.table, address=tap.game)
        await reply(interaction).open_form(Form(phrase("Save a preset"), sending, (name,)))

    @on_tap(taps.SavePreset)
    async def save_preset(self, interaction: Interaction, tap: taps.SavePreset) -> None:
        game, rules = await rules_in_force(self, interaction, tap)
        typed = "".join(dict(tap.answers).get("name", ()))
        await self._save(interaction, tap, game, rules, typed, may_replace=False)

    @on_tap(taps.ReplacePreset)
    async def replace_preset(self, interaction: Interaction, tap: taps.ReplacePreset) -> None:
        game, rules = await rules_in_force(self, interaction, tap)
        shown, _, name = tap.draft.partition(":")
        await self._save(interaction, tap, game, rules, name, may_replace=shown == checksum(rules))

    @on_tap(taps.DeletePreset)
    async def delete_preset(self, interaction: Interaction, tap: taps.DeletePreset) -> None:
        for name in tap.values:
            await self.bot.servers.delete_preset(
                require_manager(interaction), known_game(tap.game), name
            )
        await show_server_rules(interaction, tap.game)

    async def _save(
        self,
        interaction: Interaction,
        tap: taps.SavePreset | taps.ReplacePreset,
        game: str,
        rules: Options,
        typed: str,
        *,
        may_replace: bool,
    ) -> None:
        guild_id, servers = require_manager(interaction), self.bot.servers
        name = await asyncio.to_thread(presets.checked_name, game, typed)
        taken = await servers.save_preset(guild_id, game, name, rules, may_replace=may_replace)
        table = self.table_tapped(interaction, tap) if tap.table else None
        if taken:
            question = replace_screen(tap.table, game, taken, name, rules)
            if table:
                await show_page(interaction, table, lambda _: question)
            else:
                await reply(interaction).update(question)
            return
        note = phrase("✅ Saved as **{name}**.", name=plain(name))
        if table:
            await show_rules_menus(interaction, table, note)
        else:
            await show_server_rules(interaction, game, note)
