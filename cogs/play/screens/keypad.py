"""Turns a game's keypad into a panel's buttons, laid out so that a double tap does no harm."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from discord import ButtonStyle

from cogs.core.messages import taps as table_taps
from cogs.core.messages.controls import FOOTER, Key, Keypad
from cogs.core.messages.panel_request import ButtonPosition
from cogs.core.messages.screen import Block, Button, Row
from cogs.core.messages.taps import Tap


class KeyTaps(Protocol):
    """The taps that a keypad's buttons send. A `suffix` tells apart ids that would be equal."""

    def move(self, notation: str, suffix: str = "") -> Tap: ...
    def pick(self, picked: str) -> Tap: ...
    def disabled(self, suffix: str) -> Tap: ...


class TableKeyTaps(NamedTuple):
    """The taps of one decision at a table."""

    table_id: int
    move_count: int

    def move(self, notation: str, suffix: str = "") -> Tap:
        tap = table_taps.Move(self.table_id, self.move_count, notation)
        return tap.with_suffix(suffix) if suffix else tap

    def pick(self, picked: str) -> Tap:
        return table_taps.Pick(self.table_id, self.move_count, picked)

    def disabled(self, suffix: str) -> Tap:
        return table_taps.MyCards(self.table_id, suffix=suffix)


def keypad_blocks(
    keypad: Keypad, footer: Row, taps: KeyTaps, tapped: ButtonPosition | None, *, at_once: bool
) -> list[Block]:
    """Make the buttons. If a costly one would lie where the last tap landed, the footer goes there.

    `footer` is the panel's own row, in which nothing makes a move. `at_once` is whether these
    buttons are the answer to that tap. If so, any move counts as costly. By a later turn the thumb
    has lifted, and only a red button does.
    """
    parts = [part for part in keypad if part or part is FOOTER]
    if FOOTER not in parts:
        parts.append(FOOTER)
    footers = [footer]
    if tapped and any(_is_costly(key, at_once) for key in _keys_under(tapped, parts)):
        parts.remove(FOOTER)
        if tapped.row == 1 and len(parts) > 1 and len(footer) > 1:
            # As the two lowest rows, so that the footer does not come between the cards.
            parts, footers = [*parts, FOOTER, FOOTER], [footer[:1], footer[1:]]
        else:
            parts.insert(_place_above(parts, tapped.row), FOOTER)
    return [
        footers.pop(0)
        if part is None
        else part
        if isinstance(part, str)
        else _key_row(part, taps, row)
        for row, part in enumerate(parts)
    ]


def _place_above(keypad: Keypad, rows: int) -> int:
    """Return the index that has this many rows of keys after it."""
    starts = [index for index, part in enumerate(keypad) if not isinstance(part, str)]
    return starts[-rows] if rows else len(keypad)


def _key_row(keys: Sequence[Key], taps: KeyTaps, row: int) -> Row:
    buttons: list[Button] = []
    for column, key in enumerate(keys):
        suffix = f"{row}.{column}"
        if key.move is not None:
            tap = taps.move(str(key.move))
            if tap in [button.tap for button in buttons]:
                tap = taps.move(str(key.move), suffix)
        elif key.pick is not None:
            tap = taps.pick(key.pick)
        else:
            tap = taps.disabled(suffix)
        enabled = key.move is not None or key.pick is not None
        buttons.append(Button(key.label, tap, key.style, enabled, key.face))
    return tuple(buttons)


def _keys_under(tapped: ButtonPosition, keypad: Keypad) -> Sequence[Key]:
    """Return the keys that may lie under the last tap. In a row that changed length, any may."""
    rows = [part or () for part in reversed(keypad) if not isinstance(part, str)]
    keys = rows[tapped.row] if tapped.row < len(rows) else ()
    if len(keys) == tapped.row_length or tapped.column == 0:
        return keys[tapped.column : tapped.column + 1]
    return keys


def _is_costly(key: Key, at_once: bool) -> bool:
    return key.move is not None and (at_once or key.style is ButtonStyle.danger)
