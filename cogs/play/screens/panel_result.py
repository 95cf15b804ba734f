"""A player's panel once the game is over."""

from bot import render
from bot.games.words import ordinal, phrase, sentences
from bot.render.text import lines, signed
from bot.tables import Status, Table
from bot.tables.steps import placing
from cogs.core.messages.parts import GREY, players
from cogs.core.messages.screen import Screen
from cogs.play.screens.result import after_the_game


def closing_screen(table: Table, index: int) -> Screen:
    if table.status is Status.CLOSED:
        return Screen.of(phrase("This table is closed."), accent=GREY)
    last_moves = render.news(render.stopped(table.game.view(index)), players(table))
    text = lines(last_moves, sentences(_place(table, index), _total(table, index)))
    return Screen.of(text, after_the_game(table) or None, accent=GREY)


def _place(table: Table, index: int) -> str:
    if placing.forfeits(table, index):
        return phrase("The game is over. You didn't finish it, so you are placed last.")
    place = placing.places(table)[index]
    if place == 1 and placing.is_draw(table):
        return phrase("🤝 **It's a draw.**")
    if placing.only_against_leavers(table):
        return phrase("The game ended early, and counts only against those who left.")
    if place == 1:
        return phrase("🏆 **You won!**")
    return phrase(
        "You came **{place}** of {players}.", place=ordinal(place), players=len(table.seats)
    )


def _total(table: Table, index: int) -> str:
    if not table.game.rounds:
        return ""
    total = placing.totals(table)[index]
    return phrase("Your total is **{total}**.", total=signed(total))
