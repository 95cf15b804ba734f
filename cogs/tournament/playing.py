"""Opening a tournament, joining and leaving it, and looking at it."""

import asyncio
from functools import partial
from typing import Any

from discord.ext import commands

from bot.contests.tournament import steps
from bot.contests.tournament.tournament import Tournament
from bot.games import game_type
from bot.games.words import phrase
from bot.tables import Pace, Refusal
from bot.tables.steps import lobby
from cogs.core.bot import Interaction
from cogs.core.cog import command, on_tap, sender
from cogs.core.messages.reply import reply
from cogs.core.messages.voices import language_in
from cogs.core.visibility import Visibility
from cogs.delivery.thread_refusals import require_to_write_in_threads_of
from cogs.lobby.opening import require_game_channel
from cogs.tournament import taps
from cogs.tournament.base import TournamentCog
from cogs.tournament.screens import private
from cogs.tournament.screens.standings import as_picture
from cogs.tournament.start_command import require_room_for_threads, start_command, starting_time


class Tournaments(
    TournamentCog,
    commands.GroupCog,
    group_name="tournament",
    group_description=phrase("Rounds of tables, with one winner"),
):
    start = start_command()

    async def cog_load(self) -> None:
        self.bot.extras.help_lines.append(phrase("`/tournament` an evening with a winner"))

    async def open(
        self,
        interaction: Interaction,
        rules: dict[str, Any],
        game: str,
        rounds: int = 3,
        size: int = 4,
        pace: str | None = None,
        starts: str | None = None,
        computers: int = 0,
    ) -> None:
        guild_id, now = interaction.guild_id or 0, self.bot.tables.now()
        settings = await self.bot.servers.settings(guild_id)
        require_game_channel(interaction, settings.channels)
        require_room_for_threads(interaction)
        usual = settings.rules(game)
        if foreign := rules.keys() - {option.name for option in usual.declared()}:
            title, name = game_type(game).title, min(foreign)
            raise Refusal(
                phrase("{game} has no `{option}`. Leave it out.", game=title, option=name)
            )
        options, its_pace = usual.changed(rules), Pace(pace or settings.pace or Pace.LIVE)
        if lobby.left_to_the_pace(usual, options, {*rules, *settings.options.get(game, {})}):
            options = lobby.usual_at(its_pace, options)
        make = partial(
            steps.new_tournament,
            now,
            self.bot.timing,
            guild_id=guild_id,
            channel_id=interaction.channel_id or 0,
            game_name=game,
            options=options,
            pace=its_pace,
            rounds=rounds,
            size=size,
            computers=computers,
            starts_at=starting_time(starts, now) if starts else None,
            language=language_in(interaction),
        )
        with reply(interaction).posting():
            await self.tournaments.open(guild_id, sender(interaction), make)
        await reply(interaction).say(phrase("The sign-up is open, and you're in."))

    @command(phrase("The standings of the tournament here, and where your table is"))
    async def show(self, interaction: Interaction) -> None:
        guild_id, here = interaction.guild_id or 0, interaction.channel_id
        running = await self.visible(interaction, await self.tournaments.running(guild_id))
        near = [each for each in running if here in (each.channel_id, *each.threads)]
        if not running:
            raise Refusal(
                phrase(
                    "No tournament is under way. `/tournament start` opens one, "
                    "and `/history` has the past ones."
                )
            )
        await self._show_standings(interaction, (near or running)[0], page=0)

    @on_tap(taps.Enter)
    async def enter(self, interaction: Interaction, tap: taps.Enter) -> None:
        tournament = await self.tapped(interaction, tap)
        if not await Visibility(interaction).can_see(tournament.channel_id):
            raise Refusal(phrase("You can join a tournament only if you can see its channel."))
        require_to_write_in_threads_of(interaction, tournament.channel_id)
        tournament = await self.tournaments.join(tournament, sender(interaction))
        await reply(interaction).say(
            private.joined_note(tournament, await self.player(interaction))
        )

    @on_tap(taps.DropOut)
    async def drop_out(self, interaction: Interaction, tap: taps.DropOut) -> None:
        tournament, player = await self.tapped(interaction, tap), await self.player(interaction)
        tournament = await self.bot.contests.change(tournament, steps.drop_out, player)
        await reply(interaction).say(private.dropped_note(tournament, player))

    @on_tap(taps.MyTable)
    async def find_table(self, interaction: Interaction, tap: taps.MyTable) -> None:
        tournament, player = await self.tapped(interaction, tap), await self.player(interaction)
        await reply(interaction).say(private.where_to_go(tournament, player))

    @on_tap(taps.HowItWorks)
    async def how_it_works(self, interaction: Interaction, tap: taps.HowItWorks) -> None:
        await reply(interaction).show(private.HOW_IT_WORKS)

    @on_tap(taps.Standings)
    async def standings(self, interaction: Interaction, tap: taps.Standings) -> None:
        await self._show_standings(interaction, await self.tapped(interaction, tap), tap.page)

    async def _show_standings(
        self, interaction: Interaction, tournament: Tournament, page: int
    ) -> None:
        if not (tournament.is_open or tournament.was_played):
            await reply(interaction).update(private.unplayed_screen(tournament))
            return
        names, player = await self.tournaments.names(tournament), await self.player(interaction)
        answer, picture = reply(interaction), None
        _, shown = private.page_of(tournament, player, page)
        if shown and interaction.app_permissions.attach_files:
            picture = await asyncio.to_thread(
                as_picture, shown, names, answer.language, highlighted=player
            )
        await answer.update(private.standings_screen(tournament, names, player, page, picture))
