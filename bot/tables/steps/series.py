"""Rematches, and the score of the series that they make."""

from dataclasses import replace

from bot.games.words import phrase
from bot.tables.model.errors import Refusal
from bot.tables.model.seat import Presence, Role, Seat
from bot.tables.model.table import REMOVED, Status, Table
from bot.tables.steps import placing


def wins(table: Table) -> list[int]:
    """By seat, the games won in the series, this one included if it is over."""
    won = _winners(table)
    return [seat.wins + (index in won) for index, seat in enumerate(table.seats)]


def _winners(table: Table) -> list[int]:
    if table.status is not Status.FINISHED or table.restored:
        return []
    places = placing.places(table)
    if set(places) == {1} or placing.only_against_leavers(table):
        return []
    first = [index for index, place in enumerate(places) if place == 1]
    return [index for index in first if not placing.forfeits(table, index)]


def continue_series(old: Table, table: Table) -> Table:
    """Make `table`, a new lobby with only its host, the next game after `old`."""
    (host,) = table.seats
    assert host.user_id is not None
    _require_part_in(old, host.user_id)
    seats = [
        replace(host, wins=seat.wins) if seat.user_id == host.user_id else seat
        for seat in _seats_after(old, host.user_id, most=table.kind.player_range[-1])
    ]
    return replace(
        table,
        seats=tuple(seats),
        rematch_of=old.id,
        thread=old.thread,
        guests=tuple(old.guests_who_are(Role.BARRED)),
        invited_only=old.invited_only,
        earlier_games=old.earlier_games + (old.status is Status.FINISHED),
    )


def _require_part_in(old: Table, user_id: int) -> None:
    if old.event:
        raise Refusal(phrase("That game was part of a contest, so it has no rematch."))
    index = old.find_seat(user_id)
    if index is not None and old.seats[index].removed:
        raise Refusal(REMOVED)
    if index is None and not old.has_role(user_id, Role.NEXT):
        raise Refusal(
            phrase(
                "A rematch is for those who played. Open a table with `/{command} start`.",
                command=old.game_name,
            )
        )


def _seats_after(old: Table, host_id: int, most: int) -> list[Seat]:
    """The rematch's seats: those who played, then those who asked. Computers make room."""
    scored = list(zip(old.seats, wins(old), strict=True))
    seats = []
    for seat, won in (*scored[1:], scored[0]):
        if not seat.is_person:
            seats.append(replace(seat, wins=won))
        elif seat.user_id == host_id or (seat.occupied and seat.user_id is not None):
            held = Seat(seat.name, seat.user_id, presence=Presence.AWAY, username=seat.username)
            seats.append(replace(held, wins=won))
    waiting = sorted(old.guests_who_are(Role.NEXT), key=lambda guest: guest.user_id != host_id)
    for guest in waiting:
        if len(seats) >= most:
            computers = [seat for seat in seats if not seat.is_person]
            if not computers and guest.user_id != host_id:
                break
            seats.remove((computers or seats)[-1])
        seats.append(Seat(guest.name, guest.user_id, presence=Presence.AWAY))
    return seats
