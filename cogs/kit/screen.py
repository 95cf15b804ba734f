"""A message as a plain value, which can be compared before anything is sent."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from io import BytesIO
from typing import Any, TypeVar

import discord
from discord import ButtonStyle, ui
from discord import ComponentType as Kind

from bot.render import text_suits

T = TypeVar("T")

_BUTTONS_A_ROW = 5
FELT = 0x1F7A4D

Json = dict[str, Any]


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


def in_rows(buttons: Iterable[T], width: int = _BUTTONS_A_ROW) -> list[tuple[T, ...]]:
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
        return [_Upload(BytesIO(b.data), b.name) for b in self.blocks if isinstance(b, File)]

    def body(self) -> dict[str, Any]:
        """The arguments that send this as a new message."""
        files = self.files()
        return {"view": self.view(), "files": files} if files else {"view": self.view()}

    def view(self) -> ui.LayoutView:
        parts = [_component(block) for block in self.blocks]
        return _Finished([_of(Kind.container, accent_color=self.accent, components=parts)])


class _Upload(discord.File):
    def close(self) -> None:
        """discord.py leaves the buffer pointing at itself, which would keep a picture in memory."""
        super().close()
        vars(self.fp).pop("close", None)


class _Finished(ui.LayoutView):
    """A view of components that are already JSON.

    discord.py's own items take longer to build than a move takes to play, and leave cycles behind.
    """

    def __init__(self, components: list[Json]) -> None:
        super().__init__(timeout=None)
        self._components = components
        # discord.py keeps no stopped view. Taps are routed by their ids alone: see `taps`.
        self.stop()

    def to_components(self) -> list[Json]:
        return self._components

    def has_components_v2(self) -> bool:
        return any(each["type"] == Kind.container.value for each in self._components)


def buttons_alone(buttons: Row) -> ui.LayoutView:
    """Buttons for a message with plain content, which is what a phone's notification shows."""
    return _Finished([_component(buttons)])


def _of(kind: Kind, **fields: Any) -> Json:
    return {"type": kind.value, **fields}


def _component(block: Block) -> Json:
    match block:
        case str():
            return _of(Kind.text_display, content=text_suits(block))
        case Beside():
            text = _component(block.text)
            return _of(Kind.section, components=[text], accessory=_button(block.button))
        case tuple():
            return _of(Kind.action_row, components=[_button(each) for each in block])
        case Picture():
            item = {"media": _attached(block), "description": block.alt_text}
            return _of(Kind.media_gallery, items=[item])
        case File():
            return _of(Kind.file, file=_attached(block))
        case Select():
            return _of(Kind.action_row, components=[_select(block)])
        case ChannelSelect():
            return _of(Kind.action_row, components=[_channel_select(block)])


def _attached(file: File) -> Json:
    return {"url": f"attachment://{file.name}"}


def _button(button: Button) -> Json:
    return _of(
        Kind.button,
        label=text_suits(button.label),
        custom_id=button.id,
        style=button.style.value,
        disabled=not button.enabled,
    )


def _select(select: Select) -> Json:
    options = [
        discord.SelectOption(
            label=choice.label,
            value=choice.value,
            description=choice.description,
            default=choice.chosen,
        ).to_dict()
        for choice in select.choices
    ]
    return _of(
        Kind.select,
        custom_id=select.id,
        placeholder=select.placeholder,
        options=options,
        required=not select.many,
        min_values=0 if select.many else 1,
        max_values=len(options) if select.many else 1,
    )


def _channel_select(select: ChannelSelect) -> Json:
    kinds = discord.ChannelType
    return _of(
        Kind.channel_select,
        custom_id=select.id,
        placeholder=select.placeholder,
        channel_types=[kind.value for kind in (kinds.text, kinds.news, kinds.voice, kinds.forum)],
        default_values=[{"id": str(each), "type": "channel"} for each in select.chosen],
        required=False,
        min_values=0,
        max_values=25,
    )
