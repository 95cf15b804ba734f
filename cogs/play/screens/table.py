"""The table message, at whatever stage the table is, and the ping for a turn."""

from discord import ButtonStyle

from bot.durations import HOUR, MINUTE
from bot.games.words import Words, joined, phrase, terms
from bot.tables import Status, Table
from cogs.core.messages import taps as table_taps
from cogs.core.messages.screen import Button, Notice, Screen
from cogs.lobby.screens.lobby import lobby_screen
from cogs.play.screens.game import game_screen, gone_private_screen
from cogs.play.screens.result import closed_screen, result_screen


def table_screen(table: Table, *, pictured: bool = True) -> Screen:
    match table.status:
        case Status.LOBBY:
            return lobby_screen(table)
        case Status.PLAYING if table.is_private:
            return gone_private_screen(table)
        case Status.PLAYING:
            return game_screen(table, pictured=pictured)
        case Status.FINISHED:
            return result_screen(table, pictured=pictured)
        case Status.CLOSED:
            return closed_screen(table)


def ping_notice(table: Table, user_ids: tuple[int, ...], now: float) -> Notice:
    """The time left is in words: a timestamp freezes on phones, and shows raw in a notification."""
    people = joined(" ", (f"<@{user_id}>" for user_id in user_ids))
    time = _time_left(table.wait.deadline - now)
    if table.recalled:
        text = phrase(
            "{people} your paused game is going on. You have {time} to come back.",
            people=people,
            time=time,
        )
    elif table.pace.is_slow and table.wait.deadline - now < table.wait.length / 2:
        text = phrase(
            "{people} it's still your turn. In {time} the computer makes it for you.",
            people=people,
            time=time,
        )
    else:
        text = phrase("{people} it's your turn. You have {time} left.", people=people, time=time)
    tap = table_taps.MyCards(table.id, pinged_at=table.move_count)
    cards = Button(phrase("My cards"), tap, ButtonStyle.primary)
    return Notice(text, (cards,), calls=user_ids)


def _time_left(seconds: float) -> Words:
    """Round down to a whole unit, after rounding off the instant that the ping itself took."""
    seconds = max(1, round(seconds))
    if seconds >= 2 * HOUR:
        return terms("{count} hour", "{count} hours", int(seconds // HOUR))
    if seconds >= 2 * MINUTE:
        return terms("{count} minute", "{count} minutes", int(seconds // MINUTE))
    return terms("{count} second", "{count} seconds", seconds)
