"""The lobby, and the host's private menus for it."""

from collections.abc import Mapping

from discord import ButtonStyle

from bot import render
from bot.computer import LEVELS
from bot.games import Options
from bot.games.words import both, laid_out, phrase, plural
from bot.render.names import plain_names, unescaped_names
from bot.render.text import lines
from bot.tables import Pace, Seat, Standing, Table
from bot.tables.steps import invitations, lobby
from cogs.core.messages import taps as table_taps
from cogs.core.messages.controls import controls_of, shortcut_key
from cogs.core.messages.parts import (
    GREY,
    LEVEL_NAMES,
    TURN_TIMES,
    clock_time,
    dotted,
    players,
    small,
    title,
)
from cogs.core.messages.screen import Button, Choice, Screen, Select, TextWithButton
from cogs.learn import taps as learn_taps
from cogs.lobby import taps
from cogs.lobby.screens import rules_editor
from cogs.play.screens.series import series_line
from cogs.play.screens.stakes import stakes_line

PACE_MENU, LEVEL_MENU, REMOVE_MENU = "pace", "level", "remove"

_SECONDS_A_TURN = {
    Pace.FAST: 5,
    Pace.LIVE: 7,
    Pace.RELAXED: 30,
    Pace.HOURS: 3600,
    Pace.SLOW: 2 * 3600,
    Pace.DAYS: 6 * 3600,
}
_SECONDS_A_COMPUTER = 1.5
_DIGITS_SHOWN = 16
"""How much of the fair-deal commitment is shown. Details has all of it, after the deal."""


def lobby_screen(table: Table) -> Screen:
    controls = controls_of(table.game_name)
    seated = sum(not seat.is_held for seat in table.seats)
    fewest, most = table.kind.player_range[0], table.kind.player_range[-1]
    join = Button(phrase("Join"), taps.Join(table.id), ButtonStyle.primary, enabled=seated < most)
    deal = Button(
        phrase("Deal"), taps.Deal(table.id), ButtonStyle.success, enabled=seated >= fewest
    )
    add = Button(phrase("Add computer"), taps.AddComputer(table.id), enabled=seated < most)
    shortcuts = [
        Button(label, taps.Shortcut(table.id, key=shortcut_key(changes)))
        for label, changes in controls.shortcuts.items()
        if controls.shortcuts_while(table.options)
        and not changes.items() <= table.options.as_dict().items()
    ]
    return Screen.of(
        lines(
            title(table.kind.title, level=2),
            render.rules_summary(table.game_name, table.options),
            dotted(TURN_TIMES[table.pace], _expected_length(table)),
            series_line(table),
        ),
        TextWithButton(stakes_line(table), _friendly_switch(table)),
        lines(
            dotted(
                phrase("**Seats: {seated} of {most}**", seated=seated, most=most),
                phrase("🔒 closed to others") if table.terms.invited_only else None,
            ),
            *(
                _seat_line(table, seat, name)
                for seat, name in zip(table.seats, plain_names(players(table)), strict=True)
            ),
            small(phrase("It deals itself when all the invited have joined."))
            if invitations.deals_itself(table)
            else "",
        ),
        (join, Button(phrase("Leave"), taps.Leave(table.id)), deal),
        (add, *shortcuts),
        (
            Button(phrase("Change rules"), taps.ChangeRules(table.id)),
            Button(phrase("How to play"), learn_taps.HowToPlay(table.id)),
        ),
        lines(
            small(
                phrase(
                    "If idle, it closes at {time}.",
                    time=clock_time(*table.wait),
                )
            ),
            small(phrase("Fair deal: {commitment}…", commitment=table.commitment[:_DIGITS_SHOWN])),
        ),
    )


def _friendly_switch(table: Table) -> Button:
    if table.is_friendly:
        return Button(phrase("Make it rated"), taps.Friendly(table.id, switch="off"))
    return Button(phrase("Make it friendly"), taps.Friendly(table.id, switch="on"))


def _seat_line(table: Table, seat: Seat, name: str) -> str:
    if seat.level:
        return laid_out("🤖 {name} · {level}", name=name, level=LEVEL_NAMES[seat.level])
    if seat.standing is Standing.INVITED:
        return phrase("⏳ {name} · invited. Tap **Join**", name=f"<@{seat.user_id}>")
    if seat.standing is Standing.HELD:
        return phrase("⏳ {name} · rematch? Tap **Join**", name=f"<@{seat.user_id}>")
    if seat is table.host:
        return phrase("🎩 {name} · host", name=name)
    return laid_out("🙂 {name}", name=name)


def _expected_length(table: Table) -> str:
    players = max(len(table.seats), table.kind.player_range[0])
    people = sum(seat.is_person for seat in table.seats)
    pauses = players - people if people > 1 else 1  # For one person the computers move at once.
    a_round = people * _SECONDS_A_TURN[table.pace] + pauses * _SECONDS_A_COMPUTER
    minutes = table.options.usual_turns(players) / players * a_round / 60
    if minutes > 48 * 60:
        return plural("about {count} day", "about {count} days", round(minutes / 60 / 24))
    if minutes > 120:
        return plural("about {count} hour", "about {count} hours", round(minutes / 60))
    minutes = max(1, round(minutes)) if minutes < 10 else 5 * round(minutes / 5)
    return phrase("about {minutes} min", minutes=minutes)


def rules_menus_screen(table: Table, user_id: int, saved: Mapping[str, Options]) -> Screen:
    def tap_for(menu: str) -> table_taps.Tap:
        return taps.SetRule(table.id, menu=menu)

    levels = tuple(
        Choice(
            phrase("Computers: {level}", level=LEVEL_NAMES[each]), each, None, each == table.level
        )
        for each in LEVELS
    )
    done = Button(phrase("Done"), table_taps.MyCards(table.id))
    others = tuple(
        Choice(name, lobby.seat_key(seat))
        for seat, name in zip(table.seats, unescaped_names(players(table)), strict=True)
        if seat.user_id != user_id
    )
    return Screen.of(
        lines(
            title(phrase("Rules of this table")),
            render.rules_summary(table.game_name, table.options),
        ),
        *rules_editor.rules_controls(table.game_name, table.options, saved, tap_for, table.id),
        rules_editor.pace_menu(table.pace, tap_for(PACE_MENU)),
        Select(tap_for(LEVEL_MENU), phrase("Computers' level"), levels),
        Select(tap_for(REMOVE_MENU), phrase("Remove a player"), others) if others else None,
        (done, _who_may_join(table)) if table.is_seated(user_id) else (_who_may_join(table),),
    )


def _who_may_join(table: Table) -> Button:
    if table.terms.invited_only:
        return Button(phrase("Open to all"), taps.InvitedOnly(table.id, switch="off"))
    return Button(phrase("Close to others"), taps.InvitedOnly(table.id, switch="on"))


def deal_without_screen(table: Table) -> Screen:
    named = zip(table.seats, plain_names(players(table)), strict=True)
    held = [name for seat, name in named if seat in lobby.held_seats(table)]
    if not held:  # They joined while this question was open.
        deal = Button(phrase("Deal"), taps.Deal(table.id), ButtonStyle.success)
        return Screen.of(phrase("Nobody is missing any more."), (deal,), accent=GREY)
    return Screen.of(
        plural(
            "{names} hasn't joined yet. Deal without them?",
            "{names} haven't joined yet. Deal without them?",
            len(held),
            names=both(held),
        ),
        (
            Button(phrase("Wait for them"), table_taps.MyCards(table.id), ButtonStyle.primary),
            Button(phrase("Deal without them"), taps.DealWithout(table.id)),
        ),
        accent=GREY,
    )
