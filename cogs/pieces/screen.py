"""A message as a plain value, which can be compared before anything is sent.

Its text is still words: `cogs.pieces.payload` says them in a voice, on the way to Discord.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TypeVar

from discord import ButtonStyle

from cogs.pieces.taps import Tap

T = TypeVar("T")

_BUTTONS_A_ROW = 5
FELT = 0x1F7A4D


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    tap: Tap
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
    tap: Tap
    placeholder: str
    choices: tuple[Choice, ...]
    many: bool = False
    """Whether any number may be chosen, none included."""


@dataclass(frozen=True, slots=True)
class ChannelSelect:
    tap: Tap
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
    def files(self) -> list[File]:
        return [block for block in self.blocks if isinstance(block, File)]


@dataclass(frozen=True, slots=True)
class Notice:
    """A message of plain content, which is what a phone's notification can show."""

    text: str
    buttons: Row = ()
    calls: tuple[int, ...] = ()
    """The people whom its mentions notify."""
