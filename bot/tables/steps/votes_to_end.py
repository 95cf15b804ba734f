"""Votes to end a game early."""

from bot.tables.model.table import Status, Table
from bot.tables.steps import placing


def cast(table: Table, index: int) -> Table:
    return table.with_seat(index, votes_to_end=True, voted_turn=table.game.turn, touched=True)


def withdraw(table: Table, now: float, user_id: int) -> Table:
    index = table.find_seat(user_id)
    return table if index is None else _without(table, index)


def has_voted(table: Table, user_id: int) -> bool:
    return any(seat.votes_to_end and seat.user_id == user_id for seat in table.seats)


def votes_missing(table: Table) -> int:
    """How many more of the people present must agree before the game ends."""
    voters = table.voters
    return len(voters) // 2 + 1 - sum(table.seats[index].votes_to_end for index in voters)


def drop_lapsed(before: Table, after: Table) -> Table:
    """Drop votes that are a round of turns old, or were cast when ending meant something else."""
    if before.status is not Status.PLAYING:
        return after
    for index, seat in enumerate(after.seats):
        if not seat.votes_to_end:
            continue
        old = after.game.turn > (seat.voted_turn or 0) + len(after.seats)
        if old or index not in after.voters or _stakes(before) != _stakes(after):
            after = _without(after, index)
    return after


def _stakes(table: Table) -> tuple[bool, int]:
    return placing.has_standings(table), len(table.game.rounds)


def _without(table: Table, index: int) -> Table:
    return table.with_seat(index, votes_to_end=False, voted_turn=None)
