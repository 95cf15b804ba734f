"""Keeping the names at tables and on leaderboards those that people go by."""

from contextlib import suppress

from bot.results.results import Results
from bot.tables.model.errors import Refusal, StorageError
from bot.tables.model.seat import Person
from bot.tables.running.registry import Tables
from bot.tables.steps import play

_MOST_REMEMBERED = 20_000


class DisplayNames:
    def __init__(self) -> None:
        self._stored: dict[int, int] = {}
        """Whose names are known to be stored, so that most taps need not ask the database.

        It holds only hashes, by server and person, the oldest first.
        """

    async def seen(self, tables: Tables, results: Results, guild_id: int, person: Person) -> None:
        """Store the person's name all over a server, if it is new. A failure can wait a tap."""
        who, name = hash((guild_id, person.id)), hash(person.name)
        if self._stored.get(who) == name:
            return
        with suppress(Refusal, StorageError):
            for table_id in await results.rename(guild_id, person.id, person.name):
                await tables.change(table_id, play.rename, person)
            self._stored[who] = name
        if len(self._stored) > _MOST_REMEMBERED:
            del self._stored[next(iter(self._stored))]
