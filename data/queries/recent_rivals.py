"""Whom a player has recently been rated against, for the daily limit on rated games."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select

from data.schema import games, players, results, tables


class Meeting(NamedTuple):
    """One rated game against one rival."""

    game: int
    """The game's number in its server."""
    rival: int
    forgotten_since: float | None
    """If the rival has been forgotten, the earliest that can have been: when the table opened."""


_OF_PLAYER = (results.c.guild_id == bindparam("guild")) & (results.c.player == bindparam("player"))
_THEIR_GAMES = select(games.c.number, games.c.ended_at).join_from(results, games).where(_OF_PLAYER)
_FIRST = _THEIR_GAMES.order_by(results.c.number).limit(1)
_RATED = (
    _THEIR_GAMES.where(results.c.game == bindparam("game"), results.c.all_time_rating.is_not(None))
    .order_by(results.c.number.desc())
    .limit(bindparam("limit"))
)
_PEOPLE = (
    select(
        results.c.number,
        results.c.seat,
        results.c.player,
        results.c.against,
        players.c.user_id,
        func.coalesce(tables.c.created_at, games.c.ended_at).label("opened_at"),
    )
    .join_from(results, games)
    .join(
        players, (players.c.guild_id == results.c.guild_id) & (players.c.player == results.c.player)
    )
    .outerjoin(tables, tables.c.id == games.c.table_id)
    .where(
        results.c.guild_id == bindparam("guild"),
        results.c.number.in_(bindparam("numbers", expanding=True)),
    )
)
_OPENED_AT = select(tables.c.created_at).where(tables.c.id == bindparam("table"))


def rated_since(
    conn: Connection, guild_id: int, game: str, player: int, since: float
) -> list[Meeting]:
    """A player's meetings in the rated games that ended after `since`."""
    who = {"guild": guild_id, "player": player}
    limit = 8
    while True:  # Back from the newest, so that the work does not grow with a player's past.
        latest = conn.execute(_RATED, who | {"game": game, "limit": limit}).all()
        if len(latest) < limit or latest[-1].ended_at <= since:
            break
        limit *= 4
    numbers = [row.number for row in latest if row.ended_at > since]
    rows = conn.execute(_PEOPLE, {"guild": guild_id, "numbers": numbers}).all() if numbers else []
    against = {row.number: row.against for row in rows if row.player == player}
    return [
        Meeting(row.number, row.player, row.opened_at if row.user_id is None else None)
        for row in rows
        if row.player != player
        if against[row.number] is None or str(row.seat) in against[row.number].split(",")
    ]


def first_game_at(conn: Connection, guild_id: int, player: int, *, default: float) -> float:
    """When a player's first game in the server ended."""
    first = conn.execute(_FIRST, {"guild": guild_id, "player": player}).first()
    return float(first.ended_at) if first else default


def opened_at(conn: Connection, table_id: int, *, default: float) -> float:
    found = conn.scalar(_OPENED_AT, {"table": table_id})
    return default if found is None else float(found)
