"""The commands and buttons of Tricks."""

from discord import ButtonStyle, app_commands

from bot.games import Move
from cogs.core.bot import Interaction
from cogs.core.cog import command
from cogs.core.messages.controls import Controls, Key, Keypad
from cogs.core.messages.screen import in_rows
from cogs.lobby.start_command import start_command
from cogs.play.game_cog import GameCog, suggest


class Tricks(GameCog, group_name="tricks", group_description="Play Tricks"):
    start = start_command("tricks")

    @command("Play a card")
    @app_commands.describe(card="Its rank")
    @suggest("card", Move, lambda move: move.rank)
    async def play(self, interaction: Interaction, card: str) -> None:
        await self.move(interaction, "play", card)


def _panel(view, pick: str) -> Keypad:
    keys = [Key(f"Lay {move.rank}", move, style=ButtonStyle.primary) for move in view.legal_moves]
    return in_rows(keys, 4)


CONTROLS = Controls(_panel, shortcuts={"Just 3 cards": {"cards": 3}})
