"""Each person's try at a daily deal."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "tries",
        sa.Column("event_id", ID, nullable=False, autoincrement=False),
        sa.Column("player", sa.Integer(), nullable=False, autoincrement=False),
        sa.Column("guild_id", ID, nullable=False),
        sa.Column("table_id", ID, nullable=False),
        sa.Column("closes_at", sa.Double(), nullable=False),
        sa.Column("streak", sa.Integer(), nullable=False),
        sa.Column("mark", sa.Text()),
        sa.Column("ended", sa.Boolean(), nullable=False),
        sa.Column("to_par", sa.Integer()),
        sa.Column("accuracy", sa.Double()),
        sa.PrimaryKeyConstraint("event_id", "player", name="tries_key"),
        sa.ForeignKeyConstraint(
            ["event_id"], ["events.id"], name="tries_events", ondelete="CASCADE"
        ),
        sqlite_with_rowid=False,
    )
    op.create_index("tries_by_player", "tries", ["guild_id", "player", "closes_at"])
    op.create_index("tries_by_table", "tries", ["table_id"], unique=True)
