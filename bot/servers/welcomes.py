"""Which servers are owed the welcome card.

Discord reports a join that happened while the bot was down just as it reports a reconnection, so
the time of joining decides.
"""

from math import inf

from bot.durations import DAY
from data.database import Connection, Database
from data.queries import process, servers

OWED_FOR = 7 * DAY
"""After this long in a server, a welcome would only puzzle its people."""
_SINCE = "welcomes since"


def begin_at(conn: Connection, now: float) -> None:
    """Count every server that the bot joined before `now` as welcomed."""
    process.remember(conn, _SINCE, repr(now))


class Welcomes:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._since = inf

    async def load(self, now: float) -> None:
        """Read since when this database has recorded welcomes. At its first start, that is now."""

        def work(conn: Connection) -> float:
            if since := process.recall(conn, _SINCE):
                return float(since)
            begin_at(conn, now)
            return now

        self._since = await self._database.write(work)

    def is_new(self, joined_at: float, now: float) -> bool:
        """Whether a server that the bot joined at this time may be owed a welcome."""
        return joined_at >= max(self._since, now - OWED_FOR)

    async def claim(self, guild_id: int) -> bool:
        """Mark a server as welcomed. Return False if it was already."""

        def work(conn: Connection) -> bool:
            if servers.load(conn, guild_id).welcomed:
                return False
            servers.change(conn, guild_id, welcomed=True)
            return True

        return await self._database.write(work)
