"""Golf's commands and buttons."""

from discord import ButtonStyle, app_commands
from discord.app_commands import Choice

from bot.games import Card
from bot.games.golf import Discard, Draw, Flip, GolfView, Knock, Ready, Replace, Source
from bot.games.words import laid_out, phrase
from cogs.game import GameCog, start_command
from cogs.kit.bot import Interaction, TableBot
from cogs.kit.cog import command
from cogs.pieces.screen import in_rows
from cogs.screens.controls import Controls, Key, Keypad

_CIRCLED = "①②③④⑤⑥⑦⑧⑨"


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

    @command(phrase("Four-card Golf: give everyone else one last turn"))
    async def knock(self, interaction: Interaction) -> None:
        await self.move(interaction, "knock")

    @command(phrase("Four-card Golf: stop looking at your cards"))
    async def ready(self, interaction: Interaction) -> None:
        await self.move(interaction, "ready")

    @flip.autocomplete("positions")
    async def _flips(self, interaction: Interaction, typed: str) -> list[Choice[str]]:
        return self.offer(
            interaction, typed, lambda m: _spaced(m.positions) if isinstance(m, Flip) else None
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


def _spaced(positions: tuple[int, ...] | list[int]) -> str:
    return " ".join(map(str, positions))


def _panel(view: GolfView, pick: str) -> Keypad:
    """The layout, in its shape, and beneath it the moves that are not about a position."""
    assert view.seat is not None
    picked = [int(position) for position in pick if position in "123456789"]
    layout = [
        _position_key(view, position, card, picked)
        for position, card in enumerate(view.layouts[view.seat], start=1)
    ]
    others, flips = [], []
    for move in view.legal_moves:
        match move:
            case Draw(Source.STOCK):
                others.append(Key(phrase("Draw"), move, style=ButtonStyle.primary))
            case Draw():
                others.append(
                    Key(
                        phrase("Take {card}", card=view.discards[-1]),
                        move,
                        style=ButtonStyle.primary,
                    )
                )
            case Knock():
                others.append(Key(phrase("Knock"), move, style=ButtonStyle.danger))
            case Ready():
                others.append(Key(phrase("Ready"), move, style=ButtonStyle.success))
            case Discard(None):
                others.append(
                    Key(phrase("Discard {card}", card=view.drawn), move, style=ButtonStyle.danger)
                )
            case Discard(position):
                flips.append(
                    Key(
                        phrase("Discard, flip {position}", position=position),
                        move,
                        style=ButtonStyle.danger,
                    )
                )
    return in_rows(layout, view.options.columns) + in_rows(others) + in_rows(flips, 2)


def _position_key(view: GolfView, position: int, card: Card | None, picked: list[int]) -> Key:
    # Every label has the same length, so that the columns line up.
    label = laid_out("{position} {card}", position=_CIRCLED[position - 1], card=card or "??")
    first = view.legal_moves[0] if view.legal_moves else None
    if Replace(position) in view.legal_moves:
        return Key(label, Replace(position), style=ButtonStyle.primary)
    if not isinstance(first, Flip):
        return Key(label)
    if view.options.cards == 8:
        # Either card flips its column. Naming the tapped one first keeps the two ids apart.
        opposite = (position + 3) % 8 + 1
        return Key(label, f"flip {position} {opposite}", style=ButtonStyle.primary)
    if position in picked:
        rest = [each for each in picked if each != position]
        return Key(f"{_CIRCLED[position - 1]} ✓✓", pick=_spaced(rest), style=ButtonStyle.success)
    chosen = _spaced(sorted([*picked, position]))
    if len(picked) + 1 < len(first.positions):
        return Key(label, pick=chosen, style=ButtonStyle.primary)
    return Key(label, f"flip {chosen}", style=ButtonStyle.primary)


def _public(view: GolfView) -> list[Key]:
    can_draw = not view.opening and view.drawn_from is None
    return [
        Key(phrase("Draw"), Draw(Source.STOCK) if can_draw else None),
        Key(phrase("Take {card}", card=view.discards[-1]), Draw(Source.DISCARD))
        if can_draw
        else Key(phrase("Take")),
    ]


CONTROLS = Controls(_panel, _public, shortcuts={phrase("Just 3 holes"): {"holes": 3}})


async def setup(bot: TableBot) -> None:
    await bot.add_cog(Golf(bot))
