"""Turns a game's keypad into a panel's buttons, laid out so that a double tap does no harm."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.tables import Table
from cogs.core.messages import taps as table_taps
from cogs.core.messages.controls import Key, Keypad
from cogs.core.messages.panel_request import ButtonPosition
from cogs.core.messages.screen import Block, Button, Row


def _key_row(table: Table, keys: Sequence[Key], move_count: int, row: int) -> Row:
    buttons: list[Button] = []
    for column, key in enumerate(keys):
        tap: table_taps.Tap
        suffix = f"{row}.{column}"
        if key.move is not None:
            tap = table_taps.Move(table.id, move_count, str(key.move))
            if tap in [button.tap for button in buttons]:
                tap = tap.with_suffix(suffix)
        elif key.pick is not None:
            tap = table_taps.Pick(table.id, move_count, key.pick)
        else:
            tap = table_taps.MyCards(table.id, suffix=suffix)
        enabled = not isinstance(tap, table_taps.MyCards)
        buttons.append(Button(key.label, tap, key.style, enabled, key.face))
    return tuple(buttons)


def keypad_blocks(table: Table, keypad: Keypad, move_count: int) -> list[Block]:
    return [
        keys if isinstance(keys, str) else _key_row(table, keys, move_count, row)
        for row, keys in enumerate(keypad)
        if keys
    ]


def guard_against_double_tap(
    table: Table, blocks: list[Block], tapped: ButtonPosition | None, *, at_once: bool
) -> list[Block]:
    """If a costly button would appear where the last tap landed, put a disabled one there.

    `at_once` is whether these buttons are the answer to that tap. If so, any move counts as costly.
    By a later turn the thumb has lifted, and only a red button does.
    """
    rows = [(index, block) for index, block in enumerate(blocks) if isinstance(block, tuple)]
    if not tapped or not 0 < tapped.row <= len(rows):
        return blocks
    index, row = rows[-tapped.row]
    if not any(_is_costly(button, at_once) for button in _buttons_under(tapped, row)):
        return blocks
    spacer = Button("✓", table_taps.MyCards(table.id, suffix="spacer"), enabled=False)
    return [*blocks[: index + 1], (spacer,), *blocks[index + 1 :]]


def _buttons_under(tapped: ButtonPosition, row: Row) -> Row:
    """Return the buttons that may lie under the last tap. In a row that changed length, any may."""
    if len(row) == tapped.row_length or tapped.column == 0:
        return row[tapped.column : tapped.column + 1]
    return row


def _is_costly(button: Button, at_once: bool) -> bool:
    return isinstance(button.tap, table_taps.Move) and (
        at_once or button.style is ButtonStyle.danger
    )
