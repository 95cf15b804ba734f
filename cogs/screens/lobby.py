"""The lobby, and the host's private menus for it."""

from discord import ButtonStyle

from bot import render
from bot.computer import LEVELS
from bot.tables import Pace, Presence, Seat, Table, lobby
from cogs.kit import rules_editor
from cogs.kit.screen import Choice, Screen, Select
from cogs.kit.taps import tap_id
from cogs.screens.controls import controls_of
from cogs.screens.parts import button, relative

_SECONDS_A_TURN = {Pace.LIVE: 7, Pace.RELAXED: 30, Pace.SLOW: 2 * 3600}
_SECONDS_A_COMPUTER = 1.5


def lobby_screen(table: Table) -> Screen:
    seated = sum(seat.presence is Presence.PRESENT for seat in table.seats)
    shortcuts = [
        button(table, label, "shortcut", argument=label)
        for label, changes in controls_of(table.game_name).shortcuts.items()
        if not changes.items() <= table.options.as_dict().items()
    ]
    return Screen.of(
        f"## {table.kind.title}\n"
        f"{render.rules_summary(table.game_name, table.options)}\n"
        f"{rules_editor.PACES[table.pace]} · {_length(table)}",
        f"**Seats: {seated} of {table.kind.player_range[-1]}**\n"
        + "\n".join(_seat_line(table, seat) for seat in table.seats),
        (
            button(table, "Join", "join", ButtonStyle.primary),
            button(table, "Leave", "leave"),
            button(table, "Deal", "deal", ButtonStyle.success),
        ),
        (button(table, "Add computer", "computer"), *shortcuts),
        (button(table, "Change rules", "edit"), button(table, "How to play", "rules")),
        f"-# Closes {relative(table.deadline)} if nothing happens.\n"
        f"-# Fair deal: commitment {table.commitment}",
    )


def _seat_line(table: Table, seat: Seat) -> str:
    if not seat.is_person:
        return f"🤖 {render.plain(seat.name)} · {seat.level}"
    if seat.presence is Presence.AWAY:
        return f"⏳ <@{seat.user_id}> · rematch? Tap **Join**"
    host = seat is table.host
    return f"👑 {render.plain(seat.name)} · host" if host else f"🙂 {render.plain(seat.name)}"


def _length(table: Table) -> str:
    players = max(len(table.seats), table.kind.player_range[0])
    people = sum(seat.is_person for seat in table.seats)
    a_round = people * _SECONDS_A_TURN[table.pace] + (players - people) * _SECONDS_A_COMPUTER
    minutes = table.options.usual_turns(players) / players * a_round / 60
    if minutes > 48 * 60:
        return f"about {round(minutes / 60 / 24)} days"
    if minutes > 120:
        return f"about {round(minutes / 60)} hours"
    minutes = max(1, round(minutes)) if minutes < 10 else 5 * round(minutes / 5)
    return f"about {minutes} min"


def edit_screen(table: Table, user_id: int) -> Screen:
    def menu_id(part: str) -> str:
        return tap_id("set", table.id, 0, part)

    levels = tuple(
        Choice(f"Computers: {level}", level, chosen=level == table.level) for level in LEVELS
    )
    others = tuple(
        Choice(seat.name[:40].strip() or "Player", lobby.seat_key(seat))
        for seat in table.seats
        if seat.user_id != user_id
    )
    return Screen.of(
        f"### Rules of this table\n{render.rules_summary(table.game_name, table.options)}",
        *rules_editor.option_menus(table.options, menu_id),
        rules_editor.pace_menu(table.pace, menu_id("pace")),
        Select(menu_id("level"), "Computers' level", levels),
        Select(menu_id("remove"), "Remove a player", others) if others else None,
        (button(table, "Done", "cards"),),
    )
