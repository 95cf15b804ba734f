"""What the first start on a backup does.

Whatever was open in the backup may have been played since, so its cards may be known.
"""

import logging
import secrets

from bot.contests.store import ContestStore
from data.database import Connection
from data.queries import restored, tables

log = logging.getLogger(__name__)


async def distrust_old_secrets(events: ContestStore) -> None:
    """If the database is a backup, its games count for nothing and its lobbies get new secrets.

    It is one transaction for all shards, which only the first process to start finds to do.
    """
    now = events.now()

    def work(conn: Connection) -> int | None:
        if not restored.take_mark(conn):
            return None
        tables.renew_lobby_secrets(conn, lambda: secrets.token_hex(32))
        for listener in events.on_restore:
            listener(conn, now)
        return tables.mark_games_restored(conn)

    if (games := await events.database.write(work)) is not None:
        log.info("The database is a backup. Games that go on, but count for nothing: %d", games)
