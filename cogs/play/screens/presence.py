"""A table's news besides its moves: who has run out of time, gone away, come back or left."""

from bot.games.words import phrase
from bot.render.names import bold_names
from bot.results.storing import RESTORED
from bot.tables import Presence, Seat, Table
from bot.tables.steps.play import MISSES_TO_AWAY
from cogs.core.messages.parts import players, small

_MOST_LINES = 4


def restored_note(table: Table) -> str:
    return small(RESTORED) if table.restored else ""


def presence_news(table: Table, reader: int | None = None, *, own_only: bool = False) -> list[str]:
    """Return the lines for the table message, or for the panel of the seat `reader`.

    A timeout is news until its person next moves. Going away and leaving are news for one round,
    after which the picture's label says it.
    """
    news = [] if reader is None else [_about_you(table.seats[reader])]
    about = [i for i in range(len(table.seats)) if i != reader and _has_news(table, i)]
    if about and not own_only:
        names = bold_names(players(table))
        news += [_about(table.seats[index], names[index]) for index in about[:_MOST_LINES]]
    return news


def _has_news(table: Table, index: int) -> bool:
    seat = table.seats[index]
    if seat.presence is Presence.AWAY and (table.is_paused or seat.called):
        return False  # No stand-in is playing.
    if seat.presence is Presence.PRESENT:
        return seat.missed > 0 or (seat.took_over is not None and index not in table.have_played)
    return seat.left_turn is not None and table.game.turn - seat.left_turn <= len(table.seats)


def _about(seat: Seat, name: str) -> str:
    if seat.removed:
        return phrase("🚪 {name} was removed. A stand-in plays on.", name=name)
    if seat.presence is Presence.GONE:
        return phrase("🚪 {name} has left. A stand-in plays on.", name=name)
    if seat.presence is Presence.AWAY:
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
