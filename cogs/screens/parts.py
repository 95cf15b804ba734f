"""Pieces that several screens share."""

from collections.abc import Sequence
from dataclasses import replace

from discord import ButtonStyle

from bot import render
from bot.games import GAMES, View
from bot.games.words import Words, either, joined, laid_out, phrase, term
from bot.tables import Pace, Presence, Table
from cogs.pieces import taps
from cogs.pieces.screen import Button, Row
from cogs.screens.controls import Key

GREY, GOLD = 0x6D7580, 0xE3B341

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}

HOW_TO_START = either(f"`/{name} start`" for name in GAMES)

LEVEL_NAMES = {"easy": term("easy"), "normal": term("normal"), "hard": term("hard")}
TURN_TIMES = {
    Pace.LIVE: term("1 min a turn"),
    Pace.RELAXED: term("5 min a turn"),
    Pace.SLOW: term("24 h a turn"),
}

_NOTES = {Presence.AWAY: term("away"), Presence.GONE: term("left")}


def title(text: str, level: int = 3) -> Words:
    return laid_out("{marks} {text}", marks="#" * level, text=text)


def small(text: str) -> Words:
    return laid_out("-# {text}", text=text)


def dotted(*parts: str | None) -> Words:
    """Separate facts on one line."""
    return joined(" · ", parts)


def relative(time: float | None) -> str:
    """Discord shows this as "in 40 seconds", and counts it down without any edit of ours."""
    return f"<t:{int(time or 0)}:R>"


def fair_deal(table: Table) -> Words:
    return phrase(
        "Fair deal: commitment {commitment}, salt {salt}",
        commitment=table.commitment,
        salt=table.salt,
    )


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
        replace(seat, name=term("Player {number}", number=index + 1)) if seat.is_person else seat
        for index, seat in enumerate(table.seats)
    )
    return replace(table, seats=seats)


def button(
    table: Table, label: str, kind: type[taps.TableTap], style: ButtonStyle = ButtonStyle.secondary
) -> Button:
    return Button(label, kind(table.id, table.moment), style)


def key_row(table: Table, keys: Sequence[Key], moment: int, row: int = 0) -> Row:
    buttons = []
    for column, key in enumerate(keys):
        tap: taps.Tap
        if key.move is not None:
            tap = taps.Move(table.id, moment, str(key.move))
        elif key.pick is not None:
            tap = taps.Pick(table.id, moment, key.pick)
        else:
            tap = taps.MyCards(table.id, moment, spot=f"{row}.{column}")
        buttons.append(Button(key.label, tap, key.style, not isinstance(tap, taps.MyCards)))
    return tuple(buttons)
