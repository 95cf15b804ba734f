"""Tables that hold no channel, tables in threads of their own, and calls to lobbies."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
IS_OPEN = sa.text("status IN ('lobby', 'playing')")
HOLDS_A_CHANNEL = sa.text("status IN ('lobby', 'playing') AND channel_id <> 0")


def upgrade() -> None:
    op.add_column("tables", sa.Column("parent_id", ID))
    op.add_column("tables", sa.Column("card_id", ID))
    op.add_column("tables", sa.Column("thread_name", sa.Text()))
    op.drop_index("tables_open", "tables")
    op.create_index(
        "tables_open", "tables", ["channel_id"], sqlite_where=IS_OPEN, postgresql_where=IS_OPEN
    )
    op.create_index(
        "tables_one_a_channel",
        "tables",
        ["channel_id"],
        unique=True,
        sqlite_where=HOLDS_A_CHANNEL,
        postgresql_where=HOLDS_A_CHANNEL,
    )
    op.add_column(
        "servers", sa.Column("threads", sa.Boolean(), nullable=False, server_default=sa.false())
    )
    op.create_table(
        "lobby_calls",
        sa.Column("guild_id", ID, nullable=False, autoincrement=False),
        sa.Column("channel_id", ID, nullable=False, autoincrement=False),
        sa.Column("user_id", ID, nullable=False, autoincrement=False),
        sa.Column("called_at", sa.Double()),
        sa.PrimaryKeyConstraint("guild_id", "channel_id", "user_id", name="lobby_calls_key"),
        sa.ForeignKeyConstraint(
            ["guild_id"], ["servers.guild_id"], name="lobby_calls_servers", ondelete="CASCADE"
        ),
        sqlite_with_rowid=False,
    )
    op.create_index("lobby_calls_by_user", "lobby_calls", ["user_id"])
