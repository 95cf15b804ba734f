"""Each server's calendar, and the announcements that are still to be posted."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def _server(table: str) -> sa.Column[int]:
    parent = sa.ForeignKey("servers.guild_id", name=f"{table}_servers", ondelete="CASCADE")
    return sa.Column("guild_id", ID, parent, nullable=False, autoincrement=False)


def upgrade() -> None:
    op.create_table(
        "calendars",
        _server("calendars"),
        sa.Column("zone", sa.Text(), nullable=False),
        sa.Column("channel_id", ID),
        sa.Column("season_ends_at", sa.Double()),
        sa.Column("podium_channel_id", ID),
        sa.PrimaryKeyConstraint("guild_id", name="calendars_key"),
    )
    op.create_index("calendars_by_time", "calendars", ["season_ends_at"])
    op.create_table(
        "announcements",
        _server("announcements"),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False, autoincrement=False),
        sa.Column("due_at", sa.Double(), nullable=False),
        sa.Column("channel_id", ID),
        sa.Column("tried_at", sa.Double()),
        sa.Column("tries", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("guild_id", "kind", "number", name="announcements_key"),
    )
    op.create_index("announcements_by_time", "announcements", ["due_at"])
