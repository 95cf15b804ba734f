"""Pieces that several screens share."""

from collections.abc import Sequence
from dataclasses import replace

from discord import ButtonStyle

from bot import render
from bot.games import View
from bot.tables import Ending, Presence, Table
from cogs.kit.screen import Button, Row
from cogs.kit.taps import tap_id
from cogs.screens.controls import Key

GREY, GOLD = 0x6D7580, 0xE3B341

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}

_NOTES = {Presence.AWAY: "away", Presence.GONE: "left"}
WHY_IT_ENDED = {
    Ending.PLAYED: "",
    Ending.ENDED: "It was ended early.",
    Ending.CLAIMED: "It was ended by the last person left.",
    Ending.DESERTED: "Everybody left.",
    Ending.IDLE: "It sat idle for too long.",
    Ending.GAVE_WAY: "It sat idle, and gave way to a new table.",
    Ending.REMOVED: "I lost access to its channel.",
    Ending.CORRUPT: "What was stored of it is damaged.",
}


def players(table: Table) -> tuple[render.Player, ...]:
    return tuple(
        render.Player(seat.name, not seat.is_person, _NOTES.get(seat.presence, ""))
        for seat in table.seats
    )


def public_view(table: Table) -> View:
    """What a spectator sees. Once the table is over it is nobody's turn, even if cards are left."""
    view: View = table.game.view(None)
    return view if table.is_open else render.stopped(view)


def nameless(table: Table) -> Table:
    """The table without any text of its users', for a server whose AutoMod blocks a name."""
    seats = tuple(
        replace(seat, name=f"Player {index + 1}") if seat.is_person else seat
        for index, seat in enumerate(table.seats)
    )
    return replace(table, seats=seats)


def button(
    table: Table,
    label: str,
    action: str,
    style: ButtonStyle = ButtonStyle.secondary,
    argument: object = "",
) -> Button:
    return Button(label, tap_id(action, table.id, table.moment, argument), style)


def key_row(table: Table, keys: Sequence[Key], moment: int, row: int = 0) -> Row:
    buttons = []
    for column, key in enumerate(keys):
        if key.move is not None:
            custom_id = tap_id("move", table.id, moment, key.move)
        elif key.pick is not None:
            custom_id = tap_id("pick", table.id, moment, key.pick)
        else:  # Ids must differ even where nothing can be tapped.
            custom_id = tap_id("cards", table.id, moment, f"{row}.{column}")
        enabled = key.move is not None or key.pick is not None
        buttons.append(Button(key.label, custom_id, key.style, enabled))
    return tuple(buttons)


def relative(time: float | None) -> str:
    """Discord shows this as "in 40 seconds", and counts it down without any edit of ours."""
    return f"<t:{int(time or 0)}:R>"
