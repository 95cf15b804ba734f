"""Palace's commands and buttons."""

from contextlib import suppress
from itertools import groupby
from typing import Literal

from discord import ButtonStyle, app_commands
from discord.app_commands import Choice, Range

from bot.games import IllegalMove, Move, Rank
from bot.games.palace import Blind, Luck, PalaceOptions, PalaceView, PickUp, Play, Ready, Swap
from bot.games.spelling import read_rank, tidied
from cogs.game import GameCog, Level, PaceName, describe_start
from cogs.kit.bot import Interaction, TableBot
from cogs.kit.cog import command
from cogs.kit.screen import in_rows
from cogs.screens.controls import Controls, Key, Keypad

_FEW_PLAYS = 4
_MOST_PLAYS = 20
"""With more legal plays than this, the panel asks for the rank and then the count."""


class Palace(GameCog, group_name="palace", group_description="Play Palace: shed all your cards"):
    @command("Open a table of Palace in this channel")
    @app_commands.describe(preset="A set of house rules; other options change it further")
    @describe_start("palace")
    async def start(
        self,
        interaction: Interaction,
        computers: Range[int, 0, 9] = 0,
        preset: Literal["pub rules"] | None = None,
        level: Level | None = None,
        pace: PaceName | None = None,
        reverse_fives: bool | None = None,
        picker_leads: bool | None = None,
        free_pickup: bool | None = None,
        low_sevens: bool | None = None,
        skip_eights: bool | None = None,
        invisible_threes: bool | None = None,
    ) -> None:
        given = {
            "reverse_fives": reverse_fives,
            "picker_leads": picker_leads,
            "free_pickup": free_pickup,
            "low_sevens": low_sevens,
            "skip_eights": skip_eights,
            "invisible_threes": invisible_threes,
        }
        base = PalaceOptions.presets[preset] if preset else {}
        options = {
            name: base.get(name) if value is None else value for name, value in given.items()
        }
        await self.start_game(interaction, computers, level, pace, options)

    @command("Before play: exchange a hand card for a face-up card")
    @app_commands.describe(hand="The card from your hand", table="The face-up card that you take")
    async def swap(self, interaction: Interaction, hand: str, table: str) -> None:
        await self.move(interaction, "swap", f"{hand},", table)

    @command("Before play: finish swapping")
    async def ready(self, interaction: Interaction) -> None:
        await self.move(interaction, "ready")

    @command("Play one or more cards of one rank")
    @app_commands.describe(cards="Such as 7, 7 7 or K")
    async def play(self, interaction: Interaction, cards: str) -> None:
        await self.move(interaction, "play", cards)

    @command("Take the pile into your hand")
    @app_commands.describe(card="Once your hand is empty: the face-up card that goes with it")
    async def pickup(self, interaction: Interaction, card: str | None = None) -> None:
        await self.move(interaction, "pickup", card)

    @command("Turn over the top of the stock, and play it if it fits")
    async def luck(self, interaction: Interaction) -> None:
        await self.move(interaction, "luck")

    @command("Turn over a face-down card, and play it if it fits")
    @app_commands.describe(position="1, 2 or 3")
    async def blind(self, interaction: Interaction, position: str) -> None:
        await self.move(interaction, "blind", position)

    @swap.autocomplete("hand")
    async def _hand_cards(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        table = _rank_in(interaction.namespace.table)
        return self.offer(
            interaction,
            str(_rank_in(typed) or typed),
            lambda m: m.hand if isinstance(m, Swap) and table in (None, m.table) else None,
        )

    @swap.autocomplete("table")
    async def _table_cards(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        hand = _rank_in(interaction.namespace.hand)
        return self.offer(
            interaction,
            str(_rank_in(typed) or typed),
            lambda m: m.table if isinstance(m, Swap) and hand in (None, m.hand) else None,
        )

    @play.autocomplete("cards")
    async def _plays(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return self.offer(
            interaction,
            typed,
            lambda m: str(m).removeprefix("play ") if isinstance(m, Play) else None,
        )

    @pickup.autocomplete("card")
    async def _face_up(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return self.offer(interaction, typed, lambda m: m.card if isinstance(m, PickUp) else None)

    @blind.autocomplete("position")
    async def _face_down(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return self.offer(
            interaction, typed, lambda m: m.position if isinstance(m, Blind) else None
        )


def _rank_in(typed: str | None) -> Rank | None:
    with suppress(IllegalMove):
        return read_rank(tidied(typed or ""))
    return None


def _panel(view: PalaceView, pick: str) -> Keypad:
    swaps = [move for move in view.legal_moves if isinstance(move, Swap)]
    plays = [move for move in view.legal_moves if isinstance(move, Play)]
    others = [_key(move) for move in view.legal_moves if not isinstance(move, Swap | Play)]
    swap_rows = [
        [Key(f"{move.hand} for {move.table}", move) for move in row]
        for _, row in groupby(swaps, lambda move: move.hand)
    ]
    return [*swap_rows, *in_rows(_play_keys(plays, pick)), *in_rows(others)]


def _play_keys(plays: list[Play], pick: str) -> list[Key]:
    if len(plays) <= _MOST_PLAYS:
        return [_key(move, "Play " if len(plays) <= _FEW_PLAYS else "") for move in plays]
    if counts := [move for move in plays if str(move.rank) == pick]:
        return [*map(_key, counts), Key("Back", pick="")]
    most = {move.rank: move for move in plays}
    return [
        _key(move)
        if move.count == 1
        else Key(f"{rank} …", pick=str(rank), style=ButtonStyle.primary)
        for rank, move in most.items()
    ]


def _key(move: Move, verb: str = "") -> Key:
    match move:
        case Play(rank, count):
            label = f"{verb}{rank} ×{count}" if count > 1 else f"{verb}{rank}"
            return Key(label, move, style=ButtonStyle.primary)
        case Blind(position):
            return Key(f"Turn over {position}", move, style=ButtonStyle.primary)
        case PickUp(card):
            label = f"Pick up with {card}" if card else "Pick up the pile"
            return Key(label, move, style=ButtonStyle.danger)
        case Luck():
            return Key("Try my luck", move)
        case Ready():
            return Key("Ready", move, style=ButtonStyle.success)
    raise ValueError(f"No button is made for {move}.")


CONTROLS = Controls(_panel, shortcuts={"Pub rules": PalaceOptions.presets["pub rules"]})


async def setup(bot: TableBot) -> None:
    await bot.add_cog(Palace(bot))
