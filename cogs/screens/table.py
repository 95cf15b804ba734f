"""What a table shows in public, at whatever stage it is."""

from discord import ButtonStyle

from bot.games.words import joined, phrase
from bot.tables import Status, Table
from cogs.pieces import taps
from cogs.pieces.screen import Notice, Screen
from cogs.screens.controls import Controls
from cogs.screens.game import game_screen
from cogs.screens.lobby import lobby_screen
from cogs.screens.parts import button, relative
from cogs.screens.result import closed_screen, result_screen


def table_screen(table: Table, controls: Controls, *, pictured: bool = True) -> Screen:
    match table.status:
        case Status.LOBBY:
            return lobby_screen(table, controls)
        case Status.PLAYING:
            return game_screen(table, controls, pictured=pictured)
        case Status.FINISHED:
            return result_screen(table, pictured=pictured)
        case Status.CLOSED:
            return closed_screen(table)


def ping_notice(table: Table, user_ids: tuple[int, ...]) -> Notice:
    text = phrase(
        "{people} it's your turn. Time is up {when}.",
        people=joined(" ", (f"<@{user_id}>" for user_id in user_ids)),
        when=relative(table.deadline),
    )
    cards = button(table, phrase("My cards"), taps.MyCards, ButtonStyle.primary)
    return Notice(text, (cards,), calls=user_ids)
