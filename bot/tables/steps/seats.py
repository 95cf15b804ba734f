"""How a seat's standing changes: its person takes part, comes back, leaves or is replaced."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import chain, count

from bot.tables.model.seat import Computer, Latecomer, Person, Role, Seat, Standing
from bot.tables.model.stage import Recall, Status
from bot.tables.model.table import Table
from data.marks import keyed_hash, mark_of

COMPUTER_NAMES = [
    "Birdie",
    "Chip",
    "Duke",
    "Eagle",
    "Fable",
    "Gambit",
    "Hazard",
    "Jester",
    "Kitty",
    "Lucky",
    "Mulligan",
]
STAND_IN = "normal"
"""The level that plays in a person's place."""
MOST_BARRED = 50


def new_computer(table: Table, level: str) -> Computer:
    taken = {seat.name for seat in table.seats}
    names = chain(COMPUTER_NAMES, (f"Computer {number}" for number in count(1)))
    return Computer(next(name for name in names if name not in taken), level)


def take_part(table: Table, now: float, user_id: int) -> Table:
    """Note that a person has used the game or been shown its cards. From now on they are in."""
    index = table.find_seat(user_id)
    if table.status is not Status.PLAYING or index is None:
        return table
    is_new = table.seats[index].is_yet_to_take_part
    return table.with_seat(index, standing=Standing.IN) if is_new else table


def come_back(table: Table, now: float, user_id: int) -> Table:
    """Bring a person back, if they are away or are being called back after a pause."""
    index = table.find_seat(user_id)
    if table.status is not Status.PLAYING or index is None:
        return table
    if table.seats[index].standing is not Standing.AWAY and index not in table.recalled:
        return table
    if table.recalled:
        table = recall(table, table.recalled - {index})
    return replace(table.with_seat(index, standing=Standing.IN, left_turn=None), touched_at=now)


def recall(table: Table, indexes: Iterable[int]) -> Table:
    """Hold the game for those of these seats that a person still has to play."""
    needed = [i for i in indexes if table.seats[i].is_occupied and i not in table.game.out]
    return table.with_stage(hold=Recall(frozenset(needed)) if needed else None)


def leave(table: Table, index: int) -> Table:
    if table.seats[index].is_yet_to_take_part:
        return give_to_computer(table, index)
    is_last = {table.seats[i].standing for i in table.dealt_in if i != index} == {Standing.LEFT}
    # The last to go has outstayed the rest, even within one turn.
    return table.with_seat(index, standing=Standing.LEFT, left_turn=table.game.turn + is_last)


def replace_no_shows(table: Table, indexes: Iterable[int]) -> Table:
    """Give to a computer each of these seats whose person has not taken part."""
    for index in indexes:
        if (seat := table.seats[index]).is_yet_to_take_part:
            table = give_to_computer(table, index)
            if seat.person:
                table = table.with_guest(seat.person.id, Role.NO_SHOW, seat.name)
    return table


def give_to_computer(table: Table, index: int) -> Table:
    """Make the seat a computer's from now on, in every screen and result."""
    seat = Seat(
        new_computer(table, table.seats[index].level or STAND_IN), left_turn=table.game.turn
    )
    return replace(table, seats=(*table.seats[:index], seat, *table.seats[index + 1 :]))


def bar(table: Table, user_id: int | None) -> Table:
    """Bar a person. If the list of the barred is full, close the table to everyone."""
    if user_id is None or table.is_barred(user_id):
        return table
    if len(table.barred) >= MOST_BARRED:
        return table.with_terms(invited_only=True)
    mark = mark_of(user_id, key=keyed_hash(table.secret, "bars"))
    return replace(table, barred=(*table.barred, mark))


def rename(table: Table, now: float, person: Person) -> Table:
    index = table.find_seat(person.id)
    if index is None:
        return table
    who = table.seats[index].who
    return table.with_seat(
        index, who=replace(who, person=person) if isinstance(who, Latecomer) else person
    )
