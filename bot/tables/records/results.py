"""Recording a finished game: its results, and all the totals that follow from them."""

from dataclasses import dataclass, replace
from enum import StrEnum

from bot.games.words import phrase, plural
from bot.tables.records.careers import ALL_TIME, load_careers, save_careers
from bot.tables.records.outcome import Finisher, Outcome
from bot.tables.records.ratings import Rating
from data import players, rankings, results, servers
from data.database import Connection
from data.rankings import Ladder, Step
from data.results import GameRow, ResultRow

__all__ = ["Finisher", "Kind", "Outcome", "RatingChange", "Recorded", "record", "recorded"]

RATED_GAMES_A_DAY = 3
_DAY = 24 * 60 * 60


class Kind(StrEnum):
    """What a game counts for."""

    RATED = "rated"
    UNRATED = "unrated"
    SOLO = "solo"
    HINTED = "hinted"


_NOTES = {
    Kind.RATED: "",
    Kind.UNRATED: plural(
        "Not rated: only {count} game a day among the same people is.",
        "Not rated: only {count} games a day among the same people are.",
        RATED_GAMES_A_DAY,
    ),
    Kind.SOLO: phrase("A game against computers counts on the solo board alone."),
    Kind.HINTED: phrase("A hint was taken, so this game counts for no record."),
}


@dataclass(frozen=True, slots=True)
class RatingChange:
    """In the rating of the season."""

    user_id: int
    before: int
    after: int
    provisional: bool


@dataclass(frozen=True, slots=True)
class Recorded:
    changes: tuple[RatingChange, ...]
    note: str
    """Why the game was not rated, in one sentence for players, or nothing."""


def record(conn: Connection, outcome: Outcome) -> Recorded:
    """Count a game, in the transaction of its last move. A second call changes nothing."""
    if earlier := results.at_table(conn, outcome.table_id):
        return _recorded(conn, earlier)
    guild_id = outcome.guild_id
    servers.ensure(conn, guild_id)
    numbers = [players.enrol(conn, guild_id, each.user_id, each.name) for each in outcome.people]
    company = ",".join(map(str, sorted(numbers)))
    game = GameRow(
        guild_id=guild_id,
        number=results.next_number(conn, guild_id),
        table_id=outcome.table_id,
        game=outcome.game,
        scoring=outcome.scoring,
        season=servers.load(conn, guild_id).season,
        ended_at=outcome.ended_at,
        complete=outcome.complete,
        kind=_kind(conn, outcome, company),
        company=company,
    )
    player_at = {each.seat: number for each, number in zip(outcome.people, numbers, strict=True)}
    rows = {
        f.seat: ResultRow(f.seat, player_at.get(f.seat), f.level, f.place, f.forfeit, [*f.scores])
        for f in outcome.finishers
    }
    if game.kind != Kind.HINTED:
        in_season = _count(conn, game, game.season, outcome, numbers)
        all_time = _count(conn, game, ALL_TIME, outcome, numbers)
        places = zip(numbers, outcome.places_among_people(), strict=True)
        players.add_meetings(conn, guild_id, game.game, list(places))
        if game.kind == Kind.RATED:
            for seat, player in player_at.items():
                before, after = in_season[player]
                rows[seat] = replace(
                    rows[seat],
                    rating_before=before.shown,
                    rating_after=after.shown,
                    all_time_rating=all_time[player][1].shown,
                    provisional=after.provisional,
                )
    results.add(conn, game, list(rows.values()))
    return _recorded(conn, game)


def recorded(conn: Connection, table_id: int) -> Recorded | None:
    """What `record` returned for this table, less anyone forgotten since."""
    game = results.at_table(conn, table_id)
    return _recorded(conn, game) if game else None


def _kind(conn: Connection, outcome: Outcome, company: str) -> Kind:
    if outcome.hinted:
        return Kind.HINTED
    if len(outcome.people) < 2:
        return Kind.SOLO
    today = results.count_among(
        conn, outcome.guild_id, outcome.game, company, Kind.RATED, outcome.ended_at - _DAY
    )
    return Kind.RATED if today < RATED_GAMES_A_DAY else Kind.UNRATED


def _count(
    conn: Connection, game: GameRow, season: int, outcome: Outcome, numbers: list[int]
) -> dict[int, tuple[Rating, Rating]]:
    """Add the game to one season's careers and boards. Returns the ratings before and after."""
    careers = load_careers(conn, game.guild_id, game.game, season, numbers)
    ratings = {player: career.rating for player, career in careers.items()}
    standings = {player: career.standings() for player, career in careers.items()}
    outcome.add_to([careers[player] for player in numbers], rate=game.kind == Kind.RATED)

    # Someone forgotten in mid-game is an opponent like any newcomer, but keeps no career.
    kept = {
        player: careers[player]
        for player, person in zip(numbers, outcome.people, strict=True)
        if person.user_id is not None
    }
    save_careers(conn, game.guild_id, game.game, season, kept)
    steps = [
        Step(
            Ladder(game.guild_id, game.game, season, measure),
            player,
            standings[player].get(measure),
            score,
        )
        for player, career in kept.items()
        for measure, score in career.standings().items()
    ]
    rankings.move(conn, steps)
    return {player: (ratings[player], career.rating) for player, career in careers.items()}


def _recorded(conn: Connection, game: GameRow) -> Recorded:
    rows = results.of_games(conn, game.guild_id, [game.number])[game.number]
    people = players.numbered(conn, game.guild_id, [row.player for row in rows if row.player])
    changes = tuple(
        RatingChange(user_id, row.rating_before, row.rating_after, row.provisional)
        for row in rows
        if row.player and (user_id := people[row.player].user_id) is not None
        if row.rating_before is not None and row.rating_after is not None
    )
    return Recorded(changes, _NOTES[Kind(game.kind)])
