"""The mentions that people can ask for when a lobby opens. Any method may raise `StorageError`."""

from collections.abc import Collection

from bot.durations import HOUR
from bot.games.words import phrase
from bot.tables.model.errors import Refusal
from data.database import Connection, Database
from data.queries import lobby_calls

PEOPLE_A_CHANNEL = 75
"""The most people called in one channel, so that their mentions fit in one message."""
CHANNELS_A_PERSON = 25
"""The most channels of one server in which a person is called."""
BETWEEN_CALLS = HOUR


class LobbyCalls:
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
                    "**My games** in `/play` shows its lobbies.",
                    most=PEOPLE_A_CHANNEL,
                )
            if lobby_calls.count_channels(conn, guild_id, user_id) >= CHANNELS_A_PERSON:
                return phrase(
                    "I call you in {most} channels here, which is the limit. "
                    "Use **My games** in `/play` in one of them to stop that.",
                    most=CHANNELS_A_PERSON,
                )
            lobby_calls.add(conn, guild_id, channel_id, user_id)
            return None

        if why_not := await self._database.write(work):
            raise Refusal(why_not)

    async def stop(self, guild_id: int, channel_id: int, user_id: int | None = None) -> None:
        """Stop calling one person in a channel or, with None, everybody."""
        await self._database.write(lambda c: lobby_calls.remove(c, guild_id, channel_id, user_id))

    async def claim(
        self, guild_id: int, channel_id: int, skip: Collection[int], now: float
    ) -> list[int]:
        """Return whom to call now, marking them as called first so that nobody is called twice."""
        if not await self.people(guild_id, channel_id):  # The usual case, which needs no commit.
            return []
        return await self._database.write(
            lambda c: lobby_calls.claim(c, guild_id, channel_id, skip, now, BETWEEN_CALLS)
        )
