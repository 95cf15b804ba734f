"""Who has touched a game, votes that lapse, calls, rematches, and people taken off the boards."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())


def upgrade() -> None:
    op.add_column("tables", sa.Column("rematch_of", ID))
    op.add_column("seats", sa.Column("username", sa.Text()))
    op.add_column("seats", _flag("touched"))
    op.add_column("seats", sa.Column("voted_turn", sa.Integer()))
    op.add_column("seats", _flag("called"))
    op.add_column("players", _flag("off_boards"))
    op.add_column("results", sa.Column("caveat", sa.Text()))
    op.add_column("results", sa.Column("against", sa.Text()))
    op.drop_index("games_by_company", "games")

    # Whoever has left a game in progress, or voted in it, has touched it. Moves tell of the rest.
    op.execute(
        """
        UPDATE seats SET touched = TRUE
        WHERE (presence = 'gone' OR votes_to_end)
          AND table_id IN (SELECT id FROM tables WHERE status = 'playing')
        """
    )
    # Schema 0001 has a forgotten person as gone even from the games that they finished.
    op.execute(
        """
        UPDATE seats SET presence = 'present'
        WHERE user_id IS NULL AND presence = 'gone' AND left_turn IS NULL AND EXISTS (
            SELECT 1 FROM games JOIN results USING (guild_id, number)
            WHERE games.table_id = seats.table_id AND results.seat = seats.seat
              AND NOT results.forfeit
        )
        """
    )
