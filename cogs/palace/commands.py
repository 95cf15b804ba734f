"""Palace's slash commands, and its `CONTROLS`."""

from contextlib import suppress

from discord import app_commands
from discord.app_commands import Choice

from bot.games import IllegalMove, Rank
from bot.games.palace import Blind, PickUp, Play, Swap
from bot.games.spelling import normalised, read_rank
from bot.games.words import phrase
from cogs.core.bot import Interaction
from cogs.core.cog import command
from cogs.core.messages.controls import Controls
from cogs.lobby.start_command import start_command
from cogs.palace.keypad import palace_keypad
from cogs.play.game_cog import GameCog, suggest


class Palace(
    GameCog, group_name="palace", group_description=phrase("Play Palace: shed all your cards")
):
    start = start_command("palace")

    @command(phrase("Before play: exchange a hand card for a face-up card"))
    @app_commands.describe(
        hand=phrase("The card from your hand"), table=phrase("The face-up card that you take")
    )
    async def swap(self, interaction: Interaction, hand: str, table: str) -> None:
        await self.move(interaction, "swap", f"{hand},", table)

    @command(phrase("Before play: finish swapping"))
    async def ready(self, interaction: Interaction) -> None:
        await self.move(interaction, "ready")

    @command(phrase("Play one or more cards of one rank"))
    @app_commands.describe(cards=phrase("Such as 7, 7 7 or K"))
    @suggest("cards", Play, lambda move: str(move).removeprefix("play "))
    async def play(self, interaction: Interaction, cards: str) -> None:
        await self.move(interaction, "play", cards)

    @command(phrase("Take the pile into your hand"))
    @app_commands.describe(
        card=phrase("Once your hand is empty: the face-up card that goes with it")
    )
    @suggest("card", PickUp, lambda move: move.card)
    async def pickup(self, interaction: Interaction, card: str | None = None) -> None:
        await self.move(interaction, "pickup", card)

    @command(phrase("Turn over the top of the stock, and play it if it fits"))
    async def luck(self, interaction: Interaction) -> None:
        await self.move(interaction, "luck")

    @command(phrase("Turn over a face-down card, and play it if it fits"))
    @app_commands.describe(position=phrase("1, 2 or 3"))
    @suggest("position", Blind, lambda move: move.position)
    async def blind(self, interaction: Interaction, position: str) -> None:
        await self.move(interaction, "blind", position)

    @swap.autocomplete("hand")
    async def _hand_cards(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        table = self._rank_in(interaction, interaction.namespace.table)
        return self.offer(
            interaction,
            self._as_notation(interaction, typed),
            lambda m: m.hand if isinstance(m, Swap) and table in (None, m.table) else None,
        )

    @swap.autocomplete("table")
    async def _table_cards(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        hand = self._rank_in(interaction, interaction.namespace.hand)
        return self.offer(
            interaction,
            self._as_notation(interaction, typed),
            lambda m: m.table if isinstance(m, Swap) and hand in (None, m.hand) else None,
        )

    def _rank_in(self, interaction: Interaction, typed: str | None) -> Rank | None:
        with suppress(IllegalMove):
            return read_rank(normalised(typed or ""), self.vocabulary(interaction))
        return None

    def _as_notation(self, interaction: Interaction, typed: str) -> str:
        return str(self._rank_in(interaction, typed) or typed)


CONTROLS = Controls(
    palace_keypad,
    pitch=phrase("Beat the pile or pick it up. Be first to run out of cards."),
    still_while_waiting=True,
)
