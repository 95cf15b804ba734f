"""Who is called when a lobby opens in a channel."""

from collections.abc import Collection

from bot.durations import HOUR
from bot.games.words import phrase
from bot.tables.model.errors import Refusal
from data.database import Connection, Database
from data.queries import lobby_calls

PEOPLE_A_CHANNEL = 75
"""Their mentions fit in one message."""
CHANNELS_A_PERSON = 25
"""In one server."""
BETWEEN_CALLS = HOUR


class LobbyCalls:
    """Any method may raise `StorageError`."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def people(self, guild_id: int, channel_id: int) -> set[int]:
        return await self._database.read(lambda c: lobby_calls.people(c, guild_id, channel_id))

    async def ask(self, guild_id: int, channel_id: int, user_id: int) -> None:
        def work(conn: Connection) -> str | None:
            others = lobby_calls.people(conn, guild_id, channel_id)
            if user_id in others:
                return None
            if len(others) >= PEOPLE_A_CHANNEL:
                return phrase(
                    "I call at most {most} people in a channel, and this one has them. "
                    "`/tables` shows its lobbies.",
                    most=PEOPLE_A_CHANNEL,
                )
            if lobby_calls.count_channels(conn, guild_id, user_id) >= CHANNELS_A_PERSON:
                return phrase(
                    "I call you in {most} channels here, which is the limit. "
                    "Use `/tables` in one of them to stop that.",
                    most=CHANNELS_A_PERSON,
                )
            lobby_calls.add(conn, guild_id, channel_id, user_id)
            return None

        if why_not := await self._database.write(work):
            raise Refusal(why_not)

    async def stop(self, guild_id: int, channel_id: int, user_id: int | None = None) -> None:
        """Without a person, everybody's calls stop, as for a channel that is gone."""
        await self._database.write(lambda c: lobby_calls.remove(c, guild_id, channel_id, user_id))

    async def claim(
        self, guild_id: int, channel_id: int, excluded: Collection[int], now: float
    ) -> list[int]:
        """Whom to call now. That is stored first, so that a fault calls nobody twice."""
        if not await self.people(guild_id, channel_id):  # As in most, which spares a commit.
            return []
        return await self._database.write(
            lambda c: lobby_calls.claim(c, guild_id, channel_id, excluded, now, BETWEEN_CALLS)
        )
