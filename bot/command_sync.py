"""Keeps Discord's copy of the slash commands equal to ours, with as few syncs as will do."""

import json
import logging
from contextlib import suppress
from hashlib import sha256
from typing import Any

import discord
from discord import app_commands

from cogs.pieces.faults import CALL_ERRORS
from data.database import Database

log = logging.getLogger(__name__)


async def sync_commands(
    tree: app_commands.CommandTree[Any], database: Database, guild_id: int | None
) -> None:
    """Sync to one server, or with None to all. Games go on even if Discord refuses."""
    guild = discord.Object(guild_id) if guild_id else None
    if guild:
        tree.copy_global_to(guild=guild)
    commands = [command.to_dict(tree) for command in tree.get_commands(guild=guild)]
    digest = sha256(json.dumps(commands, sort_keys=True).encode()).hexdigest()
    where = str(guild_id or "")

    async def sync(earlier: str | None) -> None:
        await tree.sync(guild=guild)
        log.info("The commands are synced%s.", f" to server {guild_id}" if guild else "")
        was_where = (earlier or "").partition(":")[0]
        if was_where not in ("", where):
            # That server's own copies would stand beside the new ones, and never be updated.
            with suppress(discord.Forbidden, discord.NotFound):
                await tree.sync(guild=discord.Object(was_where))

    try:
        key = f"commands:{tree.client.application_id}"
        if not await database.once(key, f"{where}:{digest}", sync) and await _lost(tree, guild):
            await sync(None)
    except discord.HTTPException as error:
        hint = " They will be when the bot joins DISCORD_GUILD_ID's server." if guild else ""
        log.error("The commands could not be synced (%s).%s", error.text, hint)


async def _lost(tree: app_commands.CommandTree[Any], guild: discord.Object | None) -> bool:
    """Whether Discord has other commands than we gave it, as after another program's sync."""
    with suppress(*CALL_ERRORS):
        theirs = {command.name for command in await tree.fetch_commands(guild=guild)}
        return theirs != {command.name for command in tree.get_commands(guild=guild)}
    return False
