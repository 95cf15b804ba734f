"""The votes that are open, with their buttons, and an agreed pause."""

from discord import ButtonStyle

from bot.durations import DAY, HOUR, MINUTE
from bot.games.words import both, phrase, plural, sentences, term
from bot.render.names import bold_names
from bot.render.text import lines
from bot.tables import Table
from bot.tables.model.stage import Motion
from bot.tables.steps import ballots, kicks, pauses
from cogs.core.messages.parts import GREY, clock_time, players, small
from cogs.core.messages.screen import Block, Button, Row, Screen
from cogs.votes import taps

PAUSE_LENGTHS = {
    int(15 * MINUTE): term("15 minutes"),
    int(HOUR): term("1 hour"),
    int(8 * HOUR): term("8 hours"),
    int(DAY): term("1 day"),
    int(3 * DAY): term("3 days"),
    int(7 * DAY): term("1 week"),
}


def open_votes(table: Table, reader: int | None = None) -> list[Block]:
    """A line and a button for each open vote: on the table message, or in the `reader`'s panel."""
    if not table.ballots:
        return []
    texts, buttons = [], {}
    for motion, target, text, agree in _votes(table):
        missing = max(1, ballots.votes_missing(table, motion, target))
        more = plural("It takes {count} more vote.", "It takes {count} more votes.", missing)
        texts.append(sentences(text, more))
        if any(ballot.seat == reader for ballot in ballots.cast_for(table, motion, target)):
            withdraw = taps.WithdrawVote(table.id, motion=motion)
            buttons[motion] = Button(_WITHDRAW[motion], withdraw)
        elif reader is None or (reader in ballots.voters(table) and reader != target):
            buttons.setdefault(motion, agree)
    return [lines(*texts), tuple(buttons.values())] if texts else []


_WITHDRAW = {
    Motion.END: phrase("Keep playing"),
    Motion.KICK: phrase("Let them stay"),
    Motion.PAUSE: phrase("No pause"),
}


def _votes(table: Table) -> list[tuple[Motion, int | None, str, Button]]:
    names = bold_names(players(table))
    found: list[tuple[Motion, int | None, str, Button]] = []
    if ballots.cast_for(table, Motion.END):
        agree = Button(phrase("Vote to end it"), taps.AskToEnd(table.id))
        found.append((Motion.END, None, phrase("🗳️ End this game early?"), agree))
    for index in kicks.accused(table):
        agree = Button(phrase("Vote to remove"), taps.AskToKick(table.id, index))
        found.append((Motion.KICK, index, phrase("🗳️ Remove {name}?", name=names[index]), agree))
    if seconds := pauses.proposed_length(table):
        text = phrase("🗳️ Pause for {time}?", time=PAUSE_LENGTHS[seconds])
        agree = Button(phrase("Vote to pause"), taps.AgreeToPause(table.id))
        found.append((Motion.PAUSE, None, text, agree))
    return found


def pause_text(table: Table) -> str:
    until = phrase("⏸️ **Paused** until {when}.", when=clock_time(*table.wait))
    ready = _ready_to_resume(table)
    if not ready:
        return lines(until, small(phrase("It goes on sooner if everyone taps **Play on**.")))
    names = bold_names(players(table))
    missing = both(names[index] for index in ballots.voters(table) if index not in ready)
    return lines(until, small(phrase("To go on sooner, it waits for {names}.", names=missing)))


def play_on_button(table: Table) -> Button:
    tap = taps.PlayOn(table.id, pause=table.playing.pauses)
    return Button(phrase("Play on"), tap, ButtonStyle.success)


def pause_panel(table: Table, index: int, note: str) -> Screen:
    row: Row = (play_on_button(table),) if index in ballots.voters(table) else ()
    if index in _ready_to_resume(table):
        row = (Button(phrase("Stay paused"), taps.WithdrawVote(table.id, motion=Motion.RESUME)),)
    return Screen.of(*open_votes(table, index), lines(note, pause_text(table)), row, accent=GREY)


def _ready_to_resume(table: Table) -> list[int]:
    return [ballot.seat for ballot in ballots.cast_for(table, Motion.RESUME)]
