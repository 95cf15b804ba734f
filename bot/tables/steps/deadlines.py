"""When a table's deadline is, and what happens at it."""

import math
from dataclasses import replace
from typing import TypeVar

from bot.tables.model.seat import Presence
from bot.tables.model.sleeper import Sleeper
from bot.tables.model.table import Ending, Status, Table
from bot.tables.steps import ballots, computers, kicks, pauses, play, votes_to_end
from bot.tables.steps.ending import end, end_by_consent

Timed = TypeVar("Timed", Table, Sleeper)


def advance(before: Table, after: Table, now: float) -> Table:
    """Finish any step: count the votes, then end the table or set its next deadline."""
    if not after.is_open:
        return after
    if now >= _seal_end(after):  # Its cards are no secret any more, so the step is void.
        return end(before, now, Ending.IDLE)
    if after.status is Status.PLAYING and after.game.over:
        return end(after, now, Ending.PLAYED)
    if after.ballots:  # Counted after every step, since someone's going can decide a vote.
        after = pauses.tally_votes(kicks.tally_votes(ballots.drop_stale(after)))
    if is_deserted(after):
        return end(after, now, Ending.DESERTED)
    if after.played_through and after.is_paused and not computers.only_computers_left(after):
        return end(after, now, Ending.DESERTED)
    if after.event and after.event.most_turns and after.game.turn > after.event.most_turns:
        return end(after, now, Ending.ENDED)
    after = votes_to_end.drop_lapsed(before, _call_back_the_absent(before, after))
    if after.awaited_back:
        return after if before.awaited_back else replace(after, deadline=now + after.allowance)
    if votes_to_end.votes_missing(after) <= 0:  # Someone has gone, and the rest had agreed.
        return end_by_consent(after, now)
    same_wait = (
        before.status is Status.PLAYING
        and before.game.turn == after.game.turn
        and (before.is_paused, before.pause) == (after.is_paused, after.pause)
        and not before.awaited_back
    )
    return after if same_wait else restart_wait(after, now)


def restart_wait(table: Table, now: float) -> Table:
    """Give the table its whole allowance of time, from now."""
    return cap_deadline_at_seal(replace(table, deadline=now + table.allowance))


def cap_deadline_at_seal(table: Table) -> Table:
    """Keep a sealed table's deadline within its seal, whatever time was given back."""
    last = _seal_end(table)
    return replace(table, deadline=last) if (table.deadline or 0) > last else table


def _seal_end(table: Table | Sleeper) -> float:
    sealed_until = table.event.sealed_until if isinstance(table, Table) and table.event else None
    return sealed_until or math.inf


def _call_back_the_absent(before: Table, after: Table) -> Table:
    """When a pause ends, ask back those who are away: they were told that it was paused."""
    resumed = before.is_paused and not after.is_paused
    for index, seat in enumerate(after.seats):
        if seat.called or (resumed and seat.presence is Presence.AWAY):
            needed = seat.occupied and index not in after.game.out
            after = after.with_seat(index, called=needed and not after.is_paused)
    return after


def is_deserted(table: Table) -> bool:
    if table.status is Status.LOBBY:
        return not table.present_seats
    return not any(seat.occupied for seat in table.seats)


def expire(table: Table, now: float) -> Table:
    """Act on the deadline, unless a move got in first."""
    if table.deadline is None or now < table.deadline:
        return table
    if table.pause:
        return pauses.run_out(table)
    if table.status is Status.LOBBY or table.is_paused or (table.is_private and table.awaited):
        return end(table, now, Ending.IDLE)
    if table.awaited_back:
        return replace(table, seats=tuple(replace(seat, called=False) for seat in table.seats))
    return play.time_out(table, now) if table.awaited else postpone(table, now, 0)


def postpone(table: Timed, now: float, lost: float) -> Timed:
    """Give back `lost` seconds, leaving at least the grace time and at most the allowance.

    `lost` is negative when the machine's clock has been set back.
    """
    deadline = max((table.deadline or now) + lost, now + table.timing.grace)
    return replace(
        table,
        deadline=min(
            deadline, now + table.allowance, max(_seal_end(table), now + table.timing.retry)
        ),
        touched_at=min(table.touched_at + lost, now),
        timed_out_at=table.timed_out_at + min(lost, 0),
    )
