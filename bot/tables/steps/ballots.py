"""Votes to remove a player, to pause and to play on. A seat has one ballot for each motion."""

from dataclasses import replace

from bot.games.words import phrase
from bot.tables.model.errors import Refusal
from bot.tables.model.seat import Ballot, Motion
from bot.tables.model.table import Table


def voter(table: Table, user_id: int) -> int:
    """Return the person's seat, or refuse if they have no vote."""
    index = table.seat_of(user_id)
    if index not in table.voters:
        raise Refusal(phrase("Votes are for the people who were dealt in."))
    return index


def cast(table: Table, index: int, motion: Motion, about: int = 0) -> Table:
    ballot = Ballot(index, motion, about, table.game.turn)
    table = _without(table, index, motion).with_seat(index, touched=True)
    return replace(table, ballots=(*table.ballots, ballot))


def withdraw(table: Table, now: float, user_id: int, motion: str) -> Table:
    return _without(table, table.seat_of(user_id), motion)


def cast_for(table: Table, motion: Motion) -> list[Ballot]:
    return [ballot for ballot in table.ballots if ballot.motion is motion]


def drop_stale(table: Table) -> Table:
    """Drop the ballots that are more than a round of turns old, or whose voters are absent."""
    oldest = table.game.turn - len(table.seats)
    return keep_only(
        table, [b for b in table.ballots if b.turn >= oldest and b.seat in table.voters]
    )


def keep_only(table: Table, ballots: list[Ballot]) -> Table:
    return table if len(ballots) == len(table.ballots) else replace(table, ballots=tuple(ballots))


def _without(table: Table, index: int, motion: str) -> Table:
    return keep_only(table, [b for b in table.ballots if (b.seat, b.motion) != (index, motion)])
