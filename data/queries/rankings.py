"""The stored order of each leaderboard: by whole-number score, highest first. Ties rank 1, 1, 3."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Table, and_, bindparam, delete, func, select

from data.queries import servers
from data.queries.upsert import upsert
from data.schema import rankings, score_counts


class Ranking(NamedTuple):
    """Identifies one ranking of players."""

    guild_id: int
    game: str
    season: int
    measure: str


class ScoreChange(NamedTuple):
    """One player's change of score. `before` is None if they were not ranked yet."""

    ranking: Ranking
    player: int
    before: int | None
    after: int


def _in_ranking(table: Table) -> ColumnElement[bool]:
    return and_(*(table.c[name] == bindparam(name) for name in Ranking._fields))


_PLAYERS = select(func.coalesce(func.sum(score_counts.c.players), 0)).where(
    _in_ranking(score_counts)
)
_PLAYERS_ABOVE = _PLAYERS.where(score_counts.c.score > bindparam("score"))
_SCORE = select(rankings.c.score).where(
    _in_ranking(rankings), rankings.c.player == bindparam("player")
)
_PAGE = (
    select(rankings.c.player, rankings.c.score)
    .where(_in_ranking(rankings))
    .order_by(rankings.c.score.desc(), rankings.c.player.desc())
    .limit(bindparam("limit"))
    .offset(bindparam("skip"))
)
_NEXT_MEASURE = select(func.min(score_counts.c.measure)).where(
    *(score_counts.c[name] == bindparam(name) for name in ("guild_id", "game", "season")),
    score_counts.c.measure > bindparam("after"),
)
_DELETE_ZERO_COUNT = delete(score_counts).where(
    _in_ranking(score_counts),
    score_counts.c.score == bindparam("score"),
    score_counts.c.players == 0,
)


def move(conn: Connection, score_changes: Iterable[ScoreChange]) -> None:
    rows = []
    changes: Counter[tuple[Ranking, int]] = Counter()
    for ranking, player, before, after in score_changes:
        if before != after:
            rows.append(ranking._asdict() | {"player": player, "score": after})
            changes[ranking, after] += 1
            if before is not None:
                changes[ranking, before] -= 1
    upsert(conn, rankings, rows, "replace")
    _recount(conn, changes)


def remove(conn: Connection, guild_id: int, player: int) -> None:
    """Take a player out of this season's rankings, and those of all time, which is season 0.

    They keep their places in the seasons that have ended, so that nobody moves up into them.
    """
    removed = conn.execute(
        delete(rankings)
        .where(rankings.c.guild_id == guild_id, rankings.c.player == player)
        .where(rankings.c.season.in_((0, servers.load(conn, guild_id).season)))
        .returning(rankings.c.game, rankings.c.season, rankings.c.measure, rankings.c.score)
    )
    changes = {
        (Ranking(guild_id, game, season, measure), score): -1
        for game, season, measure, score in removed
    }
    _recount(conn, changes)


def size(conn: Connection, ranking: Ranking) -> int:
    return int(conn.execute(_PLAYERS, ranking._asdict()).scalar_one())


def measures(conn: Connection, guild_id: int, game: str, season: int) -> list[str]:
    """The measures by which anyone is ranked. One index look-up for each avoids a scan."""
    found = [""]
    where = {"guild_id": guild_id, "game": game, "season": season}
    while measure := conn.scalar(_NEXT_MEASURE, where | {"after": found[-1]}):
        found.append(measure)
    return found[1:]


def score_of(conn: Connection, ranking: Ranking, player: int) -> int | None:
    return conn.scalars(_SCORE, ranking._asdict() | {"player": player}).first()


def rank_of(conn: Connection, ranking: Ranking, player: int) -> int | None:
    score = score_of(conn, ranking, player)
    return None if score is None else _rank(conn, ranking, score)


def page(conn: Connection, ranking: Ranking, skip: int, limit: int) -> dict[int, int]:
    """Players in order, each with their rank."""
    rows = conn.execute(_PAGE, ranking._asdict() | {"skip": skip, "limit": limit}).all()
    # The first row's tie may have begun on an earlier page.
    ranks = {rows[0].score: _rank(conn, ranking, rows[0].score)} if rows else {}
    return {
        player: ranks.setdefault(score, position)
        for position, (player, score) in enumerate(rows, start=skip + 1)
    }


def _rank(conn: Connection, ranking: Ranking, score: int) -> int:
    return 1 + int(conn.execute(_PLAYERS_ABOVE, ranking._asdict() | {"score": score}).scalar_one())


def _recount(conn: Connection, changes: dict[tuple[Ranking, int], int]) -> None:
    # Sorted, so that transactions lock rows in the same order and cannot deadlock.
    rows = [
        ranking._asdict() | {"score": score, "players": change}
        for (ranking, score), change in sorted(changes.items())
        if change
    ]
    upsert(conn, score_counts, rows, "add")
    if shrunk := [row for row in rows if row["players"] < 0]:
        conn.execute(_DELETE_ZERO_COUNT, shrunk)
