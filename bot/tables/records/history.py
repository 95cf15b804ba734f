"""Past games, and their records."""

from dataclasses import asdict, dataclass

from bot.games import IllegalMove, InvalidOptions, new_game
from bot.games.fair import Proof, commitment_to
from bot.games.record import Record, TableResult
from bot.tables.records.outcome import Finisher
from bot.tables.records.results import Kind, Recorded
from bot.tables.terms import Terms
from data import players, results
from data.database import Connection
from data.players import PlayerRow
from data.results import ResultRow
from data.table_rows import StoredTable

PAGE_SIZE = 5


@dataclass(frozen=True, slots=True)
class PastGame:
    table_id: int
    game: str
    scoring: str | None
    ended_at: float
    complete: bool
    kind: Kind
    finishers: tuple[Finisher, ...]
    """Best first. People go by their latest name, and computers by none."""


@dataclass(frozen=True, slots=True)
class History:
    page: int
    more: bool
    games: tuple[PastGame, ...]
    """Newest first."""


def history(conn: Connection, guild_id: int, user_id: int | None, page: int) -> History:
    """A person's games in a server or, with None, everybody's."""
    player = None
    if user_id is not None:
        person = players.find(conn, guild_id, user_id)
        if person is None:
            return History(page, more=False, games=())
        player = person.player
    latest = results.latest(conn, guild_id, player, PAGE_SIZE + 1, skip=page * PAGE_SIZE)
    shown = latest[:PAGE_SIZE]
    rows = results.of_games(conn, guild_id, [game.number for game in shown])
    people = players.numbered(
        conn, guild_id, {row.player for each in rows.values() for row in each if row.player}
    )
    games = tuple(
        PastGame(
            game.table_id,
            game.game,
            game.scoring,
            game.ended_at,
            game.complete,
            Kind(game.kind),
            _finishers(rows[game.number], people),
        )
        for game in shown
    )
    return History(page, len(latest) > PAGE_SIZE, games)


def _finishers(rows: list[ResultRow], people: dict[int, PlayerRow]) -> tuple[Finisher, ...]:
    finishers = []
    for row in sorted(rows, key=lambda row: (row.forfeit, row.place)):
        person = people[row.player] if row.player else None
        user_id, name = (person.user_id, person.name) if person else (None, "")
        finishers.append(
            Finisher(row.seat, user_id, name, row.level, row.place, row.forfeit, tuple(row.scores))
        )
    return tuple(finishers)


def game_record(
    stored: StoredTable, placed: Recorded | None = None, now: float = 0
) -> bytes | None:
    """The table's record with its proof. None until its secret can spoil nothing."""
    table = stored.table
    if table.status not in ("finished", "closed") or table.seed is None or table.salt is None:
        return None
    if table.event and now < (Terms.read(table.event).sealed_until or 0):
        return None
    try:
        game = new_game(
            table.game, len(stored.seats), table.seed, table.options, table.rules_version
        )
        for move in stored.moves:
            game.play(move.seat, move.move)
    except (IllegalMove, InvalidOptions):
        return None  # It was closed as corrupt, or its rules are a newer release's.
    table_result = None
    if placed and (placed.left or not game.over):
        table_result = TableResult(placed.places, tuple(sorted(placed.left)))
    return Record(
        game=table.game,
        options=table.options,
        players=tuple(seat.name for seat in stored.seats),
        seed=table.seed,
        moves=tuple((move.seat, move.move) for move in stored.moves),
        result=asdict(game.result()) if game.over else None,
        proof=Proof(commitment_to(table.secret), table.secret, table.salt),
        rules_version=table.rules_version,
        table_result=table_result,
    ).to_json()
