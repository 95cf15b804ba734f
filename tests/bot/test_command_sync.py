from unittest.mock import AsyncMock

import discord
from discord import app_commands

from bot.command_sync import sync_commands
from tests.support.standin import until


async def test_a_sync_that_was_rate_limited_is_made_once_the_limit_ends(database):
    tree = app_commands.CommandTree(discord.Client(intents=discord.Intents.none()))
    tree.sync = AsyncMock(side_effect=[discord.RateLimited(0.3), []])
    await sync_commands(tree, database, None)
    await sync_commands(tree, database, None)  # It does not run into the same limit again.
    assert tree.sync.await_count == 1
    await until(lambda: tree.sync.await_count == 2, "the second try")
