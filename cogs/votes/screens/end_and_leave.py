"""The questions of /end and /leave, which say what confirming will do."""

from dataclasses import dataclass

from discord import ButtonStyle

from bot.games.words import phrase, sentences
from bot.tables import Ending, Status, Table
from bot.tables.steps import ending, placing, votes_to_end
from cogs.core.messages.parts import GREY, grey_screen
from cogs.core.messages.screen import Button, Screen
from cogs.votes import taps

_ENDINGS = {
    "lobby": phrase("Close this table? It will count for nothing."),
    "nothing": phrase("End this game? It will count for nothing."),
    "loss": phrase("End this game? It counts as a loss."),
    "claim": phrase("You are the last person left. End the game and claim the win?"),
    "unopposed": phrase(
        "End this game? Fewer than two people have touched it, so it will count for nothing."
    ),
    "leavers": phrase("End this game? It counts only against whoever is away or gone."),
    "scores": phrase(
        "End this game? It counts by the scorecard as it stands, and whoever is away or gone "
        "is last."
    ),
    "stands": phrase("End this game? It counts as it stands, and whoever is away or gone is last."),
}
_LEAVINGS = {
    "free": phrase("Leave this game? It will count for nothing."),
    "loss": phrase("Leave this game? That ends it, and it counts as a loss."),
    "late": phrase("Leave this game? You can't come back to it. It isn't rated for you."),
    "out": phrase("Leave this game? You have gone out, so your place is safe."),
    "last": phrase(
        "Leave this game? You can't come back to it. You are placed last, "
        "which counts as a loss and can cost you rating."
    ),
}


@dataclass(frozen=True, slots=True)
class Promise:
    """What a question says will happen. Its button carries the `key`, to check this again."""

    key: str
    words: str


_GIVING_UP = Promise("try", phrase("Give up? You get no score, and it is your try for the day."))


def _is_daily_attempt(table: Table) -> bool:
    return table.is_private and table.event is not None


def promise_to_end(before: Table, after: Table) -> Promise:
    """`after` is the table once the person has asked to end it."""
    if before.status is Status.LOBBY:
        return Promise("lobby", _ENDINGS["lobby"])
    if not after.is_open and _is_daily_attempt(after):
        return _GIVING_UP
    if not after.is_open:
        key = _stakes(after)
        return Promise(key, _ENDINGS[key])
    key = _stakes(ending.end(after, 0, Ending.ENDED))
    vote = phrase(
        "A game ends early only if most of its people agree. After you, it takes {votes} more. "
        "Your vote lapses after a round of turns.",
        votes=votes_to_end.votes_missing(after),
    )
    return Promise(f"vote-{key}", sentences(_ENDINGS[key], vote))


def _stakes(ended: Table) -> str:
    if ended.status is Status.CLOSED or ended.restored:
        return "nothing"
    if ended.dealt_alone:
        return "loss"
    if sum(each.touched for each in placing.outcome(ended).people) < 2:
        return "unopposed"
    if ended.ending is Ending.CLAIMED:
        return "claim"
    if placing.only_against_leavers(ended):
        return "leavers"
    return "scores" if ended.options.scoring else "stands"


def promise_to_leave(after: Table, index: int) -> Promise:
    """`after` is the game once this seat's person has left it."""
    if _is_daily_attempt(after):
        return _GIVING_UP
    if after.status is Status.CLOSED or after.restored:
        key = "free"
    elif not after.seats[index].dealt_in:
        key = "late"
    elif index in after.game.out:
        key = "out"
    else:
        key = "loss" if after.is_solo else "last"
    return Promise(key, _LEAVINGS[key])


def end_screen(table: Table, promise: Promise, note: str | None = None) -> Screen:
    label = phrase("Vote to end it") if promise.key.startswith("vote") else phrase("End it")
    confirm = Button(label, taps.ConfirmEnd(table.id, promise.key), ButtonStyle.danger)
    choices = (confirm, Button(phrase("Keep playing"), taps.KeepPlaying(table.id)))
    return Screen.of(note, _private_game_line(table), promise.words, choices, accent=GREY)


def leave_screen(table: Table, promise: Promise, note: str | None = None) -> Screen:
    tap = taps.ConfirmLeave(table.id, promise.key)
    choices = (
        Button(phrase("Leave the game"), tap, ButtonStyle.danger),
        Button(phrase("Keep playing"), taps.KeepPlaying(table.id)),
    )
    return Screen.of(note, _private_game_line(table), promise.words, choices, accent=GREY)


def _private_game_line(table: Table) -> str | None:
    """Name a private game, which is not the one in the channel where the question is asked."""
    which = phrase("**Your private game of {game}**", game=table.kind.title)
    return which if table.is_private else None


def after_end_screen(table: Table) -> Screen:
    if not table.is_open:
        return grey_screen(phrase("It's ended."))
    withdraw = Button(phrase("Keep playing"), taps.KeepPlaying(table.id))
    counted = phrase("Your vote is counted, for one round of turns. **Keep playing** withdraws it.")
    return Screen.of(counted, (withdraw,), accent=GREY)
