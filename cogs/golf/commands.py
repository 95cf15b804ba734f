"""Golf's commands and buttons."""

from discord import app_commands
from discord.app_commands import Choice

from bot.games.golf import Discard, Draw, Flip, Replace
from bot.games.words import phrase
from cogs.core.bot import Interaction
from cogs.core.cog import command
from cogs.core.messages.controls import Controls
from cogs.golf.keypad import golf_keypad, spaced
from cogs.lobby.start_command import start_command
from cogs.play.game_cog import GameCog


class Golf(
    GameCog, group_name="golf", group_description=phrase("Play Golf: the lowest score wins")
):
    start = start_command("golf", first=("holes", "cards"))

    @command(phrase("Open the hole by turning up cards"))
    @app_commands.describe(positions=phrase("Such as 1 4"))
    async def flip(self, interaction: Interaction, positions: str) -> None:
        await self.move(interaction, "flip", positions)

    @command(phrase("Draw a card"))
    @app_commands.rename(source="from")
    @app_commands.describe(source=phrase("stock or discard"))
    async def draw(self, interaction: Interaction, source: str) -> None:
        await self.move(interaction, "draw", source)

    @command(phrase("Put the drawn card in your layout"))
    @app_commands.describe(position=phrase("The card that it replaces"))
    async def replace(self, interaction: Interaction, position: str) -> None:
        await self.move(interaction, "replace", position)

    @command(phrase("Throw the drawn card away"))
    @app_commands.describe(flip=phrase("The card to turn up, where the rules ask for one"))
    async def discard(self, interaction: Interaction, flip: str | None = None) -> None:
        await self.move(interaction, "discard", flip)

    @command(phrase("Where the rules allow it: give everyone else one last turn"))
    async def knock(self, interaction: Interaction) -> None:
        await self.move(interaction, "knock")

    @command(phrase("Four-card Golf: stop looking at your cards"))
    async def ready(self, interaction: Interaction) -> None:
        await self.move(interaction, "ready")

    @flip.autocomplete("positions")
    async def _flips(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return self.offer(
            interaction, typed, lambda m: spaced(m.positions) if isinstance(m, Flip) else None
        )

    @draw.autocomplete("source")
    async def _sources(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return self.offer(interaction, typed, lambda m: m.source if isinstance(m, Draw) else None)

    @replace.autocomplete("position")
    async def _positions(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return self.offer(
            interaction, typed, lambda m: m.position if isinstance(m, Replace) else None
        )

    @discard.autocomplete("flip")
    async def _face_down(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return self.offer(interaction, typed, lambda m: m.flip if isinstance(m, Discard) else None)


CONTROLS = Controls(
    golf_keypad,
    shortcuts={phrase("Just 3 holes"): {"holes": 3}},
    still_while_waiting=True,
    shortcuts_while=lambda options: options.holes > 3,
)
