"""The bot as the cogs see it, and the one path by which every command and tap is handled."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from typing import TYPE_CHECKING, Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.computer.pool import Thinker
from bot.games import InvalidOptions
from bot.tables import NotSaved, Refusal, Tables, Timing, play
from bot.tables.errors import StorageError
from bot.tables.limits import CommandRate
from bot.tables.outages import Outages
from bot.tables.records import Records
from cogs.kit.faults import Fault
from cogs.kit.reply import reply
from cogs.kit.taps import Tap

if TYPE_CHECKING:
    from cogs.delivery.courier import Courier

log = logging.getLogger(__name__)

Interaction = discord.Interaction["TableBot"]

_SORRY = "Something went wrong on my side. Your game is safe; `/hand` shows where it stands."
_AUTOMOD = "This server's AutoMod blocked my answer, perhaps because of somebody's name."
_IN_A_SERVER = (
    "Games are played in a server's channel, not in direct messages. "
    "`/help` says how to start one there."
)


class TableBot(commands.AutoShardedBot):
    """The parts are set by `bot.client`, which wires them together."""

    tables: Tables
    records: Records
    thinker: Thinker
    courier: "Courier"
    outages: Outages
    timing: Timing
    command_rate: CommandRate

    def __init__(self, **options: Any) -> None:
        super().__init__(
            commands.when_mentioned,
            tree_cls=_Tree,
            help_command=None,
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            # Installed to a person, the commands would also appear where the bot is not.
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            max_messages=None,
            **options,
        )
        self.stopping = False
        self.handling: set[asyncio.Task[Any]] = set()
        """The tasks that are answering interactions."""
        self._tap_handlers: dict[str, Callable[[Interaction, Tap], Awaitable[None]]] = {}

    async def add_cog(self, cog: commands.Cog, /, **options: Any) -> None:
        await super().add_cog(cog, **options)
        for name in dir(type(cog)):
            if action := getattr(getattr(type(cog), name), "tap_action", None):
                self._tap_handlers[action] = getattr(cog, name)

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no text commands to look for."""

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await self.handle(interaction, lambda: self._route(interaction))

    async def _route(self, interaction: Interaction) -> None:
        data: Any = interaction.data
        tap = Tap.read(data["custom_id"], data.get("values", ()))
        if tap is None or tap.action not in self._tap_handlers:
            raise Refusal("I don't know that button. `/hand` gives you new ones.")
        await self._tap_handlers[tap.action](interaction, tap)

    async def handle(
        self, interaction: Interaction, work: Callable[[], Awaitable[None]], anywhere: bool = False
    ) -> None:
        """Do what a command or tap asks for. Whatever happens, the person gets an answer."""
        answer, task = reply(interaction), asyncio.current_task()
        assert task is not None
        self.tables.counters["interactions"] += 1
        self.handling.add(task)
        with ExitStack() as afterwards:
            afterwards.callback(self.handling.discard, task)
            afterwards.enter_context(answer.in_time())
            try:
                self._admit(interaction, anywhere)
                if table := self.tables.in_channel(interaction.channel_id or 0):
                    afterwards.enter_context(self.courier.attending(table, interaction))
                    if play.is_away(table, interaction.user.id):
                        await self.tables.change(table.id, play.come_back, interaction.user.id)
                await work()
            except Exception as error:
                await answer.say(self._explanation(error))
            if answer.owed:  # Discord turned the answer down, so say why in words that it takes.
                await answer.say(_AUTOMOD if answer.fault is Fault.AUTOMOD else _SORRY)

    def _admit(self, interaction: Interaction, anywhere: bool) -> None:
        if self.stopping:
            raise Refusal("I'm restarting. Your game is safe; try again in a moment.")
        self.command_rate.count(interaction.user.id, self.tables.now())
        if interaction.guild_id is None and not anywhere:
            raise Refusal(_IN_A_SERVER)

    def _explanation(self, error: Exception) -> str:
        if isinstance(error, Refusal | InvalidOptions):
            return str(error)
        if isinstance(error, StorageError):
            log.warning("A command failed: %s", error)
            return str(NotSaved())
        self.tables.counters["errors"] += 1
        log.error("A command failed.", exc_info=error)
        return _SORRY


class _Tree(app_commands.CommandTree[TableBot]):
    async def on_error(
        self, interaction: Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        """Reached only when Discord's copy of a command differs from ours, as after an upgrade."""
        log.warning("A command did not match ours (%s).", type(error).__name__)
        if interaction.type is not discord.InteractionType.autocomplete:
            await reply(interaction).say("That command has changed. Restart Discord and try again.")
