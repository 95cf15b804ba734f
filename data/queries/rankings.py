"""Players in order of a whole-number score, highest first. Ties share a rank: 1, 1, 3."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Table, and_, bindparam, delete, func, select

from data.queries.upsert import upsert
from data.schema import rankings, rungs


class Ladder(NamedTuple):
    """Names one order of players."""

    guild_id: int
    game: str
    season: int
    measure: str


class ScoreChange(NamedTuple):
    """One player's change of score. `before` is None for a newcomer to the ladder."""

    ladder: Ladder
    player: int
    before: int | None
    after: int


def _on_ladder(table: Table) -> ColumnElement[bool]:
    return and_(*(table.c[name] == bindparam(name) for name in Ladder._fields))


_PLAYERS = select(func.coalesce(func.sum(rungs.c.players), 0)).where(_on_ladder(rungs))
_PLAYERS_ABOVE = _PLAYERS.where(rungs.c.score > bindparam("score"))
_SCORE = select(rankings.c.score).where(
    _on_ladder(rankings), rankings.c.player == bindparam("player")
)
_PAGE = (
    select(rankings.c.player, rankings.c.score)
    .where(_on_ladder(rankings))
    .order_by(rankings.c.score.desc(), rankings.c.player.desc())
    .limit(bindparam("most"))
    .offset(bindparam("skip"))
)
_NEXT_MEASURE = select(func.min(rungs.c.measure)).where(
    *(rungs.c[name] == bindparam(name) for name in ("guild_id", "game", "season")),
    rungs.c.measure > bindparam("after"),
)
_DROP_EMPTY_RUNG = delete(rungs).where(
    _on_ladder(rungs), rungs.c.score == bindparam("score"), rungs.c.players == 0
)


def move(conn: Connection, steps: Iterable[ScoreChange]) -> None:
    rows = []
    changes: Counter[tuple[Ladder, int]] = Counter()
    for ladder, player, before, after in steps:
        if before != after:
            rows.append(ladder._asdict() | {"player": player, "score": after})
            changes[ladder, after] += 1
            if before is not None:
                changes[ladder, before] -= 1
    upsert(conn, rankings, rows, "replace")
    _recount(conn, changes)


def remove(conn: Connection, guild_id: int, player: int) -> None:
    """Take a player off every ladder of a server."""
    removed = conn.execute(
        delete(rankings)
        .where(rankings.c.guild_id == guild_id, rankings.c.player == player)
        .returning(rankings.c.game, rankings.c.season, rankings.c.measure, rankings.c.score)
    )
    changes = {
        (Ladder(guild_id, game, season, measure), score): -1
        for game, season, measure, score in removed
    }
    _recount(conn, changes)


def size(conn: Connection, ladder: Ladder) -> int:
    return int(conn.execute(_PLAYERS, ladder._asdict()).scalar_one())


def measures(conn: Connection, guild_id: int, game: str, season: int) -> list[str]:
    """The measures by which anyone is ranked. It hops from each to the next along the index."""
    found = [""]
    where = {"guild_id": guild_id, "game": game, "season": season}
    while measure := conn.scalar(_NEXT_MEASURE, where | {"after": found[-1]}):
        found.append(measure)
    return found[1:]


def score_of(conn: Connection, ladder: Ladder, player: int) -> int | None:
    score: int | None = conn.scalar(_SCORE, ladder._asdict() | {"player": player})
    return score


def rank_of(conn: Connection, ladder: Ladder, player: int) -> int | None:
    score = score_of(conn, ladder, player)
    return None if score is None else _rank(conn, ladder, score)


def page(conn: Connection, ladder: Ladder, skip: int, most: int) -> dict[int, int]:
    """Players in order, each with their rank."""
    rows = conn.execute(_PAGE, ladder._asdict() | {"skip": skip, "most": most}).all()
    # The first row's tie may have begun on an earlier page.
    ranks = {rows[0].score: _rank(conn, ladder, rows[0].score)} if rows else {}
    return {
        player: ranks.setdefault(score, position)
        for position, (player, score) in enumerate(rows, start=skip + 1)
    }


def _rank(conn: Connection, ladder: Ladder, score: int) -> int:
    return 1 + int(conn.execute(_PLAYERS_ABOVE, ladder._asdict() | {"score": score}).scalar_one())


def _recount(conn: Connection, changes: dict[tuple[Ladder, int], int]) -> None:
    # In one order everywhere, so that two transactions cannot each hold a rung the other wants.
    rows = [
        ladder._asdict() | {"score": score, "players": change}
        for (ladder, score), change in sorted(changes.items())
        if change
    ]
    upsert(conn, rungs, rows, "add")
    if shrunk := [row for row in rows if row["players"] < 0]:
        conn.execute(_DROP_EMPTY_RUNG, shrunk)
