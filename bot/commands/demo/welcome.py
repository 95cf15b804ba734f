"""The demo's people, and the message that greets them."""

from bot.games import GAMES
from bot.games.words import either, phrase

PEOPLE = ("Ann", "Bo", "Cy")

WELCOME = phrase(
    "## Welcome to the Tableside demo\n"
    "This is the real bot in an imitation of Discord. You are {name}.\n"
    "1. Type {start} in the box below, and tap the arrow at its right.\n"
    "2. Tap **Add computer**, then **Deal**.\n"
    "3. Your cards and moves come in a message that only you can see.\n\n"
    "To play people against each other, switch **{menu}** to {others}, "
    "here or in a second tab, and tap **Join**. A second table opens in a thread. "
    "`/help` lists the commands.\n"
    "-# Games played here are not kept: they end when the demo stops.",
    name=PEOPLE[0],
    start=either(f"`/{name} start`" for name in GAMES),
    menu="Viewing as",  # The page around the chat is simcord's, and is in English.
    others=either(PEOPLE[1:]),
)
