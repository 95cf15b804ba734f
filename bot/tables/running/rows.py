"""Converts a table to the rows that the database holds, and back."""

import asyncio
import json
from collections.abc import Sequence
from dataclasses import fields, replace
from operator import attrgetter
from typing import Any

from bot.games import game_type
from bot.tables.model.location import Thread
from bot.tables.model.seat import Ballot, Guest, Motion, Presence, Role, Seat
from bot.tables.model.sleeper import Sleeper
from bot.tables.model.table import Ending, Status, Table, allowance
from bot.tables.model.terms import Terms
from bot.tables.model.timing import Pace, Timing
from bot.tables.steps import play
from data.queries.outlines import Outline
from data.queries.table_rows import GuestRow, MoveRow, SeatRow, StoredTable, TableRow

_MOVES_AT_A_TIME = 50
"""How many moves are replayed between two turns of the event loop: about a millisecond's work."""
_CLOCK = {"deadline", "touched_at", "timed_out_at"}
_FROM_MOVES = {
    "dealt",
    "moment",
    "fresh_from",
    "have_played",
    "exit_turns",
    "unsaved",
    "latest_moves",
}
_other_fields = attrgetter(*(f.name for f in fields(Table) if f.name not in _CLOCK | _FROM_MOVES))


class NewerRules(Exception):
    """The table was opened under rules that only a later release has."""


def table_row(table: Table) -> TableRow:
    return TableRow(
        id=table.id,
        guild_id=table.guild_id,
        channel_id=table.channel_id,
        game=table.game_name,
        rules_version=table.rules_version,
        options=table.options.non_default(),
        pace=table.pace.value,
        level=table.level,
        status=table.status.value,
        ending=table.ending.value if table.ending else None,
        secret=table.secret,
        salt=table.salt,
        seed=table.seed,
        hinted=table.hinted,
        deadline=table.deadline,
        touched_at=table.touched_at,
        created_at=table.created_at,
        ended_at=table.ended_at,
        revision=table.revision,
        rematch_of=table.rematch_of,
        language=table.language,
        parent_id=table.parent_id,
        card_id=table.thread.card_id if table.thread else None,
        thread_name=table.thread.name if table.thread else None,
        event=table.event.to_json() if table.event else None,
        invited_only=table.invited_only,
        follows_pace=table.follows_pace,
        earlier_games=table.earlier_games,
        ballots=json.dumps(table.ballots) if table.ballots else None,
        pause=table.pause,
        pauses=table.pauses,
        restored=table.restored,
    )


def seat_rows(table: Table) -> list[SeatRow]:
    return [
        SeatRow(seat=index, presence=seat.presence.value, **_plain_fields(seat))
        for index, seat in enumerate(table.seats)
    ]


def guest_rows(table: Table) -> list[GuestRow]:
    return [
        GuestRow(number, guest.user_id, guest.name, guest.role.value)
        for number, guest in enumerate(table.guests)
    ]


def only_moved(before: Table, after: Table) -> bool:
    """Whether a game differs in nothing but its moves and its clock."""
    return before.status is Status.PLAYING and _other_fields(before) == _other_fields(after)


def changed_seat_rows(before: Table, after: Table) -> list[SeatRow] | None:
    """All the seats of `after`, or None if the database has them already."""
    # A stored lobby may still hold a forgotten person's seat, which `as_dealt` left out.
    if after.seats == before.seats and before.status is not Status.LOBBY:
        return None
    return seat_rows(after)


def _require_known_rules(game: str, version: int) -> None:
    if version > game_type(game).rules_version:
        raise NewerRules


def sleeper(outline: Outline, timing: Timing) -> Sleeper:
    _require_known_rules(outline.game, outline.rules_version)
    status, present = Status(outline.status), outline.present
    asleep = Sleeper(
        id=outline.id,
        guild_id=outline.guild_id,
        channel_id=outline.channel_id,
        status=status,
        people=tuple(present if status is Status.LOBBY else present + outline.away),
        revision=outline.revision,
        timing=timing,
        allowance=outline.pause
        or allowance(timing, status, Pace(outline.pace), is_paused=not present),
        deadline=outline.deadline,
        touched_at=outline.touched_at,
        parent_id=outline.parent_id,
    )
    return replace(asleep, allowance=timing.private) if asleep.is_private else asleep


async def replay(stored: StoredTable, timing: Timing) -> Table:
    """Rebuild a table by replaying its moves, a few at a time so that no tap waits for it."""
    table = as_dealt(stored, timing)
    if table.dealt is None:
        return table
    for at in range(0, len(stored.moves), _MOVES_AT_A_TIME):
        table = _apply_rows(table, stored.moves[at : at + _MOVES_AT_A_TIME])
        await asyncio.sleep(0)
    return table


def replay_at_once(stored: StoredTable, timing: Timing) -> Table:
    """Rebuild a table without pausing for the event loop. This is for use in a thread."""
    table = as_dealt(stored, timing)
    return table if table.dealt is None else _apply_rows(table, stored.moves)


def _apply_rows(table: Table, moves: Sequence[MoveRow]) -> Table:
    return replace(play.apply_moves(table, [(m.seat, m.move, m.own) for m in moves]), unsaved=())


def as_dealt(stored: StoredTable, timing: Timing) -> Table:
    """The table as it stood before its first move."""
    row = stored.table
    _require_known_rules(row.game, row.rules_version)
    kind = game_type(row.game, row.rules_version)
    options, status = kind.options_type.read(row.options), Status(row.status)
    seats = tuple(map(_seat, stored.seats))
    if status is Status.LOBBY:  # Somebody who has been forgotten leaves no seat behind.
        seats = tuple(seat for seat in seats if seat.presence is not Presence.GONE)
    elif status is Status.PLAYING and row.seed is None:
        raise ValueError("the seed is missing")
    return Table(
        id=row.id,
        guild_id=row.guild_id,
        channel_id=row.channel_id,
        game_name=row.game,
        options=options,
        pace=Pace(row.pace),
        level=row.level,
        seats=seats,
        secret=row.secret,
        timing=timing,
        created_at=float(row.created_at),
        touched_at=float(row.touched_at),
        deadline=None if row.deadline is None else float(row.deadline),
        status=status,
        salt=row.salt,
        dealt=None if row.seed is None else kind(len(seats), row.seed, options),
        fresh_from=() if row.seed is None else (0,) * len(seats),
        hinted=row.hinted,
        ending=Ending(row.ending) if row.ending else None,
        ended_at=row.ended_at,
        revision=row.revision,
        rules_version=row.rules_version,
        rematch_of=row.rematch_of,
        language=row.language,
        thread=Thread(row.parent_id, row.card_id, row.thread_name) if row.parent_id else None,
        event=Terms.read(row.event) if row.event else None,
        guests=tuple(Guest(each.user_id, each.name, Role(each.role)) for each in stored.guests),
        invited_only=row.invited_only,
        follows_pace=row.follows_pace,
        earlier_games=row.earlier_games,
        ballots=tuple(
            Ballot(seat, Motion(motion), about, turn)
            for seat, motion, about, turn in json.loads(row.ballots or "[]")
        ),
        pause=row.pause,
        pauses=row.pauses,
        restored=row.restored,
    )


def _seat(row: SeatRow) -> Seat:
    return Seat(presence=Presence(row.presence), **_plain_fields(row))


def _plain_fields(seat: Seat | SeatRow) -> dict[str, Any]:
    """The fields that a seat and its row hold alike: all but `presence`, which is an enum."""
    return {f.name: getattr(seat, f.name) for f in fields(Seat) if f.name != "presence"}
