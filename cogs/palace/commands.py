"""Palace's `start` command, and its `CONTROLS`."""

from bot.games.words import phrase
from cogs.core.messages.controls import Controls
from cogs.lobby.start_command import GameCog, start_command
from cogs.palace.keypad import palace_keypad


class Palace(
    GameCog, group_name="palace", group_description=phrase("Play Palace: shed all your cards")
):
    start = start_command("palace")


CONTROLS = Controls(
    palace_keypad,
    pitch=phrase("Beat the pile or pick it up. Be first to run out of cards."),
    still_while_waiting=True,
)
