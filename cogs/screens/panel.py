"""A player's private panel: their cards as text, and their moves as buttons."""

from bot import render
from bot.games.words import laid_out, ordinal, phrase, sentences
from bot.render.text import lines, paragraphs
from bot.tables import Presence, Status, Table, ending
from cogs.pieces import taps
from cogs.pieces.screen import FELT, Button, Screen
from cogs.screens.controls import Controls
from cogs.screens.parts import GOLD, GREY, key_row, players, relative, small


def panel_screen(table: Table, controls: Controls, user_id: int, pick: str = "") -> Screen:
    index = table.find_seat(user_id)
    if index is None or not table.seats[index].occupied:
        return Screen.of(phrase("You are no longer at this table."), accent=GREY)
    if not table.is_open:
        return Screen.of(_farewell(table, index), accent=GREY)
    # These buttons carry no moment, so that they alone never make a panel worth sending again.
    rules = Button(phrase("How to play"), taps.HowToPlay(table.id))
    refresh = Button(phrase("Refresh"), taps.MyCards(table.id))
    if table.status is Status.LOBBY:
        seated = phrase("You're seated. Your cards will appear here when the host deals.")
        return Screen.of(seated, (refresh, rules), accent=GREY)
    if table.seats[index].presence is Presence.AWAY:
        return Screen.of(_away(table), (Button(phrase("I'm back"), refresh.tap),), accent=GREY)

    view = table.game.view(index)
    my_turn = index in view.to_act
    text = render.panel_text(view, players(table))
    first = index not in table.have_played
    if first:
        text = paragraphs(laid_out("💡 {tip}", tip=render.tip(view)), text)
    if my_turn and not table.solo:
        text = lines(text, small(phrase("Time is up {when}.", when=relative(table.deadline))))
    keypad = controls.panel(view, pick)
    moment = table.fresh_from[index]
    return Screen.of(
        text,
        *(key_row(table, keys, moment, row) for row, keys in enumerate(keypad)),
        (() if my_turn else (refresh,)) + ((rules,) if first else ()),
        accent=GOLD if my_turn else FELT,
    )


def _away(table: Table) -> str:
    if table.paused:
        return phrase("The game is paused, and waiting for you.")
    return phrase("You missed three turns, so the computer is playing for you until you're back.")


def _farewell(table: Table, index: int) -> str:
    if table.status is Status.CLOSED:
        return phrase("This table is closed.")
    if ending.forfeits(table, index):
        return phrase("The game is over. You didn't finish it, so you are placed last.")
    place = ending.places(table)[index]
    return sentences(
        phrase("🏆 **You won!**")
        if place == 1
        else phrase("You came **{place}**.", place=ordinal(place)),
        phrase("For another game, tap **Rematch** on the result."),
    )
