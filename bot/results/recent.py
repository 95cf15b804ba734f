"""Careers over the last day or week. No totals are kept for these, so results are added up."""

from collections import defaultdict
from dataclasses import dataclass, field

from bot.durations import DAY
from bot.results.careers import RATING, Career
from bot.results.outcome import Caveat, CountsAs, Finisher, Outcome
from data.database import Connection
from data.queries import results
from data.queries.results import GameRow, ResultRow

LAST_DAY, LAST_WEEK = -1, -7
"""Used in place of a season's number. Each is minus the number of days that it covers."""

MOST_GAMES = 2000
"""Only this many of a server's latest games are added up, to limit the work."""


@dataclass(slots=True)
class RecentGames:
    careers: defaultdict[int, Career] = field(default_factory=lambda: defaultdict(Career))
    """By player number. Their ratings are not computed; see `gains`."""
    gains: dict[int, int] = field(default_factory=dict)
    """By player, the rating won or lost."""
    cut_short: bool = False

    def standings(self, player: int) -> dict[str, int]:
        gained = {RATING: self.gains[player]} if player in self.gains else {}
        return self.careers[player].standings() | gained


def recent(conn: Connection, guild_id: int, game: str, period: int, now: float) -> RecentGames:
    latest = results.since(conn, guild_id, now + period * DAY, MOST_GAMES + 1)
    games = [each for each in latest[:MOST_GAMES] if each.game == game][::-1]
    rows = results.of_games(conn, guild_id, [each.number for each in games])
    found = RecentGames(cut_short=len(latest) > MOST_GAMES)
    for each in games:
        people = [(row.player, row) for row in rows[each.number] if row.player]
        careers = {row.seat: found.careers[player] for player, row in people}
        _outcome(each, rows[each.number]).add_to(careers, rate=False)
        for player, row in people:
            if row.rating_before is not None and row.rating_after is not None:
                gain = row.rating_after - row.rating_before
                found.gains[player] = found.gains.get(player, 0) + gain
    return found


def _outcome(game: GameRow, rows: list[ResultRow]) -> Outcome:
    finishers = tuple(
        Finisher(r.seat, None, "", r.level, r.place, r.forfeit, tuple(r.scores), _rivals(r, rows))
        for r in rows
        if r.caveat != Caveat.UNTOUCHED
    )
    where_and_when = game.table_id, game.guild_id, game.game, game.scoring, game.ended_at
    return Outcome(*where_and_when, CountsAs(game.kind), game.complete, finishers)


def _rivals(row: ResultRow, rows: list[ResultRow]) -> frozenset[int]:
    if row.against is not None:
        return frozenset(map(int, row.against.split(",")))
    is_rated = row.rating_after is not None
    return frozenset(other.seat for other in rows if is_rated and other.player and other is not row)
