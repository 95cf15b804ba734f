"""Careers over the last day or week. No totals are kept for these, so results are added up."""

from collections import defaultdict
from dataclasses import dataclass, field

from bot.durations import DAY
from bot.results.careers import RATING, Career
from bot.results.outcome import Caveat, Finisher, Outcome
from bot.results.storing import CountsAs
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
        careers = [found.careers[player] for player, _ in people]
        rivals = _rivals([row for _, row in people])
        _outcome(each, rows[each.number]).add_to(careers, rate=False, rivals=rivals)
        for player, row in people:
            if row.rating_before is not None and row.rating_after is not None:
                gain = row.rating_after - row.rating_before
                found.gains[player] = found.gains.get(player, 0) + gain
    return found


def _outcome(game: GameRow, rows: list[ResultRow]) -> Outcome:
    finishers = tuple(
        Finisher(
            *(row.seat, None, "", row.level, row.place, row.forfeit, tuple(row.scores)),
            touched=row.caveat != Caveat.UNTOUCHED,
        )
        for row in rows
    )
    return Outcome(
        *(game.table_id, game.guild_id, game.game, game.scoring, game.ended_at),
        hinted=game.kind == CountsAs.HINTED,
        complete=game.complete,
        finishers=finishers,
        only_against_leavers=any(row.caveat == Caveat.STAYED for row in rows),
        restored=any(row.caveat == Caveat.RESTORED for row in rows),
    )


def _rivals(people: list[ResultRow]) -> list[set[int]]:
    """For each person, the indexes of those against whom they were rated."""
    return [
        {
            index
            for index, other in enumerate(people)
            if row.rating_after is not None and other is not row
            if row.against is None or str(other.seat) in row.against.split(",")
        }
        for row in people
    ]
