"""All that outlasts a table: results, ratings, leaderboards, and each server's settings."""

import asyncio
import time
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from bot.games import Options, game_type
from bot.tables.records import presets
from bot.tables.records.boards import Choice, Leaderboard, leaderboard
from bot.tables.records.calls import Calls
from bot.tables.records.history import History, game_record, history
from bot.tables.records.languages import ServerLanguages
from bot.tables.records.off_boards import set_off_boards
from bot.tables.records.results import recorded
from bot.tables.records.schedule import Schedule
from bot.tables.records.seasons import end_season
from bot.tables.records.stats import Stats, stats
from bot.tables.viewer import Viewer
from data import guests, lobby_calls, players, servers, tables
from data.database import Connection, Corrupt, Database, Shards, StorageError
from data.results import last_table

KEPT_AFTER_LEAVING = 30 * 24 * 60 * 60


@dataclass(frozen=True, slots=True)
class ServerSettings:
    options: Mapping[str, dict[str, Any]]
    """The default rules, by game. A game that is missing goes by its own defaults."""
    pace: str | None
    channels: frozenset[int]
    """Where games may start; empty for anywhere."""
    season: int
    threads: bool = False
    """Whether every table opens in a thread, where one can be made."""
    presets: Mapping[str, dict[str, Any]] = field(default_factory=dict)

    def saved(self, game: str) -> dict[str, Options]:
        """The server's own presets for a game, by name."""
        kind = game_type(game).options_type
        return {
            name: kind.carried_over(rules)
            for name, rules in sorted(self.presets.get(game, {}).items())
        }

    def rules(self, game: str) -> Options:
        """What a new table of this game starts with."""
        return game_type(game).options_type.carried_over(self.options.get(game, {}))


