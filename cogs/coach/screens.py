"""A player's review of their game: the accuracy, and one mistake at a time."""

from dataclasses import replace

from bot import render
from bot.computer.coach import Mistake, Report
from bot.games import View
from bot.games.words import both, labelled, phrase, phrase_as, plural
from bot.render.text import bold, lines
from bot.tables import Table
from cogs.coach import taps
from cogs.core.messages.parts import dotted, players, small, title
from cogs.core.messages.screen import Button, Picture, Row, Screen

BUSY = phrase("The coach is busy with other tables. Try again in a moment.")


def drawable_view(mistake: Mistake) -> View | None:
    """What the player saw, passed off as a spectator's view so that it can be drawn.

    It keeps what only they knew, such as a drawn card, so it must be shown to nobody else.
    """
    return mistake.view and replace(mistake.view, seat=None, legal_moves=())


def players_without_notes(table: Table) -> tuple[render.Player, ...]:
    """Return the players with names alone: who was away at the end need not have been earlier."""
    return tuple(replace(player, note="", stood_in=()) for player in players(table))


def entry_screen(table: Table, report: Report, entry: int, picture: Picture | None) -> Screen:
    mistake = report.mistakes[entry]
    view, cost = drawable_view(mistake), labelled(phrase("Cost"), mistake.cost)
    return Screen.of(
        lines(_accuracy(report), small(mistake.when), small(cost)),
        picture or (render.table_text(view, players_without_notes(table)) if view else None),
        lines(
            small(mistake.knew) if mistake.knew else "",
            labelled(phrase("You"), mistake.played),
            labelled(phrase("Better"), bold(mistake.better)),
            small(mistake.why) if mistake.why else "",
        ),
        _navigation(table, entry, len(report.mistakes)),
    )


def no_mistake_screen(report: Report) -> Screen:
    if report.unknown_rules:
        verdict = phrase(
            "The coach has not learnt {rules}, so it can't judge this game.",
            rules=both(report.unknown_rules),
        )
    elif report.choices == 0:
        verdict = phrase("You had no real choice to make, so there is no accuracy to give.")
    else:
        verdict = lines(
            phrase("No move of yours was clearly wrong."),
            small(phrase("Judged on what you could know then, not on how the cards fell.")),
        )
    return Screen.of(lines(title(phrase("Review")), _accuracy(report), verdict))


def _accuracy(report: Report) -> str:
    if report.accuracy is None or not report.choices:
        return ""
    # Only a game without a fault is rounded to 100.
    percent = 100 if report.accuracy == 1 else min(99, round(100 * report.accuracy))
    return dotted(
        bold(phrase("Accuracy {percent}%", percent=percent)),
        plural("{count} choice", "{count} choices", report.choices),
    )


def _navigation(table: Table, entry: int, entries: int) -> Row:
    if entries == 1:
        return ()
    last = entries - 1
    # Each button needs an id of its own, so the disabled counter names an entry past the end.
    count = phrase("{entry} of {entries}", entry=entry + 1, entries=entries)
    return (
        Button(
            phrase_as("to the entry before", "Back"),
            taps.ReviewEntry(table.id, entry=max(entry - 1, 0)),
            enabled=entry > 0,
        ),
        Button(count, taps.ReviewEntry(table.id, entry=entries), enabled=False),
        Button(
            phrase("Next"),
            taps.ReviewEntry(table.id, entry=min(entry + 1, last)),
            enabled=entry < last,
        ),
    )
