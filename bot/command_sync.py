"""Keeps Discord's copy of the slash commands equal to ours, syncing only when they differ."""

import asyncio
import json
import logging
from contextlib import suppress
from hashlib import sha256
from typing import Any
from weakref import WeakSet

import discord
from discord import app_commands

from bot.language import catalogues
from cogs.core.messages.faults import CALL_ERRORS, Fault, describe_error, fault_of
from data.database import Database, StorageError

log = logging.getLogger(__name__)

DOUBLED = (
    "The commands are also synced to all servers, so DISCORD_GUILD_ID's server shows every command "
    "twice. Remove DISCORD_GUILD_ID and restart, which removes that server's own copies. For "
    "trials, use a second application."
)

_PATIENCE = 10.0
_RETRY_AFTER = 300.0

Tree = app_commands.CommandTree[Any]

_under_way: dict[Tree, asyncio.Task[None]] = {}
_warned: WeakSet[Tree] = WeakSet()
"""The trees for which `DOUBLED` has been logged."""


async def sync_commands(tree: Tree, database: Database, guild_id: int | None) -> None:
    """Sync to one server, or with None to all.

    Games go on whatever Discord answers: a slow or rate-limited sync finishes in the background.
    """
    if tree in _under_way:
        return
    tried = asyncio.Event()

    async def keep_trying() -> None:
        try:
            while (pause := await _try_sync(tree, database, guild_id)) is not None:
                tried.set()
                await asyncio.sleep(pause)
                if tree.client.is_closed():
                    return
        finally:
            del _under_way[tree]
            tried.set()

    task = _under_way[tree] = asyncio.create_task(keep_trying(), name="command sync")
    try:
        await asyncio.wait_for(tried.wait(), _PATIENCE)
    except TimeoutError:
        log.warning("The commands are not synced yet. The bot goes on meanwhile.")
    if task.done():
        task.result()  # Raises if there was a bug, which would otherwise go unseen.


async def _try_sync(tree: Tree, database: Database, guild_id: int | None) -> float | None:
    """Sync once. Returns the seconds until a retry, or None if none is needed or would help."""
    try:
        await _sync(tree, database, discord.Object(guild_id) if guild_id else None)
    except discord.RateLimited as limit:
        cause, pause = "a rate limit", limit.retry_after
    except StorageError as error:
        cause, pause = str(error), _RETRY_AFTER
    except CALL_ERRORS as error:
        cause, pause = describe_error(error), _RETRY_AFTER
        if fault_of(error) is not Fault.TEMPORARY:
            hint = " They will be when the bot joins DISCORD_GUILD_ID's server." if guild_id else ""
            log.error("The commands could not be synced (%s).%s", cause, hint)
            return None
    else:
        return None
    log.warning("The commands are not synced yet (%s). The next try is in %.0f s.", cause, pause)
    return pause


async def _sync(tree: Tree, database: Database, guild: discord.Object | None) -> None:
    if guild:
        tree.copy_global_to(guild=guild)
    commands = [command.to_dict(tree) for command in tree.get_commands(guild=guild)]
    names = {command["name"] for command in commands}
    # The fingerprint stands for the translations, so a start with nothing to sync loads none.
    declared = json.dumps([commands, catalogues.fingerprint()], sort_keys=True)
    digest = sha256(declared.encode()).hexdigest()
    where = str(guild.id) if guild else ""

    async def sync(earlier: str | None) -> None:
        await tree.sync(guild=guild)
        log.info("The commands are synced%s.", f" to server {where}" if guild else "")
        was_where = (earlier or "").partition(":")[0]
        if was_where not in ("", where):
            # That server's own copies would stand beside the new ones, and never be updated.
            with suppress(discord.Forbidden, discord.NotFound):
                await tree.sync(guild=discord.Object(was_where))

    synced = await database.once(
        f"commands:{tree.client.application_id}", f"{where}:{digest}", sync
    )
    # Discord may have other commands than we gave it, as after another program's sync.
    if not synced and await _names_at_discord(tree, guild) not in (None, names):
        await sync(None)
    # Global commands that double this server's are left, or every other server would lose them.
    if guild and tree not in _warned and names & (await _names_at_discord(tree) or set()):
        _warned.add(tree)
        log.warning(DOUBLED)


async def _names_at_discord(tree: Tree, guild: discord.Object | None = None) -> set[str] | None:
    with suppress(*CALL_ERRORS):
        return {command.name for command in await tree.fetch_commands(guild=guild)}
    return None
