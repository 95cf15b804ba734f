"""Where a new table goes: into its channel, or into a private message."""

import asyncio
from weakref import WeakValueDictionary

import discord

from bot.games.words import phrase
from bot.tables import Refusal, Table, lobby, private
from bot.tables.records import ServerSettings
from cogs.delivery.access import invite_link, need_access
from cogs.kit.bot import Interaction
from cogs.kit.cog import person

_rematches: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
"""By the id of the finished table, while its Rematch is being answered."""


async def open_lobby(interaction: Interaction, table: Table, settings: ServerSettings) -> None:
    need_game_channel(interaction, settings.channels)
    await interaction.client.displays.open_lobby(interaction, table)


async def open_privately(interaction: Interaction, table: Table) -> None:
    """Deal a new lobby at once, as a private game. Nobody else sees it, so any channel will do."""
    need_the_bot(interaction)
    bot = interaction.client
    game = private.dealt(table, bot.tables.now(), str(interaction.id))
    await bot.displays.open_private(interaction, game)


async def rematch_privately(interaction: Interaction, old: Table) -> None:
    """A double tap opens one game."""
    bot = interaction.client
    async with _rematches.setdefault(old.id, asyncio.Lock()):
        for table in await bot.tables.private_tables(old.guild_id, interaction.user.id):
            if table.rematch_of == old.id:
                await bot.displays.show_panel(interaction, table)
                return
        await open_privately(interaction, lobby.rematch(old, bot.tables.now(), person(interaction)))


def need_the_bot(interaction: Interaction) -> None:
    # An app can be added with its commands alone, and a table would then freeze with its tokens.
    if interaction.client.get_guild(interaction.guild_id or 0) is None:
        raise Refusal(
            phrase(
                "This server has my commands but not me, so I couldn't keep a table going. "
                "Someone with Manage Server can [invite me](<{link}>).",
                link=invite_link(interaction.application_id),
            )
        )


def need_game_channel(interaction: Interaction, allowed: frozenset[int]) -> None:
    """Refuse a channel in which no game can start. A thread counts as its parent."""
    need_the_bot(interaction)
    channel = interaction.channel
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    if allowed and not allowed & {interaction.channel_id, parent_id}:
        existing = existing_channels(interaction.guild, allowed)
        if not existing:
            raise Refusal(
                phrase(
                    "This server allows games only in channels that no longer exist. "
                    "Someone with Manage Server can choose others in `/settings`."
                )
            )
        where = ", ".join(f"<#{channel_id}>" for channel_id in existing)
        raise Refusal(phrase("On this server, games start only in {channels}.", channels=where))
    need_access(interaction)


def existing_channels(guild: discord.Guild | None, channel_ids: frozenset[int]) -> list[int]:
    return sorted(each for each in channel_ids if guild and guild.get_channel(each))
