"""The table's public message while the game is played."""

from discord import ButtonStyle

from bot import render
from bot.games.words import both, phrase, plural, terms
from bot.render.names import bold_names
from bot.render.text import lines
from bot.tables import Table
from bot.tables.steps import votes_to_end
from cogs.core.messages import taps as table_taps
from cogs.core.messages.parts import (
    GREY,
    clock_time,
    dotted,
    players,
    public_view,
    time_allowed,
    title,
)
from cogs.core.messages.screen import FELT, PICTURE_PLACEHOLDER, Button, Screen
from cogs.home import taps as home_taps
from cogs.lobby.screens.latecomers import request_blocks
from cogs.play import taps
from cogs.play.screens.presence import presence_news, restored_note
from cogs.votes.screens.kick_and_pause import open_votes, pause_text, play_on_button

_NAMES_IN_A_LINE = 3


def game_screen(table: Table, *, pictured: bool) -> Screen:
    """The picture comes last, so that it is in view above a waiting player's panel."""
    view, seated = public_view(table), players(table)
    return Screen.of(
        lines(
            "" if pictured else title(render.heading(view)),
            render.caption(view, seated) if pictured else render.table_text(view, seated),
            restored_note(table),
            *presence_news(table),
            _state(table),
        ),
        *request_blocks(table),
        PICTURE_PLACEHOLDER if pictured else None,
        (play_on_button(table),) if table.pause else None,
        (
            Button(phrase("My cards"), table_taps.MyCards(table.id), ButtonStyle.primary),
            Button(phrase("Details"), taps.Details(table.id)),
            Button(phrase("Rules"), home_taps.HowToPlay(table.id)),
        ),
        accent=GREY if table.is_paused else FELT,
    )


def _state(table: Table) -> str:
    if table.pause:
        return lines(pause_text(table), _vote_to_end(table))
    if table.is_paused:
        return _paused(table)
    if table.awaited_back:
        return lines(_awaited_back(table), *open_votes(table))
    return lines(_whose_turn(table), _vote_to_end(table), *open_votes(table))


def _awaited_back(table: Table) -> str:
    named = zip(table.seats, bold_names(players(table)), strict=True)
    return phrase(
        "📣 The pause is over. Waiting for {names} to tap **My cards**, until {when}.",
        names=both(name for seat, name in named if seat.called),
        when=clock_time(table.deadline, table.allowance),
    )


def _paused(table: Table) -> str:
    return phrase(
        "⏸️ **Paused.** Tap **My cards** to play on. Closes {when}.",
        when=clock_time(table.deadline, table.allowance),
    )


def _whose_turn(table: Table) -> str:
    to_act = table.awaited or table.game.to_act
    by_seat = bold_names(players(table))
    names = [by_seat[index] for index in to_act]
    if len(names) > _NAMES_IN_A_LINE:
        others = len(names) - _NAMES_IN_A_LINE + 1
        names[_NAMES_IN_A_LINE - 1 :] = [terms("{count} other", "{count} others", others)]
    aside = None
    if table.awaited and not table.is_solo:
        aside = time_allowed(table)
    elif not table.awaited and table.seats[to_act[0]].is_person:
        aside = phrase("the computer stands in")
    return dotted(
        plural("👉 {names} to play", "👉 {names} to play", len(to_act), names=both(names)), aside
    )


def _vote_to_end(table: Table) -> str:
    if not any(seat.votes_to_end for seat in table.present_seats):
        return ""
    return plural(
        "🗳️ Someone wants to stop. It takes {count} more to use `/end` this round.",
        "🗳️ Someone wants to stop. It takes {count} more to use `/end` this round.",
        max(1, votes_to_end.votes_missing(table)),
    )
