"""Making a contest's tables, which have no lobby and open with the cards dealt."""

from collections.abc import Sequence

from bot.games import Options, game_type
from bot.games.fair import seed_from
from bot.tables import Pace, Seat, Status, Table, Timing
from bot.tables.model.terms import Terms


def dealt_table(
    now: float,
    timing: Timing,
    terms: Terms,
    *,
    table_id: int,
    guild_id: int,
    channel_id: int,
    game_name: str,
    options: Options,
    pace: Pace,
    seats: Sequence[Seat],
    secret: str,
    salt: str,
) -> Table:
    """Make a table for `Tables.open`. The same secret, salt, rules and seats deal alike."""
    options = options.fitted(len(seats))
    return Table(
        id=table_id,
        guild_id=guild_id,
        channel_id=channel_id,
        game_name=game_name,
        options=options,
        pace=pace,
        level=next((seat.level for seat in seats if seat.level), "normal"),
        seats=tuple(seats),
        secret=secret,
        timing=timing,
        created_at=now,
        touched_at=now,
        deadline=now + timing.turn(pace),
        status=Status.PLAYING,
        salt=salt,
        dealt=game_type(game_name)(len(seats), seed_from(secret, salt), options),
        fresh_from=(0,) * len(seats),
        event=terms,
    )
