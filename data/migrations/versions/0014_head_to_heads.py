"""Head-to-heads are counted again from the results, since they held games that were not rated."""

from alembic import op

revision = "0014"
down_revision = "0013"

RECOUNT = (
    "DELETE FROM rivalries",
    """
    WITH rated AS (
        SELECT results.guild_id, number, game, results.player, seat, against,
            place + CASE WHEN forfeit THEN 1000 ELSE 0 END AS finish
        FROM results JOIN players
            ON players.guild_id = results.guild_id AND players.player = results.player
        WHERE rating_after IS NOT NULL AND players.user_id IS NOT NULL
    )
    INSERT INTO rivalries (guild_id, player, rival, game, ahead, behind, tied)
    SELECT one.guild_id, one.player, other.player, one.game,
        SUM(CASE WHEN one.finish < other.finish THEN 1 ELSE 0 END),
        SUM(CASE WHEN one.finish > other.finish THEN 1 ELSE 0 END),
        SUM(CASE WHEN one.finish = other.finish THEN 1 ELSE 0 END)
    FROM rated AS one JOIN rated AS other
        ON other.guild_id = one.guild_id AND other.number = one.number
    WHERE one.player < other.player
        AND (one.against IS NULL OR (',' || one.against || ',') LIKE ('%,' || other.seat || ',%'))
        AND (other.against IS NULL OR (',' || other.against || ',') LIKE ('%,' || one.seat || ',%'))
    GROUP BY one.guild_id, one.player, other.player, one.game
    """,
)


def upgrade() -> None:
    for statement in RECOUNT:
        op.execute(statement)
