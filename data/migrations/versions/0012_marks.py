"""The marks of forgotten people who are off the leaderboards, and of unwanted inviters."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
IS_MARKED = sa.text("mark IS NOT NULL")


def upgrade() -> None:
    op.add_column("players", sa.Column("mark", sa.Text()))
    op.create_index(
        "players_marked",
        "players",
        ["guild_id", "mark"],
        sqlite_where=IS_MARKED,
        postgresql_where=IS_MARKED,
    )
    op.create_table(
        "blocks",
        sa.Column("guild_id", ID, nullable=False, autoincrement=False),
        sa.Column("user_id", ID, nullable=False, autoincrement=False),
        sa.Column("mark", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("guild_id", "user_id", "mark", name="blocks_key"),
        sa.ForeignKeyConstraint(
            ["guild_id"], ["servers.guild_id"], name="blocks_servers", ondelete="CASCADE"
        ),
        sqlite_with_rowid=False,
    )
    op.create_index("blocks_by_user", "blocks", ["user_id"])
