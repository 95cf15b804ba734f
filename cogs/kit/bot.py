"""The bot as the cogs see it, and the one path by which every interaction is handled."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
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
            max_messages=None,
            **options,
        )
        self._tap_handlers: dict[str, Callable[[Interaction, Tap], Awaitable[None]]] = {}
        self.stopping = False
        self.handling: set[asyncio.Task[Any]] = set()
        """The tasks that are answering interactions."""

    async def add_cog(self, cog: commands.Cog, /, **options: Any) -> None:
        await super().add_cog(cog, **options)
        for name in dir(type(cog)):
            if action := getattr(getattr(type(cog), name), "tap_action", None):
                self._tap_handlers[action] = getattr(cog, name)

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no text commands to look for."""

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type is not discord.InteractionType.component:
            return
        data: Any = interaction.data
        try:
            tap = Tap.read(data["custom_id"], data.get("values", ()))
            await self.receive(interaction)
            if tap is None or tap.action not in self._tap_handlers:
                raise Refusal("I don't know that button. `/hand` gives you new ones.")
            await self._tap_handlers[tap.action](interaction, tap)
        except Exception as error:
            await self.explain(interaction, error)
        await self.conclude(interaction)

    async def receive(self, interaction: Interaction) -> None:
        """What comes before any command or tap. It ends when the calling task does."""
        answer, task = reply(interaction), asyncio.current_task()
        assert task is not None
        answer.defer_if_slow()
        self.handling.add(task)
        task.add_done_callback(self.handling.discard)
        task.add_done_callback(lambda _: answer.close())
        if self.stopping:
            raise Refusal("I'm restarting. Your game is safe; try again in a moment.")
        self.tables.counters["interactions"] += 1
        self.command_rate.count(interaction.user.id, self.tables.now())
        if interaction.guild_id is None:
            if not (interaction.command and interaction.command.extras.get("anywhere")):
                raise Refusal(_IN_A_SERVER)
            return
        if table := self.tables.in_channel(interaction.channel_id or 0):
            task.add_done_callback(self.courier.attend(table, interaction))
            if play.is_away(table, interaction.user.id):
                await self.tables.change(table.id, play.come_back, interaction.user.id)

    async def explain(self, interaction: Interaction, error: BaseException) -> None:
        """Turn any error into a private answer."""
        if isinstance(error, Refusal | InvalidOptions):
            await reply(interaction).say(str(error))
        elif isinstance(error, StorageError):
            log.warning("A command failed: %s", error)
            await reply(interaction).say(str(NotSaved()))
        else:
            self.tables.counters["errors"] += 1
            log.error("A command failed.", exc_info=error)
            await reply(interaction).say(_SORRY)

    async def conclude(self, interaction: Interaction) -> None:
        """If Discord turned the answer down, say so in words that it will take."""
        answer = reply(interaction)
        if answer.owed and answer.fault:
            await answer.say(_AUTOMOD if answer.fault is Fault.AUTOMOD else _SORRY)

    async def on_app_command_completion(self, interaction: Interaction, command: object) -> None:
        await self.conclude(interaction)


class _Tree(app_commands.CommandTree[TableBot]):
    async def interaction_check(self, interaction: Interaction, /) -> bool:
        if interaction.type is discord.InteractionType.autocomplete:
            return True
        try:
            await self.client.receive(interaction)
        except Exception as error:
            await self.client.explain(interaction, error)
            return False
        return True

    async def on_error(
        self, interaction: Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        if isinstance(error, app_commands.CommandInvokeError):
            await self.client.explain(interaction, error.original)
        elif interaction.type is not discord.InteractionType.autocomplete:
            log.warning("Discord sent a command that does not match ours: %s", type(error).__name__)
            await reply(interaction).say("That command has changed. Restart Discord and try again.")
