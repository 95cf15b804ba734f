"""Golf's `start` command, and its `CONTROLS`."""

from bot.games.words import phrase
from cogs.core.messages.controls import Controls
from cogs.golf.keypad import golf_keypad
from cogs.lobby.start_command import GameCog, start_command


class Golf(
    GameCog, group_name="golf", group_description=phrase("Play Golf: the lowest score wins")
):
    start = start_command("golf", first=("holes", "cards"))


CONTROLS = Controls(
    golf_keypad,
    pitch=phrase("Swap your cards for lower ones. The lowest score wins."),
    quick_rules={"holes": 2},  # Each of the two players goes first once.
    shortcuts={phrase("Just 3 holes"): {"holes": 3}},
    still_while_waiting=True,
    shortcuts_while=lambda options: options.holes > 3,
)
