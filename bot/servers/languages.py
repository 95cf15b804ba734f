"""The languages that servers have chosen."""

from data.database import Database
from data.queries import servers


class ServerLanguages:
    """Held in memory, since every public message asks. Only one process serves a server."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.chosen: dict[int, str] = {}
        """By the server's id."""

    async def load(self) -> None:
        self.chosen |= await self._database.read(servers.languages)

    async def choose(self, guild_id: int, language: str | None) -> None:
        await self._database.write(lambda conn: servers.change(conn, guild_id, language=language))
        if language:
            self.chosen[guild_id] = language
        else:
            self.forget(guild_id)

    def forget(self, guild_id: int) -> None:
        self.chosen.pop(guild_id, None)
