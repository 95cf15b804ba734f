"""Finds open tables by channel, server and person, and holds them to the limits."""

from collections.abc import Hashable, Iterator, Set

from bot.games.words import plural
from bot.tables.model.errors import NoRoom
from bot.tables.model.location import Private
from bot.tables.model.sleeper import Sleeper
from bot.tables.model.table import Table
from bot.tables.running.limits import Limits


class _Groups:
    """Table ids grouped by a key. A key with no tables takes no memory."""

    def __init__(self) -> None:
        self._ids: dict[Hashable, tuple[int, ...]] = {}

    def __getitem__(self, key: Hashable) -> tuple[int, ...]:
        return self._ids.get(key, ())

    def add(self, key: Hashable, table_id: int) -> None:
        self._ids[key] = (*self[key], table_id)

    def remove(self, key: Hashable, table_id: int) -> None:
        ids = self._ids.pop(key)
        at = ids.index(table_id)
        if rest := ids[:at] + ids[at + 1 :]:
            self._ids[key] = rest


class TableIndex:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._count = 0
        self.by_channel: dict[int, int] = {}
        self.by_server, self.by_person, self.by_parent = _Groups(), _Groups(), _Groups()
        self.private_by_server, self.private_by_person = _Groups(), _Groups()

    def __len__(self) -> int:
        return self._count

    def add(self, table: Table | Sleeper) -> None:
        if table.is_open:
            self._count += 1
            if channel_id := table.location.channel_id:
                self.by_channel[channel_id] = table.id
            for groups, key in self._entries(table):
                groups.add(key, table.id)

    def remove(self, table: Table | Sleeper) -> None:
        if table.is_open:
            self._count -= 1
            if self.by_channel.get(channel_id := table.location.channel_id or 0) == table.id:
                del self.by_channel[channel_id]
            for groups, key in self._entries(table):
                groups.remove(key, table.id)

    def _entries(self, table: Table | Sleeper) -> Iterator[tuple[_Groups, int]]:
        is_private = isinstance(table.location, Private)
        yield self.private_by_server if is_private else self.by_server, table.guild_id
        for user_id in people(table):
            yield self.private_by_person if is_private else self.by_person, user_id
        if table.location.parent_id:
            yield self.by_parent, table.location.parent_id

    def require_room(self, table: Table) -> None:
        """Refuse a new table that would be over any limit."""
        if table.terms.played_through:  # Its contest has limits of its own, and must go on.
            return
        if table.is_private:
            self._require_private_room(table.guild_id, people(table))
            return
        self.require_room_in(table.guild_id)
        if table.host and table.host.user_id:
            self.require_room_for(table.host.user_id)
        if len(self.by_parent[table.location.parent_id]) >= self._limits.threads_a_channel:
            raise NoRoom(
                plural(
                    "This channel has {count} table in a thread, which is the limit. "
                    "`/tables` shows what you could join.",
                    "This channel has {count} tables in threads, which is the limit. "
                    "`/tables` shows what you could join.",
                    self._limits.threads_a_channel,
                )
            )

    def require_room_in(self, guild_id: int) -> None:
        if len(self.by_server[guild_id]) >= self._limits.tables_a_server:
            raise NoRoom(
                plural(
                    "This server has {count} table open, which is the limit. "
                    "Join one, or wait for one to end.",
                    "This server has {count} tables open, which is the limit. "
                    "Join one, or wait for one to end.",
                    self._limits.tables_a_server,
                )
            )

    def require_room_for(self, user_id: int) -> None:
        if len(self.by_person[user_id]) >= self._limits.tables_a_person:
            raise NoRoom(
                plural(
                    "You are at {count} table, which is the limit. Finish or `/leave` one first.",
                    "You are at {count} tables, which is the limit. Finish or `/leave` one first.",
                    self._limits.tables_a_person,
                )
            )

    def _require_private_room(self, guild_id: int, user_ids: Set[int]) -> None:
        limits = self._limits
        if any(len(self.private_by_person[each]) >= limits.private_a_person for each in user_ids):
            raise NoRoom(
                plural(
                    "You have {count} private game, which is the limit. "
                    "Pick it up in `/tables`, and finish or `/leave` it first.",
                    "You have {count} private games, which is the limit. "
                    "Pick one up in `/tables`, and finish or `/leave` it first.",
                    limits.private_a_person,
                )
            )
        if len(self.private_by_server[guild_id]) >= limits.private_a_server:
            raise NoRoom(
                plural(
                    "This server has {count} private game, which is the limit. Try again later.",
                    "This server has {count} private games, which is the limit. Try again later.",
                    limits.private_a_server,
                )
            )


def people(table: Table | Sleeper) -> set[int]:
    """The ids of those who sit at a table. A seat that is only held in a lobby does not count."""
    if isinstance(table, Sleeper):
        return set(table.people)
    seats = (seat for seat in table.seats if seat.is_occupied and not seat.is_held)
    return {seat.user_id for seat in seats if seat.user_id is not None}
