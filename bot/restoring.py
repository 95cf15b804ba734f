"""What the first start on a backup does.

Whatever was open in the backup may have been played since, so its cards may be known.
"""

import logging
import secrets

from bot.events.daily.day import restore_open_days
from data import restored, tables
from data.database import Connection, Database

log = logging.getLogger(__name__)


async def distrust_old_secrets(database: Database, now: float) -> None:
    """If the database is a backup, its games count for nothing and its lobbies get new secrets.

    It is one transaction for all shards, which only the first process to start finds to do.
    """

    def work(conn: Connection) -> int | None:
        if not restored.take_mark(conn):
            return None
        tables.renew_lobby_secrets(conn, lambda: secrets.token_hex(32))
        restore_open_days(conn, now)
        return tables.mark_games_restored(conn)

    if (games := await database.write(work)) is not None:
        log.info("The database is a backup. Games that go on, but count for nothing: %d", games)
