"""The `start` command and the buttons of Tricks."""

from discord import ButtonStyle

from cogs.core.messages.controls import Controls, Key, Keypad
from cogs.core.messages.screen import in_rows
from cogs.lobby.start_command import GameCog, start_command


class Tricks(GameCog, group_name="tricks", group_description="Play Tricks"):
    start = start_command("tricks")


def _panel(view, pick: str) -> Keypad:
    keys = [Key(f"Lay {move.rank}", move, style=ButtonStyle.primary) for move in view.legal_moves]
    return in_rows(keys, 4)


CONTROLS = Controls(_panel, shortcuts={"Just 3 cards": {"cards": 3}})
