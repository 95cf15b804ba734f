"""/kick and /pause, which are put to a vote unless one person may decide."""

from functools import partial

import discord
from discord import app_commands

from bot.games.words import phrase
from bot.tables import Refusal, Status, Table
from bot.tables.model.seat import Motion
from bot.tables.steps import ballots, kicks, lobby, pauses
from bot.tables.steps.deadlines import advance
from cogs.core.bot import Interaction
from cogs.core.cog import Cog, command, on_tap
from cogs.core.messages.panel_request import PanelRequest
from cogs.core.messages.parts import grey_screen
from cogs.core.messages.reply import reply
from cogs.votes import taps
from cogs.votes.confirming import confirm
from cogs.votes.screens.end_and_leave import Promise
from cogs.votes.screens.kick_and_pause import (
    KICKED,
    PAUSE_LENGTHS,
    after_kick_screen,
    kick_screen,
    promise_to_kick,
    vote_counted_screen,
)


class Votes(Cog):
    @command(phrase("Remove someone from this table, or vote to"))
    @app_commands.describe(player=phrase("Who is to go"))
    async def kick(self, interaction: Interaction, player: discord.User) -> None:
        table, user_id = self.table_here(interaction), interaction.user.id
        if player.id == user_id:
            raise Refusal(phrase("To get up yourself, use `/leave`."))
        seat = table.find_seat(player.id)
        if seat is None:
            raise Refusal(phrase("They aren't playing at this table."))
        if table.status is Status.LOBBY:
            moderator = interaction.permissions.manage_messages
            await self.bot.tables.change(table.id, lobby.remove, user_id, str(player.id), moderator)
            await reply(interaction).say(KICKED)
        else:
            _, promise = _try_kicking(table, self.bot.tables.now(), interaction, seat)
            await reply(interaction).show(kick_screen(table, promise, index=seat))

    @on_tap(taps.ConfirmKick)
    async def kick_confirmed(self, interaction: Interaction, tap: taps.ConfirmKick) -> None:
        table = self.table_tapped(interaction, tap)
        attempt, question = (
            partial(_try_kicking, seat=tap.seat),
            partial(kick_screen, index=tap.seat),
        )
        outcome = partial(after_kick_screen, index=tap.seat)
        await confirm(interaction, table, tap.promise, attempt, question, outcome)

    @command(phrase("Vote to pause this game, for up to a week"))
    @app_commands.describe(
        length=phrase("Left out: as proposed, or 15 min, or at a slow pace 3 days")
    )
    @app_commands.choices(
        length=[app_commands.Choice(name=name, value=time) for time, name in PAUSE_LENGTHS.items()]
    )
    async def pause(self, interaction: Interaction, length: int | None = None) -> None:
        table = self.table_here(interaction)
        if length is not None and length not in PAUSE_LENGTHS:
            raise Refusal(phrase("Choose a length from the list. A week is the longest."))
        table = await self.bot.tables.change(table.id, pauses.ask, interaction.user.id, length)
        if table.pause:
            await self.bot.displays.show_panel(interaction, table)
        else:
            await reply(interaction).show(vote_counted_screen(table, Motion.PAUSE))

    @on_tap(taps.PlayOn)
    async def play_on(self, interaction: Interaction, tap: taps.PlayOn) -> None:
        table, user_id = self.table_tapped(interaction, tap), interaction.user.id
        table = await self.bot.tables.change(table.id, pauses.ask_to_resume, user_id, tap.pause)
        await self.bot.displays.show_panel(interaction, table)

    @on_tap(taps.WithdrawVote)
    async def withdraw(self, interaction: Interaction, tap: taps.WithdrawVote) -> None:
        table, user_id = self.table_tapped(interaction, tap), interaction.user.id
        if not table.is_seated(user_id):  # A moderator who has thought better of it.
            await reply(interaction).update(grey_screen(phrase("Nobody is removed.")))
            return
        after = await self.bot.tables.change(table.id, ballots.withdraw, user_id, tap.motion)
        note = phrase("Your vote is withdrawn.") if after.ballots != table.ballots else ""
        await self.bot.displays.show_panel(interaction, after, PanelRequest(note=note))


def _try_kicking(
    table: Table, now: float, interaction: Interaction, seat: int
) -> tuple[Table, Promise]:
    moderator = interaction.permissions.manage_messages
    after = kicks.kick(table, now, interaction.user.id, seat, moderator)
    return after, promise_to_kick(advance(table, after, now), seat)
