"""A player's private panel: their cards as text, and their moves as buttons."""

from bot import render
from bot.render.text import ordinal
from bot.tables import Presence, Status, Table, ending
from cogs.kit.screen import FELT, Button, Screen
from cogs.kit.taps import tap_id
from cogs.screens.controls import controls_of
from cogs.screens.parts import GOLD, GREY, key_row, players, relative


def panel_screen(table: Table, user_id: int, pick: str = "") -> Screen:
    index = table.find_seat(user_id)
    if index is None or not table.seats[index].occupied:
        return Screen.of("You are no longer at this table.", accent=GREY)
    if not table.is_open:
        return Screen.of(_farewell(table, index), accent=GREY)
    # These buttons carry no moment, so that they alone never make a panel worth sending again.
    rules = Button("How to play", tap_id("rules", table.id))
    refresh = Button("Refresh", tap_id("cards", table.id))
    if table.status is Status.LOBBY:
        text = "You're seated. Your cards will appear here when the host deals."
        return Screen.of(text, (refresh, rules), accent=GREY)
    if table.seats[index].presence is Presence.AWAY:
        return Screen.of(_away(table), (Button("I'm back", refresh.id),), accent=GREY)

    view = table.game.view(index)
    my_turn = index in view.to_act
    text = render.panel_text(view, players(table))
    first = index not in table.have_played
    if first:
        text = f"💡 {render.tip(view)}\n\n{text}"
    if my_turn and not table.solo:
        text += f"\n-# Time is up {relative(table.deadline)}."
    keypad = controls_of(table.game_name).panel(view, pick)
    moment = table.fresh_from[index]
    return Screen.of(
        text,
        *(key_row(table, keys, moment, row) for row, keys in enumerate(keypad)),
        (() if my_turn else (refresh,)) + ((rules,) if first else ()),
        accent=GOLD if my_turn else FELT,
    )


def _away(table: Table) -> str:
    if table.paused:
        return "The game is paused, and waiting for you."
    return "You missed three turns, so the computer is playing for you until you're back."


def _farewell(table: Table, index: int) -> str:
    if table.status is Status.CLOSED:
        return "This table is closed."
    if ending.forfeits(table, index):
        return "The game is over. You didn't finish it, so you are placed last."
    place = ending.places(table)[index]
    outcome = "🏆 **You won!**" if place == 1 else f"You came **{ordinal(place)}**."
    return f"{outcome} For another game, tap **Rematch** on the result."
