"""Golf's slash commands, and its `CONTROLS`."""

from discord import app_commands

from bot.games.golf import Discard, Draw, Flip, Replace
from bot.games.words import phrase
from cogs.core.bot import Interaction
from cogs.core.cog import command
from cogs.core.messages.controls import Controls
from cogs.golf.keypad import golf_keypad, spaced
from cogs.lobby.start_command import start_command
from cogs.play.game_cog import GameCog, suggest


class Golf(
    GameCog, group_name="golf", group_description=phrase("Play Golf: the lowest score wins")
):
    start = start_command("golf", first=("holes", "cards"))

    @command(phrase("Open the hole by turning up cards"))
    @app_commands.describe(positions=phrase("Such as 1 4"))
    @suggest("positions", Flip, lambda move: spaced(move.positions))
    async def flip(self, interaction: Interaction, positions: str) -> None:
        await self.move(interaction, "flip", positions)

    @command(phrase("Draw a card"))
    @app_commands.rename(source="from")
    @app_commands.describe(source=phrase("stock or discard"))
    @suggest("source", Draw, lambda move: move.source)
    async def draw(self, interaction: Interaction, source: str) -> None:
        await self.move(interaction, "draw", source)

    @command(phrase("Put the drawn card in your layout"))
    @app_commands.describe(position=phrase("The card that it replaces"))
    @suggest("position", Replace, lambda move: move.position)
    async def replace(self, interaction: Interaction, position: str) -> None:
        await self.move(interaction, "replace", position)

    @command(phrase("Throw the drawn card away"))
    @app_commands.describe(flip=phrase("The card to turn up, where the rules ask for one"))
    @suggest("flip", Discard, lambda move: move.flip)
    async def discard(self, interaction: Interaction, flip: str | None = None) -> None:
        await self.move(interaction, "discard", flip)

    @command(phrase("Where the rules allow it: give everyone else one last turn"))
    async def knock(self, interaction: Interaction) -> None:
        await self.move(interaction, "knock")

    @command(phrase("Four-card Golf: stop looking at your cards"))
    async def ready(self, interaction: Interaction) -> None:
        await self.move(interaction, "ready")


CONTROLS = Controls(
    golf_keypad,
    pitch=phrase("Swap your cards for lower ones. The lowest score wins."),
    quick_rules={"holes": 2},  # Each of the two players goes first once.
    shortcuts={phrase("Just 3 holes"): {"holes": 3}},
    still_while_waiting=True,
    shortcuts_while=lambda options: options.holes > 3,
)
