"""`tableside void-games`: close the tables that an old copy of the database has opened again."""

import asyncio
import time

from bot.cli.terminal import FAILED, fail, say, settings_or_fail
from bot.games.words import counted


def command() -> None:
    """Close every open table with no result. Stop the bot first.

    This is for after going back to a copy that Tableside did not make, such as a disk's snapshot.
    Its games may have ended since, and their records then gave away every card.
    """
    from data.database import StorageError

    try:
        statuses = asyncio.run(_void(settings_or_fail().database_url))
    except StorageError as error:
        fail(error, FAILED)
    lobbies = statuses.count("lobby")
    say(
        f"Voided {counted(len(statuses), 'open table')}: "
        f"{len(statuses) - lobbies} in play and {lobbies} not yet dealt. No result was changed."
    )


async def _void(url: str) -> list[str]:
    from bot.tables import Ending
    from data.database import CannotOpen, Database
    from data.engine.urls import backend_at
    from data.queries import restored, tables
    from data.shards import WHOLE_DATABASE

    store = backend_at(url)
    if not store.exists():
        raise CannotOpen(f"There is no database at {store.location}.")
    database = await Database.open(url, WHOLE_DATABASE)
    try:
        await database.write(restored.mark)  # The next start then treats it as a backup.
        return await database.write(lambda c: tables.close_all(c, Ending.VOIDED.value, time.time()))
    finally:
        await database.close()
