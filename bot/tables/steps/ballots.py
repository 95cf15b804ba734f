"""Votes: to end the game, to remove a player, to pause and to play on."""

from collections.abc import Callable

from bot.games.words import phrase
from bot.tables.model.errors import Refusal
from bot.tables.model.stage import Ballot, Motion
from bot.tables.model.table import Table


def voters(table: Table) -> list[int]:
    """The seats that may vote. Late-comers may not, or a host could let in friends to win."""
    return [index for index in table.dealt_in if table.seats[index].is_attended]


def voter(table: Table, user_id: int) -> int:
    """Return the person's seat, or refuse if they have no vote."""
    index = table.seat_of(user_id)
    if index not in voters(table):
        raise Refusal(phrase("Votes are for the people who were dealt in."))
    return index


def cast(table: Table, index: int, motion: Motion, about: int = 0) -> Table:
    """Cast a seat's ballot, in place of any that it has for this motion."""
    table = drop(table, lambda ballot: (ballot.seat, ballot.motion) == (index, motion))
    return table.with_stage(ballots=(*table.ballots, Ballot(index, motion, about, table.game.turn)))


def withdraw(table: Table, now: float, user_id: int, motion: str) -> Table:
    index = table.seat_of(user_id)
    return drop(table, lambda ballot: (ballot.seat, ballot.motion) == (index, motion))


def cast_for(table: Table, motion: Motion, target: int | None = None) -> list[Ballot]:
    """`target` is the seat that a vote would remove."""
    return [b for b in table.ballots if b.motion is motion and target in (None, b.about)]


def electorate(table: Table) -> set[int]:
    """The seats whose votes are waited for: those present, and those who are being called back."""
    return {*voters(table), *table.recalled.intersection(table.dealt_in)}


def votes_missing(table: Table, motion: Motion, target: int | None = None) -> int:
    """Ending a game, or its pause, takes everyone. All else takes most."""
    asked = len(electorate(table) - {target})
    needed = max(asked, 1) if motion in (Motion.END, Motion.RESUME) else asked // 2 + 1
    return needed - len(cast_for(table, motion, target))


def drop_stale(table: Table) -> Table:
    """Drop the ballots that are more than a round of turns old, or whose voters are absent."""
    oldest, present = table.game.turn - len(table.seats), voters(table)
    return drop(table, lambda ballot: ballot.turn < oldest or ballot.seat not in present)


def drop(table: Table, is_void: Callable[[Ballot], bool]) -> Table:
    kept = tuple(ballot for ballot in table.ballots if not is_void(ballot))
    return table if kept == table.ballots else table.with_stage(ballots=kept)
