"""Storing a finished game's results, and updating all the totals that follow from them."""

from dataclasses import dataclass, replace
from enum import StrEnum

from bot.games.words import phrase, plural, sentences
from bot.results.careers import ALL_TIME, Career, load_careers, save_careers
from bot.results.daily_limit import RATED_GAMES_A_DAY, rivals_within_limit
from bot.results.outcome import Caveat, Outcome
from bot.results.ratings import Rating
from data.database import Connection
from data.queries import players, rankings, results, servers
from data.queries.rankings import Ranking, ScoreChange
from data.queries.results import GameRow, ResultRow


class CountsAs(StrEnum):
    """What a game counts for."""

    RATED = "rated"
    UNRATED = "unrated"
    SOLO = "solo"
    HINTED = "hinted"


_NOTES = {
    CountsAs.RATED: "",
    CountsAs.UNRATED: phrase("This game was not rated."),
    CountsAs.SOLO: phrase("A game against computers counts on the solo board alone."),
    CountsAs.HINTED: phrase(
        "A hint was taken, so this game earns nothing. A loss is still a loss."
    ),
}
_NEVER_TOUCHED = phrase("A game counts neither for nor against someone who never touched it.")
RESTORED = phrase(
    "A backup was restored, so these cards may be known. This game counts for nothing."
)
_CAVEATS = {
    Caveat.RESTORED: RESTORED,
    Caveat.UNTOUCHED: _NEVER_TOUCHED,
    Caveat.UNOPPOSED: _NEVER_TOUCHED,
    Caveat.EXCUSED: phrase(
        "Someone removed who had missed no turn loses no rating, and nobody gains any from them."
    ),
    Caveat.STAYED: phrase("It counts only against those who left."),
    Caveat.CAPPED: plural(
        "Only {count} game a day against any one person counts for ratings and wins.",
        "Only {count} games a day against any one person count for ratings and wins.",
        RATED_GAMES_A_DAY,
    ),
}


@dataclass(frozen=True, slots=True)
class RatingChange:
    """What one game did to a person's rating for the season."""

    user_id: int
    before: int
    after: int
    provisional: bool


@dataclass(frozen=True, slots=True)
class ResultSummary:
    """What players are told of a game's stored results."""

    changes: tuple[RatingChange, ...]
    note: str
    """A sentence on why the game was not rated, or not for everybody. Empty if it was."""
    places: tuple[int, ...] = ()
    """By seat."""
    left: frozenset[int] = frozenset()
    """The seats that were placed last because their people did not finish."""


def store_outcome(conn: Connection, outcome: Outcome) -> ResultSummary:
    """Store and count a game, in its last move's transaction. A second call changes nothing."""
    if earlier := results.at_table(conn, outcome.table_id):
        return _recorded(conn, earlier)
    guild_id = outcome.guild_id
    servers.ensure(conn, guild_id)
    numbers = [players.enrol(conn, guild_id, each.user_id, each.name) for each in outcome.people]
    rivals = rivals_within_limit(conn, outcome, numbers)
    game = GameRow(
        guild_id=guild_id,
        number=results.next_number(conn, guild_id),
        table_id=outcome.table_id,
        game=outcome.game,
        scoring=outcome.scoring,
        season=servers.load(conn, guild_id).season,
        ended_at=outcome.ended_at,
        complete=outcome.complete,
        kind=_counts_as(outcome, rivals),
        company=",".join(map(str, sorted(numbers))),
    )
    player_at = {each.seat: number for each, number in zip(outcome.people, numbers, strict=True)}
    rows = {
        f.seat: ResultRow(f.seat, player_at.get(f.seat), f.level, f.place, f.forfeit, [*f.scores])
        for f in outcome.finishers
    }
    in_season = _add_to_season(conn, game, game.season, outcome, numbers, rivals)
    all_time = _add_to_season(conn, game, ALL_TIME, outcome, numbers, rivals)
    for person, theirs, all_theirs in zip(outcome.people, rivals, outcome.rivals(), strict=True):
        caveat = outcome.caveat(person) or (Caveat.CAPPED if theirs != all_theirs else None)
        row = replace(rows[person.seat], caveat=caveat)
        if theirs:
            before, after = in_season[player_at[person.seat]]
            row = replace(
                row,
                rating_before=before.shown,
                rating_after=after.shown,
                all_time_rating=all_time[player_at[person.seat]][1].shown,
                provisional=after.provisional,
                against=",".join(str(outcome.people[index].seat) for index in sorted(theirs)),
            )
        rows[person.seat] = row
    placed = zip(outcome.people, numbers, outcome.places_among_people(), strict=True)
    met = [(number, place) for person, number, place in placed if not outcome.caveat(person)]
    players.add_meetings(conn, guild_id, game.game, met)
    results.add(conn, game, list(rows.values()))
    return _recorded(conn, game)


def load_summary(conn: Connection, table_id: int) -> ResultSummary | None:
    """What `store_outcome` returned for this table, less anyone forgotten since."""
    game = results.at_table(conn, table_id)
    return _recorded(conn, game) if game else None


def _counts_as(outcome: Outcome, rivals: list[set[int]]) -> CountsAs:
    if len(outcome.people) == 1 and not outcome.restored:
        return CountsAs.HINTED if outcome.hinted else CountsAs.SOLO
    return CountsAs.RATED if any(rivals) else CountsAs.UNRATED


def _add_to_season(
    conn: Connection,
    game: GameRow,
    season: int,
    outcome: Outcome,
    numbers: list[int],
    rivals: list[set[int]],
) -> dict[int, tuple[Rating, Rating]]:
    """Add the game to one season's careers and rankings. Returns the ratings before and after."""
    careers = load_careers(conn, game.guild_id, game.game, season, numbers)
    ratings = {player: career.rating for player, career in careers.items()}
    standings = {player: career.standings() for player, career in careers.items()}
    outcome.add_to([careers[player] for player in numbers], rate=True, rivals=rivals)

    # Someone forgotten in mid-game is an opponent like any newcomer, but keeps no career.
    kept = {
        player: careers[player]
        for player, person in zip(numbers, outcome.people, strict=True)
        if person.user_id is not None and careers[player] != Career()
    }
    save_careers(conn, game.guild_id, game.game, season, kept)
    people = players.by_numbers(conn, game.guild_id, kept)
    changes = [
        ScoreChange(
            Ranking(game.guild_id, game.game, season, measure),
            player,
            standings[player].get(measure),
            score,
        )
        for player, career in kept.items()
        if not people[player].off_boards
        for measure, score in career.standings().items()
    ]
    rankings.move(conn, changes)
    return {player: (ratings[player], career.rating) for player, career in careers.items()}


def _recorded(conn: Connection, game: GameRow) -> ResultSummary:
    rows = results.of_games(conn, game.guild_id, [game.number])[game.number]
    people = players.by_numbers(conn, game.guild_id, [row.player for row in rows if row.player])
    changes = tuple(
        RatingChange(user_id, row.rating_before, row.rating_after, row.provisional)
        for row in rows
        if row.player and (user_id := people[row.player].user_id) is not None
        if row.rating_before is not None and row.rating_after is not None
    )
    places, left = (row.place for row in rows), (row.seat for row in rows if row.forfeit)
    return ResultSummary(changes, note(game, rows), tuple(places), frozenset(left))


def note(game: GameRow, rows: list[ResultRow]) -> str:
    """Explain what a game did not count for, and why, to the people in `rows`."""
    caveats = dict.fromkeys(_CAVEATS[Caveat(row.caveat)] for row in rows if row.caveat)
    return sentences(*caveats) if caveats else _NOTES[CountsAs(game.kind)]
