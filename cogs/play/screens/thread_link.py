"""The thread link: a short message in a channel that leads to a table's thread."""

from dataclasses import replace

from bot.games.words import both, joined, laid_out, phrase, plural, term
from bot.render.names import bold_names, plain_names, unescaped_names
from bot.render.text import lines
from bot.tables import Ending, Status, Table
from bot.tables.steps import lobby, placing
from cogs.core.messages.parts import GOLD, GREY, TURN_TIMES, dotted, players
from cogs.core.messages.screen import FELT, Button, Screen
from cogs.home import taps as home_taps

_ACCENTS = {Status.FINISHED: GOLD, Status.CLOSED: GREY}


def thread_link_screen(table: Table) -> Screen:
    """Moves do not change it. Until the thread exists it has a button, for a restart to find."""
    opening = Button(phrase("Opening a thread…"), home_taps.GoToTable(table.id))
    return Screen.of(
        lines(_headline(table), _seats(table), _winner(table), _link(table)),
        (replace(opening, enabled=False),) if table.awaits_thread and table.is_open else None,
        accent=_ACCENTS.get(table.status, FELT),
    )


def _headline(table: Table) -> str:
    game = laid_out("**{game}**", game=table.kind.title)
    match table.status:
        case Status.LOBBY:
            seated, most = lobby.seats_taken(table), table.kind.player_range[-1]
            seats = phrase("{seated} of {most} seats", seated=seated, most=most)
            return dotted(game, seats, TURN_TIMES[table.pace])
        case Status.PLAYING:
            return dotted(game, term("under way"))
        case Status.FINISHED:
            return dotted(game, term("finished"))
        case Status.CLOSED:
            return dotted(game, term("closed"))


def thread_name(table: Table) -> str:
    host = table.seats.index(table.host) if table.host else 0
    name = unescaped_names(players(table))[host]
    return phrase("{game} with {name}", game=table.kind.title, name=name)


def _seats(table: Table) -> str:
    """List the players. A held seat shows a mention, which pings its person."""
    named = zip(table.seats, plain_names(players(table)), strict=True)
    return joined(", ", (f"⏳ <@{seat.user_id}>" if seat.is_held else name for seat, name in named))


def _winner(table: Table) -> str:
    if table.status is not Status.FINISHED or placing.only_against_leavers(table):
        return ""
    if placing.is_draw(table):
        return phrase("🤝 **It's a draw.**")
    placed = zip(placing.places(table), bold_names(players(table)), strict=True)
    first = [name for place, name in placed if place == 1]
    return plural("🏆 {names} won.", "🏆 {names} won.", len(first), names=both(first))


def _link(table: Table) -> str:
    if table.awaits_thread:
        return "" if table.is_open else phrase("No thread could be made for it.")
    if table.is_private:
        return phrase("It goes on privately.")
    if table.ending is Ending.REMOVED:
        return phrase("Its thread is gone.")
    thread = f"<#{table.location.channel_id}>"
    if table.status is Status.LOBBY:
        return phrase("👉 Join in {thread}", thread=thread)
    return laid_out("👉 {thread}", thread=thread)
