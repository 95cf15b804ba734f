"""The demo's people, and the message that greets them in their browser's language."""

import discord
from simcord import Env

from bot.games import GAMES
from bot.games.words import either, phrase
from bot.language.catalogues import IN_ENGLISH, language_of
from cogs.core.bot import TableBot

PEOPLE = ("Ann", "Bo", "Cy", "Dee", "Eve")

WELCOME = phrase(
    "## Welcome to the Tableside demo\n"
    "This is the real bot in an imitation of Discord. You are {name}.\n"
    "1. Type {start} in the box below, and tap the arrow at its right.\n"
    "2. Tap **Add computer**, then **Deal**.\n"
    "3. Your cards and moves come in a message that only you can see.\n\n"
    "To play people against each other, switch **{menu}** to {others}, "
    "here or in a second tab, and tap **Join**. A second table opens in a thread. "
    "Computers can fill a `/tournament`. `/help` lists the commands.\n"
    "-# Games played here are not kept: they end when the demo stops.",
    name=PEOPLE[0],
    start=either(f"`/{name} start`" for name in GAMES),
    menu="Viewing as",  # The page around the chat is simcord's, and is in English.
    others=either(PEOPLE[1:]),
)


class Welcome:
    def __init__(self, world: Env, bot: TableBot, message: discord.Message) -> None:
        self._world, self._bot, self._message = world, bot, message

    async def say_in(self, locale: str) -> None:
        speaker = self._bot.voices.of_server(0, language_of(locale))
        if (text := speaker.language.say(WELCOME)) != self._message.content:
            with self._world.time_context():
                self._message = await self._message.edit(content=text)


def locale_for(accepted: str) -> str:
    """Discord's locale for the first language in an `Accept-Language` that the bot speaks."""
    spoken = [each.value for each in discord.Locale if language_of(each.value)]
    for choice in accepted.split(","):
        tag = choice.partition(";")[0].strip()
        language = tag.partition("-")[0].lower()
        if language == IN_ENGLISH:
            break
        if alike := [each for each in spoken if each.partition("-")[0] == language]:
            return tag if tag in alike else alike[0]
    return "en-US"
