"""/history."""

import discord
from discord import app_commands

from bot import render
from bot.games import game_type
from bot.render.text import ordinal, signed
from bot.tables.records.history import PastGame
from bot.tables.records.results import Finisher, Kind
from cogs.kit.bot import Interaction
from cogs.kit.cog import HOW_TO_START, Cog, command
from cogs.kit.reply import reply
from cogs.kit.screen import Block, Button, File, Screen
from cogs.kit.taps import Tap, on_tap, tap_id
from cogs.screens.parts import relative

_FINISHERS_SHOWN = 6
_KINDS = {Kind.RATED: "rated", Kind.UNRATED: "not rated", Kind.SOLO: "solo", Kind.HINTED: "hinted"}
_HOW_TO_CHECK = (
    "-# Each file is a game's record. `tableside replay FILE` checks its deal and moves."
)
_NO_FILES = "-# To give you the records here, I need the **Attach Files** permission."


class History(Cog):
    @command("Recent games in this server, each with its record")
    @app_commands.describe(player="Only this person's games")
    async def history(
        self, interaction: Interaction, player: discord.Member | discord.User | None = None
    ) -> None:
        await self._show(interaction, player.id if player else None, page=0)

    @on_tap("history")
    async def turn_page(self, interaction: Interaction, tap: Tap) -> None:
        await self._show(interaction, tap.subject or None, page=tap.moment)

    async def _show(self, interaction: Interaction, user_id: int | None, page: int) -> None:
        records, may_attach = self.bot.records, interaction.app_permissions.attach_files
        history = await records.history(interaction.guild_id or 0, user_id, page)
        blocks: list[Block] = ["### Recent games"]
        for game in history.games:
            blocks.append(_summary(game))
            if may_attach and (record := await records.game_record(game.table_id)):
                blocks.append(File(f"{game.game}-{game.table_id}.json", record))
        if history.games:
            blocks.append(_HOW_TO_CHECK if may_attach else _NO_FILES)
        else:
            blocks.append(f"There are none yet. Start one with {HOW_TO_START}.")
        pages = {"Newer": page - 1} if page else {}
        pages |= {"Older": page + 1} if history.more else {}
        buttons = (Button(label, tap_id("history", user_id or 0, n)) for label, n in pages.items())
        await reply(interaction).update(Screen.of(*blocks, tuple(buttons)))


def _summary(game: PastGame) -> str:
    about = [game.scoring, _KINDS[game.kind], None if game.complete else "ended early"]
    finishers = [_finisher(each, game.complete) for each in game.finishers[:_FINISHERS_SHOWN]]
    if others := len(game.finishers) - len(finishers):
        finishers.append(f"and {others} more")
    title = f"**{game_type(game.game).title}** {relative(game.ended_at)}"
    return "\n".join([" · ".join(filter(None, [title, *about])), *finishers])


def _finisher(finisher: Finisher, complete: bool) -> str:
    name = f"computer ({finisher.level})" if finisher.level else render.plain(finisher.name)
    if finisher.forfeit:
        return f"`last` {name} · didn't finish"
    # The places of a game that was ended early also count the hole that was cut short.
    total = f" · {signed(sum(finisher.scores))}" if finisher.scores and complete else ""
    return f"`{ordinal(finisher.place)}` {name}{total}"
