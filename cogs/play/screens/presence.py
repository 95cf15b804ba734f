"""A table's news besides its moves: who has run out of time, gone away, come back or left."""

from bot.games.words import phrase
from bot.render.names import bold_names
from bot.tables import Seat, Standing, Table
from bot.tables.steps.play import MISSES_TO_AWAY
from cogs.core.messages.parts import players, small, was_voted_out
from cogs.play.screens.stakes import stakes_line

_MOST_LINES = 4


def stakes_note(table: Table) -> str:
    """What the game counts for, until everyone is in. A restored game says so throughout."""
    is_news = table.is_restored or any(seat.is_yet_to_take_part for seat in table.seats)
    return small(line) if is_news and (line := stakes_line(table)) else ""


def presence_news(table: Table, reader: int | None = None, *, own_only: bool = False) -> list[str]:
    """Return the lines for the table message, or for the panel of the seat `reader`.

    A timeout is news until its person next moves. Going away and leaving are news for one round,
    after which the picture's label says it.
    """
    news = [] if reader is None else [_about_you(table.seats[reader])]
    about = [i for i in range(len(table.seats)) if i != reader and _has_news(table, i)]
    if about and not own_only:
        names = bold_names(players(table))
        news += [_about(table, index, names[index]) for index in about[:_MOST_LINES]]
    return news


def _has_news(table: Table, index: int) -> bool:
    seat = table.seats[index]
    if seat.standing is Standing.AWAY and (table.is_paused or index in table.recalled):
        return False  # No stand-in is playing.
    if seat.is_attended:
        return seat.missed > 0 or (seat.is_latecomer and not table.has_moved(index))
    return seat.left_turn is not None and table.game.turn - seat.left_turn <= len(table.seats)


def _about(table: Table, index: int, name: str) -> str:
    seat = table.seats[index]
    if seat.is_substitute:
        return phrase("🤖 {name} plays on in a seat that became empty.", name=name)
    if was_voted_out(table, seat):
        return phrase("🚪 {name} was removed. A stand-in plays on.", name=name)
    if seat.standing is Standing.LEFT:
        return phrase("🚪 {name} has left. A stand-in plays on.", name=name)
    if seat.standing is Standing.AWAY:
        return phrase("💤 {name} is away. A stand-in plays on.", name=name)
    if seat.missed >= MISSES_TO_AWAY:
        return phrase("👋 {name} is back.", name=name)
    if not seat.missed:
        return phrase("👋 {name} has taken over a computer's seat.", name=name)
    return phrase("⏰ {name} ran out of time.", name=name)


def _about_you(seat: Seat) -> str:
    if seat.missed >= MISSES_TO_AWAY:
        return phrase("👋 Welcome back. A stand-in played while you were away.")
    if seat.missed:
        return phrase("⏰ Your time ran out, so a stand-in made your last turn.")
    return ""
