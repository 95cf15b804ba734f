"""Where the open tables are and who sits at them, which is what the limits count."""

from collections import Counter
from collections.abc import Collection

from bot.games.words import plural
from bot.tables.errors import Refusal
from bot.tables.limits import Limits
from bot.tables.sleeper import Sleeper
from bot.tables.table import Table


class Index:
    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._by_channel: dict[int, int] = {}
        self._per_server: Counter[int] = Counter()
        self._per_person: Counter[int] = Counter()

    def __len__(self) -> int:
        return self._per_server.total()

    def id_in(self, channel_id: int) -> int | None:
        return self._by_channel.get(channel_id)

    def add(self, table: Table | Sleeper) -> None:
        if table.is_open:
            self._by_channel[table.channel_id] = table.id
            self._per_server[table.guild_id] += 1
            self._per_person.update(people(table))

    def remove(self, table: Table | Sleeper) -> None:
        if table.is_open:
            if self._by_channel.get(table.channel_id) == table.id:
                del self._by_channel[table.channel_id]
            _count_down(self._per_server, [table.guild_id])
            _count_down(self._per_person, people(table))

    def need_room_in(self, guild_id: int) -> None:
        if self._per_server[guild_id] >= self._limits.tables_a_server:
            raise Refusal(
                plural(
                    "This server has {count} table open, which is the limit. "
                    "Join one, or wait for one to end.",
                    "This server has {count} tables open, which is the limit. "
                    "Join one, or wait for one to end.",
                    self._limits.tables_a_server,
                )
            )

    def need_room_for(self, user_id: int) -> None:
        if self._per_person[user_id] >= self._limits.tables_a_person:
            raise Refusal(
                plural(
                    "You are at {count} table, which is the limit. Finish or `/leave` one first.",
                    "You are at {count} tables, which is the limit. Finish or `/leave` one first.",
                    self._limits.tables_a_person,
                )
            )


def people(table: Table | Sleeper) -> set[int]:
    """Who counts as sitting here. A seat that is merely held in a lobby does not."""
    if isinstance(table, Sleeper):
        return set(table.people)
    seats = table.present if table.dealt is None else [s for s in table.seats if s.occupied]
    return {seat.user_id for seat in seats if seat.user_id is not None}


def _count_down(counter: Counter[int], keys: Collection[int]) -> None:
    for key in keys:
        counter[key] -= 1
        if not counter[key]:
            del counter[key]
