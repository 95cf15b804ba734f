"""A message as a plain value, which can be compared before anything is sent."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from io import BytesIO
from typing import Any

import discord
from discord import ButtonStyle, ui

from bot.render import text_suits

BUTTONS_A_ROW = 5
FELT = 0x1F7A4D


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    id: str
    style: ButtonStyle = ButtonStyle.secondary
    enabled: bool = True


@dataclass(frozen=True, slots=True)
class Beside:
    """A line of text with a button at its end."""

    text: str
    button: Button


@dataclass(frozen=True, slots=True)
class Choice:
    label: str
    value: str
    description: str | None = None
    chosen: bool = False


@dataclass(frozen=True, slots=True)
class Select:
    id: str
    placeholder: str
    choices: tuple[Choice, ...]
    many: bool = False
    """Whether any number may be chosen, none included."""


@dataclass(frozen=True, slots=True)
class ChannelSelect:
    id: str
    placeholder: str
    chosen: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class File:
    name: str
    data: bytes = field(repr=False)


@dataclass(frozen=True, slots=True)
class Picture(File):
    alt_text: str


Row = tuple[Button, ...]
Block = str | Row | Beside | Select | ChannelSelect | File
"""A string is a piece of markdown."""


def rows_of(buttons: Iterable[Button], width: int = BUTTONS_A_ROW) -> list[Row]:
    row = tuple(buttons)
    return [row[start : start + width] for start in range(0, len(row), width)]


@dataclass(frozen=True, slots=True)
class Screen:
    """A Components V2 message: at most 40 components, and 4,000 characters of text."""

    blocks: tuple[Block, ...]
    accent: int = FELT

    @classmethod
    def of(cls, *blocks: Block | None, accent: int = FELT) -> "Screen":
        """A screen of the blocks that are not empty."""
        return cls(tuple(filter(None, blocks)), accent)

    @property
    def has_files(self) -> bool:
        return any(isinstance(block, File) for block in self.blocks)

    def files(self) -> list[discord.File]:
        """New each time, since a file can be sent only once."""
        return [discord.File(BytesIO(b.data), b.name) for b in self.blocks if isinstance(b, File)]

    def body(self) -> dict[str, Any]:
        """The arguments that send this as a new message."""
        files = self.files()
        return {"view": self.view(), "files": files} if files else {"view": self.view()}

    def view(self) -> ui.LayoutView:
        view = ui.LayoutView(timeout=None)
        view.add_item(ui.Container(*map(_item, self.blocks), accent_colour=self.accent))
        # discord.py keeps no stopped view. Taps are routed by their ids alone: see `taps`.
        view.stop()
        return view


def buttons_alone(buttons: Sequence[Button]) -> ui.View:
    """Buttons for a message with plain content, which is what a phone's notification shows."""
    view = ui.View(timeout=None)
    for button in buttons:
        view.add_item(_button(button))
    view.stop()
    return view


def _item(block: Block) -> ui.Item[Any]:
    match block:
        case str():
            return ui.TextDisplay(text_suits(block))
        case Beside():
            return ui.Section(block.text, accessory=_button(block.button))
        case tuple():
            return ui.ActionRow(*map(_button, block))
        case Picture():
            picture = f"attachment://{block.name}"
            return ui.MediaGallery(discord.MediaGalleryItem(picture, description=block.alt_text))
        case File():
            return ui.File(f"attachment://{block.name}")
        case Select():
            return ui.ActionRow(_select(block))
        case ChannelSelect():
            return ui.ActionRow(_channel_select(block))


def _button(button: Button) -> ui.Button[Any]:
    return ui.Button(
        label=text_suits(button.label),
        custom_id=button.id,
        style=button.style,
        disabled=not button.enabled,
    )


def _select(select: Select) -> ui.Select[Any]:
    options = [
        discord.SelectOption(
            label=choice.label,
            value=choice.value,
            description=choice.description,
            default=choice.chosen,
        )
        for choice in select.choices
    ]
    return ui.Select(
        custom_id=select.id,
        placeholder=select.placeholder,
        options=options,
        min_values=0 if select.many else 1,
        max_values=len(options) if select.many else 1,
    )


def _channel_select(select: ChannelSelect) -> ui.ChannelSelect[Any]:
    kinds = discord.ChannelType
    channel = discord.SelectDefaultValueType.channel
    return ui.ChannelSelect(
        custom_id=select.id,
        placeholder=select.placeholder,
        channel_types=[kinds.text, kinds.news, kinds.voice, kinds.forum],
        default_values=[discord.SelectDefaultValue(id=i, type=channel) for i in select.chosen],
        min_values=0,
        max_values=25,
    )