class Records:
    """What the cogs ask of the records. Any method may raise `StorageError`."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.calls = Calls(database)
        self.languages = ServerLanguages(database)
        self.schedule = Schedule(database)

    async def leaderboard(
        self, guild_id: int, user_id: int, choice: Choice, now: float | None = None
    ) -> Leaderboard:
        at = now or time.time()
        return await self._database.read(lambda c: leaderboard(c, guild_id, user_id, choice, at))

    async def stats(self, guild_id: int, user_id: int, caller_id: int) -> list[Stats]:
        return await self._database.read(lambda conn: stats(conn, guild_id, user_id, caller_id))

    async def history(
        self, guild_id: int, viewer: Viewer, user_id: int | None = None, page: int = 0
    ) -> History:
        return await history(self._database, guild_id, user_id, page, viewer)

    async def last_table(self, guild_id: int, channel_id: int) -> int | None:
        """The table of the last game that was finished in a channel."""
        return await self._database.read(lambda conn: last_table(conn, guild_id, channel_id))

    async def game_record(self, table_id: int, now: float = 0) -> bytes | None:
        """The record, with its proof, of a table that was dealt and has ended.

        One that an event has sealed is given only if `now` is late enough.
        """
        try:
            stored, placed = await self._database.read(
                lambda conn: (tables.load(conn, table_id), recorded(conn, table_id))
            )
        except Corrupt:
            return None
        # The longest games are thousands of moves to play again.
        return await asyncio.to_thread(game_record, stored, placed, now) if stored else None

    async def settings(self, guild_id: int) -> ServerSettings:
        row = await self._database.read(lambda conn: servers.load(conn, guild_id))
        return ServerSettings(
            row.options,
            row.pace,
            frozenset(row.channels),
            row.season,
            row.threads,
            row.presets or {},
        )

    async def set_options(self, guild_id: int, game: str, options: dict[str, Any]) -> None:
        def work(conn: Connection) -> None:
            every_game = servers.load(conn, guild_id).options | {game: options}
            servers.change(conn, guild_id, options=every_game)

        await self._database.write(work)

    async def edit_rules(
        self, guild_id: int, game: str, edit: Callable[[Options], Options]
    ) -> Options:
        """Change a game's default rules in one transaction, so that no other change is lost."""

        def work(conn: Connection) -> Options:
            every_game = servers.load(conn, guild_id).options
            own = every_game.get(game, {})
            before = game_type(game).options_type.carried_over(own)
            options = edit(before)
            # Only what the server has chosen is kept, since some defaults depend on the pace.
            chosen = {
                name: value
                for name, value in options.as_dict().items()
                if name in own or value != getattr(before, name)
            }
            servers.change(conn, guild_id, options=every_game | {game: chosen})
            return options

        return await self._database.write(work)

    async def save_preset(self, guild_id: int, game: str, name: str) -> None:
        await self._database.write(lambda conn: presets.save(conn, guild_id, game, name))

    async def delete_preset(self, guild_id: int, game: str, name: str) -> None:
        await self._database.write(lambda conn: presets.delete(conn, guild_id, game, name))

    async def set_pace(self, guild_id: int, pace: str | None) -> None:
        await self._database.write(lambda conn: servers.change(conn, guild_id, pace=pace))

    async def set_threads(self, guild_id: int, threads: bool) -> None:
        await self._database.write(lambda conn: servers.change(conn, guild_id, threads=threads))

    async def set_channels(self, guild_id: int, channels: Collection[int]) -> None:
        ids = sorted(channels)
        await self._database.write(lambda conn: servers.change(conn, guild_id, channels=ids))

    async def end_season(
        self, guild_id: int, season: int, now: float | None = None, channel_id: int | None = None
    ) -> None:
        """The podium goes to `channel_id`, unless the server has a channel for announcements."""
        at = now or time.time()
        await self._database.write(lambda conn: end_season(conn, guild_id, season, at, channel_id))

    async def off_boards(self, guild_id: int) -> dict[int, str]:
        """The names of those taken off a server's leaderboards, by their numbers."""
        found = await self._database.read(lambda conn: players.off_boards(conn, guild_id))
        return {each.player: each.name for each in found}

    async def set_off_boards(self, guild_id: int, player: int, *, off: bool) -> None:
        await self._database.write(lambda conn: set_off_boards(conn, guild_id, player, off=off))

    async def rename(self, guild_id: int, user_id: int, name: str) -> list[int]:
        """Put a person's name on a server's boards. Returns its open tables that have another."""
        known, stale = await self._database.read(
            lambda conn: (
                players.find(conn, guild_id, user_id),
                tables.misnaming(conn, guild_id, user_id, name),
            )
        )
        if known and known.name != name:
            await self._database.write(
                lambda conn: players.change(conn, guild_id, known.player, name=name)
            )
        return stale

    async def forget(self, user_id: int) -> list[int]:
        """Remove a person's id and name from every server. Returns the open tables changed."""

        def work(conn: Connection) -> list[int]:
            changed = {*tables.blank_seats(conn, user_id), *guests.forget(conn, user_id)}
            players.forget(conn, user_id)
            lobby_calls.forget(conn, user_id)
            return sorted(changed)

        changed = await self._database.write(work)
        with suppress(StorageError):  # they are forgotten, and the log is soon overwritten anyway
            await self._database.scrub()
        return changed

    async def server_left(self, guild_id: int, now: float) -> None:
        await self._database.write(lambda conn: servers.set_left(conn, [guild_id], now))

    async def server_present(self, guild_ids: Collection[int]) -> None:
        """Call off the deletion of any of these servers."""
        ids = set(guild_ids)
        await self._database.write(
            lambda conn: servers.set_left(conn, ids & servers.departed(conn).keys(), None)
        )

    async def reconcile(
        self, present_guild_ids: Collection[int], shards: Shards, now: float
    ) -> None:
        """Catch up with the servers that removed the bot, or added it again, while it was down."""
        ids = set(present_guild_ids)
        await self.server_present(ids)
        known = await self._database.read(servers.present)
        left = [guild_id for guild_id in known - ids if shards.hold(guild_id)]
        await self._database.write(lambda conn: servers.set_left(conn, left, now))

    async def purge(self, now: float) -> None:
        """Delete the data of this process's servers that the bot left 30 days ago."""
        left_by = now - KEPT_AFTER_LEAVING
        for guild_id, left_at in (await self._database.read(servers.departed)).items():
            more = left_at <= left_by and self._database.shards.hold(guild_id)
            while more:
                step = partial(servers.delete_some, guild_id=guild_id, left_by=left_by)
                more = await self._database.write(step)
                self.languages.forget(guild_id)
