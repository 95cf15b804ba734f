"""The game record of a stored table."""

from dataclasses import asdict

from bot.games import IllegalMove, InvalidOptions, new_game
from bot.games.fair import Proof, commitment_to
from bot.games.record import Record, TableResult
from bot.results.recording import Recorded
from bot.tables.model.terms import Terms
from data.queries.table_rows import StoredTable


def game_record(stored: StoredTable, placed: Recorded | None, now: float) -> bytes | None:
    """The table's record with its proof, or None while its cards must stay secret."""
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
