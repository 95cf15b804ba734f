"""Updates the stored name of a person whose display name has changed."""

from contextlib import suppress

from cachetools import FIFOCache

from bot.results.results import Results
from bot.tables.model.errors import Refusal, StorageError
from bot.tables.model.seat import Person
from bot.tables.running.registry import Tables
from bot.tables.steps import play

_MOST_REMEMBERED = 20_000


class DisplayNames:
    def __init__(self) -> None:
        self._stored: FIFOCache[int, int] = FIFOCache(_MOST_REMEMBERED)
        """Hashes of the names known to be stored, so that most taps need not ask the database."""

    async def seen(self, tables: Tables, results: Results, guild_id: int, person: Person) -> None:
        """Store the person's name in the server, if it is new. The next tap retries a failure."""
        who, name = hash((guild_id, person.id)), hash(person.name)
        if self._stored.get(who) == name:
            return
        with suppress(Refusal, StorageError):
            for table_id in await results.rename(guild_id, person.id, person.name):
                await tables.change(table_id, play.rename, person)
            self._stored[who] = name
