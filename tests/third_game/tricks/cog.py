"""The commands and buttons of Tricks."""

from discord import ButtonStyle, app_commands
from discord.app_commands import Choice, Range

from cogs.core.bot import Interaction
from cogs.core.cog import command
from cogs.core.messages.controls import Controls, Key, Keypad
from cogs.core.messages.screen import in_rows
from cogs.lobby.start_command import Level, PaceName, describe_start
from cogs.play.game_cog import GameCog


class Tricks(GameCog, group_name="tricks", group_description="Play Tricks"):
    @command("Open a table of Tricks in this channel")
    @describe_start("tricks")
    async def start(
        self,
        interaction: Interaction,
        computers: Range[int, 0, 3] = 0,
        cards: Range[int, 2, 7] | None = None,
        level: Level | None = None,
        pace: PaceName | None = None,
    ) -> None:
        await self.start_game(interaction, computers, level, pace, {"cards": cards})

    @command("Play a card")
    @app_commands.describe(card="Its rank")
    async def play(self, interaction: Interaction, card: str) -> None:
        await self.move(interaction, "play", card)

    @play.autocomplete("card")
    async def _cards(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return self.offer(interaction, typed, lambda move: move.rank)


def _panel(view, pick: str) -> Keypad:
    keys = [Key(f"Lay {move.rank}", move, style=ButtonStyle.primary) for move in view.legal_moves]
    return in_rows(keys, 4)


def _public(view) -> list[Key]:
    return [Key("Lay an ace", "play A")]


CONTROLS = Controls(_panel, _public, shortcuts={"Just 3 cards": {"cards": 3}})
