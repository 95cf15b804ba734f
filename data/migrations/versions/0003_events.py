"""Events, the tables that belong to them, and who was placed where in them."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.add_column("tables", sa.Column("event", sa.Text()))
    op.create_table(
        "events",
        sa.Column("id", ID, nullable=False, autoincrement=False),
        sa.Column("guild_id", ID, nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("key", sa.Text()),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("due_at", sa.Double()),
        sa.PrimaryKeyConstraint("id", name="events_key"),
        sa.ForeignKeyConstraint(
            ["guild_id"], ["servers.guild_id"], name="events_servers", ondelete="CASCADE"
        ),
    )
    op.create_index("events_by_key", "events", ["guild_id", "kind", "key"], unique=True)
    op.create_index("events_due", "events", ["due_at"])
    op.create_table(
        "event_places",
        sa.Column("event_id", ID, nullable=False, autoincrement=False),
        sa.Column("player", sa.Integer(), nullable=False, autoincrement=False),
        sa.Column("guild_id", ID, nullable=False),
        sa.Column("place", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("event_id", "player", name="event_places_key"),
        sa.ForeignKeyConstraint(
            ["event_id"], ["events.id"], name="event_places_events", ondelete="CASCADE"
        ),
        sqlite_with_rowid=False,
    )
    op.create_index("event_places_by_player", "event_places", ["guild_id", "player", "place"])
