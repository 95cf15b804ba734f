"""What a tournament's organiser, or a moderator, can do."""

from collections.abc import Mapping
from functools import partial

from bot.contests.tournament import steps
from bot.contests.tournament.parts import Stage
from bot.contests.tournament.steps import Asker
from bot.contests.tournament.tournament import Tournament
from bot.games import InvalidOptions, Options
from bot.games.words import phrase, plural
from bot.tables import Refusal
from cogs.core.bot import Interaction
from cogs.core.cog import on_tap, sender
from cogs.core.messages.parts import grey_screen
from cogs.core.messages.reply import reply
from cogs.lobby.screens import rules_editor, rules_form
from cogs.tournament import taps
from cogs.tournament.base import TournamentCog
from cogs.tournament.chores import ChoreRunner
from cogs.tournament.lost_channels import LostChannels
from cogs.tournament.screens import manage


class Organising(TournamentCog):
    async def cog_load(self) -> None:
        self.bot.agenda.add_kind(Tournament, ChoreRunner(self.bot).attend)
        await self.bot.add_cog(LostChannels(self.bot))

    @on_tap(taps.Begin)
    async def begin(self, interaction: Interaction, tap: taps.Begin) -> None:
        tournament, asker = await self._require_in_charge(interaction, tap)
        await self.bot.contests.change(tournament, steps.begin, asker)
        await reply(interaction).acknowledge(phrase("It begins."))

    @on_tap(taps.Manage)
    async def manage(self, interaction: Interaction, tap: taps.Manage) -> None:
        tournament, _ = await self._require_in_charge(interaction, tap)
        await self._show_menus(interaction, tournament)

    @on_tap(taps.AddComputers)
    async def add_computers(self, interaction: Interaction, tap: taps.AddComputers) -> None:
        tournament, asker = await self._require_in_charge(interaction, tap)
        tournament = await self.bot.contests.change(tournament, steps.add_computer, asker)
        count = sum(player < 0 for player in tournament.playing)
        done = plural("{count} computer is playing.", "{count} computers are playing.", count)
        await self._show_menus(interaction, tournament, done)

    @on_tap(taps.SetRule)
    async def set_rule(self, interaction: Interaction, tap: taps.SetRule) -> None:
        tournament, asker = await self._require_in_charge(interaction, tap)
        saved = await self._presets(tournament)
        if tap.menu:
            edit = partial(rules_editor.with_preset, menu=tap.menu, values=tap.values, saved=saved)
            tournament = await self.bot.contests.change(tournament, steps.change_rules, asker, edit)
        await reply(interaction).update(manage.rules_screen(tournament, saved))

    @on_tap(taps.OpenRulesForm)
    async def open_form(self, interaction: Interaction, tap: taps.OpenRulesForm) -> None:
        tournament, _ = await self._require_in_charge(interaction, tap)
        sending, title = taps.SendRulesForm(tournament.id), tournament.game.title
        form = rules_form.rules_form(title, sending, tournament.options, tap.draft)
        await reply(interaction).open_form(form)

    @on_tap(taps.SendRulesForm)
    async def form_sent(self, interaction: Interaction, tap: taps.SendRulesForm) -> None:
        tournament, asker = await self._require_in_charge(interaction, tap)
        options = tournament.options
        changes = rules_form.changes_sent(options, tap.answers)
        try:
            rules_form.require_one_value_each(options, tap.answers)
            edit = partial(rules_form.with_changes, changes=changes)
            tournament = await self.bot.contests.change(tournament, steps.change_rules, asker, edit)
            screen = manage.rules_screen(tournament, await self._presets(tournament))
        except InvalidOptions as clash:
            draft = rules_form.draft_of(options, changes)
            again, back = taps.OpenRulesForm(tournament.id, draft), taps.SetRule(tournament.id)
            screen = rules_editor.clash_screen(clash.words, again, back)
        await reply(interaction).update(screen)

    @on_tap(taps.Remove)
    async def remove(self, interaction: Interaction, tap: taps.Remove) -> None:
        tournament, asker = await self._require_in_charge(interaction, tap)
        numbers = {str(each): each for each in manage.removable(tournament)}
        player = numbers.get(tap.player or "".join(tap.values))
        if player is None and tap.player.isdecimal() and len(tap.player) < 10:
            player = int(tap.player)  # They have stepped out since the question was asked.
        if player is None:
            raise Refusal(phrase("That player isn't in this tournament."))
        if tap.player:
            tournament = await self.tournaments.remove(
                tournament, sender(interaction), asker.moderator, player
            )
            await self._show_menus(interaction, tournament, phrase("They are removed."))
        else:
            names = await self.tournaments.names(tournament)
            await reply(interaction).update(manage.remove_question(tournament, names, player))

    @on_tap(taps.EndRound)
    async def end_round(self, interaction: Interaction, tap: taps.EndRound) -> None:
        tournament, asker = await self._require_in_charge(interaction, tap)
        screen = manage.end_round_question(tournament, tap.round)
        if tap.sure:
            await self.tournaments.rule(
                tournament, sender(interaction), asker.moderator, steps.end_round, tap.round
            )
            screen = grey_screen(phrase("The round is ended."))
        await reply(interaction).update(screen)

    @on_tap(taps.CallOff)
    async def call_off(self, interaction: Interaction, tap: taps.CallOff) -> None:
        tournament, asker = await self._require_in_charge(interaction, tap)
        screen = manage.call_off_question(tournament)
        if tap.sure:
            await self.tournaments.rule(
                tournament, sender(interaction), asker.moderator, steps.ask_to_call_off
            )
            screen = grey_screen(phrase("The tournament is called off."))
        await reply(interaction).update(screen)

    async def _require_in_charge(
        self, interaction: Interaction, tap: taps.TournamentTap
    ) -> tuple[Tournament, Asker]:
        tournament = await self.tapped(interaction, tap)
        if tournament.stage is Stage.SIGN_UP:
            tournament = await self.tournaments.drop_forgotten(tournament)
        asker = Asker(await self.player(interaction), interaction.permissions.manage_messages)
        steps.require_in_charge(tournament, asker)
        return tournament, asker

    async def _show_menus(
        self, interaction: Interaction, tournament: Tournament, done: str = ""
    ) -> None:
        names = await self.tournaments.names(tournament)
        await reply(interaction).update(manage.manage_screen(tournament, names, done))

    async def _presets(self, tournament: Tournament) -> Mapping[str, Options]:
        return (await self.bot.servers.settings(tournament.guild_id)).saved(tournament.game_name)
