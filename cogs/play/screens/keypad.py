"""From a game's keys to a panel's buttons, laid out so that a second tap does no harm."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.tables import Table
from cogs.core.messages import taps as table_taps
from cogs.core.messages.controls import Key, Keypad
from cogs.core.messages.panel_request import ButtonPosition
from cogs.core.messages.screen import Block, Button, Row


def _key_row(table: Table, keys: Sequence[Key], moment: int, row: int) -> Row:
    buttons: list[Button] = []
    for column, key in enumerate(keys):
        tap: table_taps.Tap
        spot = f"{row}.{column}"
        if key.move is not None:
            tap = table_taps.Move(table.id, moment, str(key.move))
            if tap in [button.tap for button in buttons]:
                tap = tap.again(spot)
        elif key.pick is not None:
            tap = table_taps.Pick(table.id, moment, key.pick)
        else:
            tap = table_taps.MyCards(table.id, spot=spot)
        enabled = not isinstance(tap, table_taps.MyCards)
        buttons.append(Button(key.label, tap, key.style, enabled, key.face))
    return tuple(buttons)


def keypad_blocks(table: Table, keypad: Keypad, moment: int) -> list[Block]:
    return [
        keys if isinstance(keys, str) else _key_row(table, keys, moment, row)
        for row, keys in enumerate(keypad)
        if keys
    ]


def clear_of_the_thumb(
    table: Table, blocks: list[Block], tapped: ButtonPosition | None, *, at_once: bool
) -> list[Block]:
    """Where the last tap would now cost something, a key that is off lifts the keys above it.

    `at_once` is whether these buttons are the answer to that tap. If so, no move may lie under
    the thumb. By a later turn the thumb has lifted, and only a red button is kept away.
    """
    rows = [(index, block) for index, block in enumerate(blocks) if isinstance(block, tuple)]
    if not tapped or not 0 < tapped.row <= len(rows):
        return blocks
    index, row = rows[-tapped.row]
    if not any(_costs(button, at_once) for button in _under(tapped, row)):
        return blocks
    spacer = Button("✓", table_taps.MyCards(table.id, spot="spacer"), enabled=False)
    return [*blocks[: index + 1], (spacer,), *blocks[index + 1 :]]


def _under(tapped: ButtonPosition, row: Row) -> Row:
    """Buttons are as wide as their labels, so only a row that keeps its shape has fixed places."""
    if len(row) == tapped.row_length or tapped.column == 0:
        return row[tapped.column : tapped.column + 1]
    return row


def _costs(button: Button, at_once: bool) -> bool:
    return isinstance(button.tap, table_taps.Move) and (
        at_once or button.style is ButtonStyle.danger
    )
