"""The yardstick: a discord.py bot that makes one SQLite commit and answers one click."""

import asyncio
import os

import aiosqlite
import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route


class BareBot(discord.Client):
    def __init__(self, database: aiosqlite.Connection) -> None:
        super().__init__(intents=discord.Intents(guilds=True))
        self.database = database

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self.database.execute("INSERT INTO clicks VALUES (?)", (interaction.id,))
        await self.database.commit()
        await interaction.response.edit_message(content=f"Click {interaction.id}")


async def main() -> None:
    Route.BASE = os.environ["DISCORD_API_URL"]
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["DISCORD_GATEWAY_URL"])
    discord.utils.setup_logging()
    async with aiosqlite.connect("bare.db") as database, BareBot(database) as bot:
        await database.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
            "CREATE TABLE IF NOT EXISTS clicks (id INTEGER PRIMARY KEY);"
        )
        await bot.start(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    asyncio.run(main())
