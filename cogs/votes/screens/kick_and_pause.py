"""The question of /kick, the votes that are open, and an agreed pause."""

from discord import ButtonStyle

from bot.durations import DAY, HOUR, MINUTE
from bot.games.words import both, phrase, plural, sentences, term
from bot.render.names import bold_names
from bot.render.text import lines
from bot.results.storing import RESTORED
from bot.tables import Status, Table
from bot.tables.model.seat import Motion
from bot.tables.steps import ballots, kicks, pauses
from cogs.core.messages.parts import GREY, clock_time, grey_screen, players, small
from cogs.core.messages.screen import Button, Row, Screen
from cogs.votes import taps
from cogs.votes.screens.end_and_leave import Promise

PAUSE_LENGTHS = {
    int(15 * MINUTE): term("15 minutes"),
    int(HOUR): term("1 hour"),
    int(8 * HOUR): term("8 hours"),
    int(DAY): term("1 day"),
    int(3 * DAY): term("3 days"),
    int(7 * DAY): term("1 week"),
}

KICKED = phrase("They are removed, and can't come back to this table.")
_COSTS = {
    "void": phrase("That ends the game, and it counts for nothing."),
    "restored": RESTORED,
    "late": phrase("The computer takes the seat back."),
    "excused": phrase(
        "They have missed no turn, so they lose no rating. A stand-in plays their cards."
    ),
    "last": phrase("They have let the clock run out, so they are placed last."),
}


def promise_to_kick(after: Table, index: int) -> Promise:
    """`after` is the game once someone has asked for this seat's person to go."""
    seat, name = after.seats[index], bold_names(players(after))[index]
    question = phrase("Remove {name} from this game, for good?", name=name)
    if after.status is Status.CLOSED:
        key = "void"
    elif after.restored:
        key = "restored"
    else:
        key = "late" if not seat.dealt_in else "excused" if seat.excused else "last"
    if seat.removed:
        return Promise(key, sentences(question, _COSTS[key]))
    vote = phrase(
        "Most of the others must agree. After you, it takes {votes} more.",
        votes=kicks.votes_missing(after, index),
    )
    return Promise(f"vote-{key}", sentences(question, _COSTS[key], vote))


def kick_screen(table: Table, promise: Promise, note: str | None = None, *, index: int) -> Screen:
    label = phrase("Vote to remove") if promise.key.startswith("vote") else phrase("Remove")
    choices = (
        Button(label, taps.ConfirmKick(table.id, index, promise.key), ButtonStyle.danger),
        Button(phrase("Cancel"), taps.WithdrawVote(table.id, motion=Motion.KICK)),
    )
    return Screen.of(note, promise.words, choices, accent=GREY)


def after_kick_screen(table: Table, index: int) -> Screen:
    is_removed = table.seats[index].removed
    return grey_screen(KICKED) if is_removed else vote_counted_screen(table, Motion.KICK)


def vote_counted_screen(table: Table, motion: Motion) -> Screen:
    """This screen is never updated, so the count of votes is left to the table and the panels."""
    text = phrase("Your vote is counted, for one round of turns. The table shows how it stands.")
    withdraw = Button(phrase("Withdraw it"), taps.WithdrawVote(table.id, motion=motion))
    return Screen.of(text, (withdraw,), accent=GREY)


def open_votes(table: Table) -> list[str]:
    """A line for each vote to remove someone or to pause."""
    if not table.ballots:
        return []
    names = bold_names(players(table))
    found: list[str] = [
        plural(
            "🗳️ Remove {name}? It takes {count} more to use `/kick` this round.",
            "🗳️ Remove {name}? It takes {count} more to use `/kick` this round.",
            kicks.votes_missing(table, index),
            name=names[index],
        )
        for index in kicks.accused(table)
    ]
    if seconds := pauses.proposed_length(table):
        found.append(
            plural(
                "🗳️ Pause for {time}? It takes {count} more to use `/pause` this round.",
                "🗳️ Pause for {time}? It takes {count} more to use `/pause` this round.",
                pauses.votes_missing(table),
                time=PAUSE_LENGTHS[seconds],
            )
        )
    return found


def pause_text(table: Table) -> str:
    until = phrase("⏸️ **Paused** until {when}.", when=clock_time(table.deadline, table.allowance))
    ready = _ready_to_resume(table)
    if not ready:
        return lines(until, small(phrase("It goes on sooner if everyone taps **Play on**.")))
    names = bold_names(players(table))
    missing = both(names[index] for index in table.voters if index not in ready)
    return lines(until, small(phrase("To go on sooner, it waits for {names}.", names=missing)))


def play_on_button(table: Table) -> Button:
    return Button(phrase("Play on"), taps.PlayOn(table.id, pause=table.pauses), ButtonStyle.success)


def pause_panel(table: Table, index: int, note: str) -> Screen:
    row: Row = (play_on_button(table),) if index in table.voters else ()
    if index in _ready_to_resume(table):
        row = (Button(phrase("Stay paused"), taps.WithdrawVote(table.id, motion=Motion.RESUME)),)
    return Screen.of(lines(note, pause_text(table)), row, accent=GREY)


def _ready_to_resume(table: Table) -> list[int]:
    return [ballot.seat for ballot in ballots.cast_for(table, Motion.RESUME)]
