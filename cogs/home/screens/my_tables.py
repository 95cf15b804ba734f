"""The screen of /tables, and the ping for those who asked to hear of new lobbies."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from discord import ButtonStyle

from bot.games.words import joined, laid_out, phrase, term
from bot.render.text import lines
from bot.tables import Status, Table
from cogs.core.messages import parts
from cogs.core.messages.parts import HOW_TO_START, TURN_TIMES, clock_time, dotted, small, title
from cogs.core.messages.screen import Block, Button, Notice, Screen, TextWithButton
from cogs.home import taps
from cogs.home.screens.blocks import blocks_footer

_PAGE_SIZE = 6
"""How many entries fit on a phone. One with a button takes the room of two."""
_WAITING, _OTHERS, _LOBBIES = (
    phrase("Waiting for you"),
    phrase("Your other tables"),
    phrase("Lobbies to join"),
)
_STOP = Button(phrase("Stop calling me"), taps.StopCalling())


class _Entry(NamedTuple):
    heading: str
    table: Table
    waiting: bool = False


def tables_screen(
    theirs: Sequence[Table],
    lobbies: Sequence[Table],
    user_id: int,
    page: int,
    called: bool,
    blocked: int = 0,
) -> Screen:
    """`called` is whether they have asked to be called to this channel's lobbies."""
    # Private tables come last, since nobody else is waiting at them.
    soonest = sorted(theirs, key=lambda table: (table.is_private, table.wait.deadline))
    invited = [table for table in lobbies if table.find_seat(user_id) is not None]
    entries = [
        *(_Entry(_WAITING, table, True) for table in soonest if _waits_for(table, user_id)),
        *(_Entry(_WAITING, table, True) for table in invited),
        *(_Entry(_OTHERS, table) for table in soonest if not _waits_for(table, user_id)),
        *(
            _Entry(_LOBBIES, table)
            for table in sorted(lobbies, key=lambda table: -table.created_at)
            if table.find_seat(user_id) is None
        ),
    ]
    pages = _in_pages(entries)
    last = len(pages) - 1
    page = min(page, last)
    blocks: list[Block] = []
    for heading, some in groupby(pages[page], key=lambda entry: entry.heading):
        blocks += [title(heading), *(_block(each.table, each.waiting) for each in some)]
    nothing = phrase(
        "You are at no table, and no lobby is open. Start one with {start}.", start=HOW_TO_START
    )
    turn_page = (
        Button(phrase("Previous"), taps.TablesPage(max(page - 1, 0)), enabled=page > 0),
        Button(phrase("Next"), taps.TablesPage(page + 1), enabled=page < last),
    )
    return Screen.of(
        *blocks or [nothing], turn_page if last else None, *_calls(called), *blocks_footer(blocked)
    )


def _in_pages(entries: Sequence[_Entry]) -> list[list[_Entry]]:
    pages: list[list[_Entry]] = [[]]
    for entry in entries:
        if sum(2 if each.table.is_private else 1 for each in (*pages[-1], entry)) > _PAGE_SIZE:
            pages.append([])
        pages[-1].append(entry)
    return pages


def _waits_for(table: Table, user_id: int) -> bool:
    index = table.find_seat(user_id)
    if table.status is not Status.PLAYING or index is None or table.pause:
        return False
    seat = table.seats[index]
    return index in table.awaited or index in table.recalled or not seat.is_attended


def _block(table: Table, waiting: bool) -> Block:
    game = laid_out("**{game}**", game=table.kind.title)
    if table.status is Status.LOBBY:
        seated, most = len(table.seats), table.kind.player_range[-1]
        seats = phrase("{seated} of {most} seats", seated=seated, most=most)
        state = dotted(seats, TURN_TIMES[table.pace])
    elif table.pause:
        state = phrase("Paused until {when}", when=clock_time(*table.wait))
    elif waiting:
        state = phrase("Until {when}", when=clock_time(*table.wait))
    else:
        state = phrase("It isn't your turn.")
    if table.is_private:
        play = Button(phrase("Play"), taps.GoToTable(table.id), ButtonStyle.primary)
        return TextWithButton(lines(dotted(game, term("private")), small(state)), play)
    return lines(dotted(game, parts.channel_mention(table)), small(state))


def _calls(called: bool) -> list[Block]:
    if called:
        return [small(phrase("I call you when a lobby opens here, at most hourly.")), (_STOP,)]
    return [(Button(phrase("Call me for lobbies here"), taps.CallMe()),)]


def call_notice(table: Table, user_ids: Sequence[int]) -> Notice:
    text = phrase(
        "{people} a table of {game} has opened in {place}.",
        people=joined(" ", (f"<@{user_id}>" for user_id in user_ids)),
        game=table.kind.title,
        place=f"<#{table.location.channel_id}>",
    )
    return Notice(text, (_STOP,), calls=tuple(user_ids))
