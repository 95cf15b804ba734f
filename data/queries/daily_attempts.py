"""Attempts at the daily deal: one for each person and day."""

from collections.abc import Collection
from dataclasses import astuple, dataclass

from sqlalchemy import ColumnElement, Connection, func, insert, select, update

from data.queries import players
from data.schema import attempts


@dataclass(frozen=True, slots=True)
class AttemptRow:
    day_id: int
    player: int
    guild_id: int
    table_id: int
    closes_at: float
    streak: int
    """The days in a row on which the player has played, this one included."""
    mark: str | None
    """A keyed hash of the user id, so that being forgotten gives no second attempt that day."""
    ended: bool = False
    to_par: int | None = None
    """Negative for under par. None unless the game was played to its end."""
    accuracy: float | None = None


@dataclass(frozen=True, slots=True)
class Totals:
    days: int
    best_streak: int
    best: int | None
    average: float | None


def add(conn: Connection, attempt: AttemptRow) -> None:
    conn.execute(insert(attempts).values(astuple(attempt)))


def change(conn: Connection, table_id: int, **values: object) -> None:
    conn.execute(update(attempts).where(attempts.c.table_id == table_id).values(values))


def at_table(conn: Connection, table_id: int) -> AttemptRow | None:
    row = conn.execute(select(attempts).where(attempts.c.table_id == table_id)).first()
    return AttemptRow(*row) if row else None


def latest(conn: Connection, guild_id: int, user_id: int) -> AttemptRow | None:
    person = players.find(conn, guild_id, user_id)
    if person is None:
        return None
    query = select(attempts).where(_of_player(guild_id, person.player))
    row = conn.execute(query.order_by(attempts.c.closes_at.desc()).limit(1)).first()
    return AttemptRow(*row) if row else None


def of_days(conn: Connection, day_ids: Collection[int]) -> list[AttemptRow]:
    query = select(attempts).where(attempts.c.event_id.in_(day_ids)).order_by(attempts.c.table_id)
    return [AttemptRow(*row) for row in conn.execute(query)]


def is_marked(conn: Connection, day_id: int, mark: str) -> bool:
    query = select(attempts.c.player).where(attempts.c.event_id == day_id, attempts.c.mark == mark)
    return conn.execute(query).first() is not None


def erase_marks(conn: Connection, day_id: int) -> None:
    """Erase a day's hashes of user ids, which are not needed once it has closed."""
    conn.execute(update(attempts).where(attempts.c.event_id == day_id).values(mark=None))


def totals(conn: Connection, guild_id: int, player: int, now: float) -> Totals:
    """Sum up a player's attempts. Only days that have closed count for the scores."""
    theirs, to_par = _of_player(guild_id, player), attempts.c.to_par
    played = select(func.count(), func.max(attempts.c.streak))
    days, streak = conn.execute(played.where(theirs)).one()
    scores = select(func.count(to_par), func.min(to_par), func.sum(to_par))
    finished, best, total = conn.execute(scores.where(theirs, attempts.c.closes_at <= now)).one()
    return Totals(days, streak or 0, best, total / finished if finished else None)


def _of_player(guild_id: int, player: int) -> ColumnElement[bool]:
    return (attempts.c.guild_id == guild_id) & (attempts.c.player == player)
