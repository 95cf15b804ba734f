"""The question before a deal that would drop someone whose seat is held."""

from discord import ButtonStyle

from bot.games.words import both, phrase, plural
from bot.render.names import plain_names
from bot.tables import Table
from bot.tables.steps import lobby
from cogs.core.messages import taps as table_taps
from cogs.core.messages.parts import GREY, button, players
from cogs.core.messages.screen import Screen
from cogs.lobby import taps


def deal_without_screen(table: Table) -> Screen:
    named = zip(table.seats, plain_names(players(table)), strict=True)
    held = [name for seat, name in named if seat in lobby.held_seats(table)]
    if not held:  # They have joined, with this still open.
        deal = button(table, phrase("Deal"), taps.Deal, ButtonStyle.success)
        return Screen.of(phrase("Nobody is missing any more."), (deal,), accent=GREY)
    return Screen.of(
        plural(
            "{names} hasn't joined yet. Deal without them?",
            "{names} haven't joined yet. Deal without them?",
            len(held),
            names=both(held),
        ),
        (
            button(table, phrase("Wait for them"), table_taps.MyCards, ButtonStyle.primary),
            button(table, phrase("Deal without them"), taps.DealWithout),
        ),
        accent=GREY,
    )
