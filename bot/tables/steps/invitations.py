"""Holding seats for named people, and closing a lobby to everybody else."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from bot.games.words import phrase
from bot.tables.model.errors import Refusal
from bot.tables.model.seat import Actor, Person, Seat, Standing
from bot.tables.model.table import Table
from bot.tables.steps import lobby
from bot.tables.steps.host import act_as_host

WHO_JOINS_IS_THE_HOSTS = phrase("Only the host or a moderator can say who may join.")


def invite(table: Table, people: Sequence[Person]) -> Table:
    """Hold a seat in a new lobby for each of these people who has none."""
    seats = {
        each.id: Seat(each, Standing.INVITED) for each in people if table.find_seat(each.id) is None
    }
    require_room(table, len(seats))
    return replace(table, seats=(*table.seats, *seats.values()))


def keep_only(table: Table, user_ids: Collection[int]) -> Table:
    """Decline a new lobby's invitations for all but these people, as they would themselves."""
    for seat in table.seats:
        if seat.standing is Standing.INVITED and seat.user_id and seat.user_id not in user_ids:
            table = lobby.leave(table, table.touched_at, seat.user_id)
    return table


def require_room(table: Table, invited: int) -> None:
    most = table.kind.player_range[-1]
    if len(table.seats) + invited > most:
        raise Refusal(
            phrase(
                "{game} seats {most}, which leaves room to invite {room}.",
                game=table.kind.title,
                most=most,
                room=most - len(table.seats),
            )
        )


def close_to_others(table: Table, now: float, actor: Actor, closed: bool) -> Table:
    table = act_as_host(table, now, actor, WHO_JOINS_IS_THE_HOSTS)
    return table.with_terms(invited_only=closed)


def deals_itself(table: Table) -> bool:
    """Whether this lobby will be dealt once the invited have answered."""
    return table.pace.is_slow and any(s.standing is Standing.INVITED for s in table.seats)


def join(table: Table, now: float, person: Person, salt: str) -> Table:
    return _dealt_if_all_came(table, lobby.join(table, now, person), now, salt)


def leave(table: Table, now: float, user_id: int, salt: str) -> Table:
    """Leave or decline. If that was the last answer that the lobby waited for, deal."""
    return _dealt_if_all_came(table, lobby.leave(table, now, user_id), now, salt)


def _dealt_if_all_came(before: Table, after: Table, now: float, salt: str) -> Table:
    all_answered = deals_itself(before) and not deals_itself(after)
    enough = len(after.present_seats) > 1 and len(after.seats) >= after.kind.player_range[0]
    return lobby.start_game(after, now, salt) if all_answered and enough else after
