"""The table's public message once the cards are dealt."""

from discord import ButtonStyle

from bot import render
from bot.computer.brain import brain_for
from bot.games.words import both
from bot.render.text import ordinal
from bot.tables import Ending, Status, Table, ending
from cogs.kit.cog import HOW_TO_START
from cogs.kit.screen import FELT, Beside, File, Picture, Screen
from cogs.screens.controls import Key, controls_of
from cogs.screens.parts import (
    GOLD,
    GREY,
    MEDALS,
    WHY_IT_ENDED,
    button,
    key_row,
    players,
    public_view,
    relative,
)

_NAMES_IN_A_LINE = 3


def game_screen(table: Table, picture: Picture | None) -> Screen:
    view = public_view(table)
    keys = controls_of(table.game_name).public(view)
    moves = key_row(table, keys if table.awaited else [Key(k.label) for k in keys], table.moment)
    return Screen.of(
        Beside(f"### {render.heading(view)}", button(table, "Details", "details")),
        _fair_deal(table),
        picture,
        render.table_text(view, players(table), pictured=picture is not None),
        _whose_turn(table),
        (button(table, "My cards", "cards", ButtonStyle.primary), *moves),
        accent=GREY if table.paused else FELT,
    )


def _whose_turn(table: Table) -> str:
    if table.paused:
        return f"⏸️ **Paused.** Tap **My cards** to play on. Closes {relative(table.deadline)}."
    to_act = table.awaited or table.game.to_act
    names = [f"**{render.plain(table.seats[index].name)}**" for index in to_act]
    if len(names) > _NAMES_IN_A_LINE:
        names[_NAMES_IN_A_LINE - 1 :] = [f"{len(names) - _NAMES_IN_A_LINE + 1} others"]
    line = f"👉 {both(names)} to play"
    if table.awaited and not table.solo:
        line += f" · time is up {relative(table.deadline)}"
    elif not table.awaited and table.seats[to_act[0]].is_person:
        line += " · the computer stands in"
    if any(seat.votes_to_end for seat in table.present):
        missing = max(1, ending.votes_missing(table))
        line += f"\n🗳️ Someone wants to stop. It takes {missing} more to use `/end`."
    return line


def _fair_deal(table: Table) -> str:
    return f"-# Fair deal: commitment {table.commitment}, salt {table.salt}"


def result_screen(table: Table, picture: Picture | None, record: File | None) -> Screen:
    view, why = public_view(table), WHY_IT_ENDED[table.ending or Ending.PLAYED]
    note = table.recorded.note if table.recorded else ""
    return Screen.of(
        f"## {table.kind.title}: the result\n{why}".strip(),
        "\n".join(_places(table)),
        picture,
        render.result_text(view, players(table), pictured=picture is not None),
        f"-# {note}" if note else None,
        (
            button(table, "Rematch", "rematch", ButtonStyle.success),
            *([button(table, "Review", "review")] if brain_for(table.game_name).mistakes else []),
            button(table, "Details", "details"),
        ),
        record,
        _fair_deal(table) + ("" if record else " · `/history` has the record"),
        accent=GOLD,
    )


def _places(table: Table) -> list[str]:
    changes = {c.user_id: c for c in table.recorded.changes} if table.recorded else {}
    lines = []
    places = ending.places(table)
    for place, index in sorted((place, index) for index, place in enumerate(places)):
        seat = table.seats[index]
        if ending.forfeits(table, index):
            line = f"🚪 **Last** {render.plain(seat.name)} · didn't finish"
        else:
            medal = MEDALS.get(place) if place == 1 or place < max(places) else None
            line = f"{medal or '🃏'} **{ordinal(place)}** {render.plain(seat.name)}"
        if change := changes.get(seat.user_id or 0):
            mark = "?" if change.provisional else ""
            line += f" · {change.after}{mark} ({change.after - change.before:+})"
        lines.append(line)
    if any(change.provisional for change in changes.values()):
        lines.append("-# A rating with ? is provisional.")
    return lines


def closed_screen(table: Table, record: File | None) -> Screen:
    assert table.status is Status.CLOSED and table.ending
    return Screen.of(
        f"**This table of {table.kind.title} is closed.** {WHY_IT_ENDED[table.ending]}\n"
        f"-# Open a new one with {HOW_TO_START}.",
        record,
        accent=GREY,
    )
