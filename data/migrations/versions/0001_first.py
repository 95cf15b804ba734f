"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.create_table(
        "beats",
        sa.Column("shard_count", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("shard_id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("shard_count", "shard_id", name="beats_key"),
    )
    op.create_table(
        "notes",
        sa.Column("key", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("value", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("key", name="notes_key"),
    )
    op.create_table(
        "servers",
        sa.Column("guild_id", ID, autoincrement=False, nullable=False),
        sa.Column("season", sa.Integer(), nullable=False),
        sa.Column("options", sa.JSON(), nullable=False),
        sa.Column("pace", sa.Text()),
        sa.Column("channels", sa.JSON(), nullable=False),
        sa.Column("left_at", sa.Double()),
        sa.PrimaryKeyConstraint("guild_id", name="servers_key"),
    )
    op.create_table(
        "careers",
        sa.Column("guild_id", ID, autoincrement=False, nullable=False),
        sa.Column("player", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("game", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("season", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("totals", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["guild_id"], ["servers.guild_id"], name="careers_servers", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("guild_id", "player", "game", "season", name="careers_key"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "games",
        sa.Column("guild_id", ID, autoincrement=False, nullable=False),
        sa.Column("number", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("table_id", ID, nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("scoring", sa.Text()),
        sa.Column("season", sa.Integer(), nullable=False),
        sa.Column("ended_at", sa.Double(), nullable=False),
        sa.Column("complete", sa.Boolean(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("company", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["guild_id"], ["servers.guild_id"], name="games_servers", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("guild_id", "number", name="games_key"),
        sqlite_with_rowid=False,
    )
    op.create_index("games_by_company", "games", ["guild_id", "company", "game", "ended_at"])
    op.create_index("games_by_table", "games", ["table_id"], unique=True)
    op.create_table(
        "players",
        sa.Column("guild_id", ID, autoincrement=False, nullable=False),
        sa.Column("player", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("user_id", ID),
        sa.Column("name", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["guild_id"], ["servers.guild_id"], name="players_servers", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("guild_id", "player", name="players_key"),
        sqlite_with_rowid=False,
    )
    op.create_index("players_by_user", "players", ["user_id", "guild_id"], unique=True)
    op.create_table(
        "rankings",
        sa.Column("guild_id", ID, autoincrement=False, nullable=False),
        sa.Column("player", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("game", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("season", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("measure", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("score", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["guild_id"], ["servers.guild_id"], name="rankings_servers", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint(
            "guild_id", "player", "game", "season", "measure", name="rankings_key"
        ),
        sqlite_with_rowid=False,
    )
    op.create_index(
        "rankings_in_order",
        "rankings",
        ["guild_id", "game", "season", "measure", "score", "player"],
    )
    op.create_table(
        "rivalries",
        sa.Column("guild_id", ID, autoincrement=False, nullable=False),
        sa.Column("player", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("rival", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("game", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("ahead", sa.Integer(), nullable=False),
        sa.Column("behind", sa.Integer(), nullable=False),
        sa.Column("tied", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["guild_id"], ["servers.guild_id"], name="rivalries_servers", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("guild_id", "player", "rival", "game", name="rivalries_key"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "rungs",
        sa.Column("guild_id", ID, autoincrement=False, nullable=False),
        sa.Column("game", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("season", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("measure", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("score", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("players", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["guild_id"], ["servers.guild_id"], name="rungs_servers", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("guild_id", "game", "season", "measure", "score", name="rungs_key"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "tables",
        sa.Column("id", ID, autoincrement=False, nullable=False),
        sa.Column("guild_id", ID, nullable=False),
        sa.Column("channel_id", ID, nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("rules_version", sa.Integer(), nullable=False),
        sa.Column("options", sa.Text(), nullable=False),
        sa.Column("pace", sa.Text(), nullable=False),
        sa.Column("level", sa.Text(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("ending", sa.Text()),
        sa.Column("secret", sa.Text(), nullable=False),
        sa.Column("salt", sa.Text()),
        sa.Column("seed", sa.Text()),
        sa.Column("hinted", sa.Boolean(), nullable=False),
        sa.Column("deadline", sa.Double()),
        sa.Column("touched_at", sa.Double(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("ended_at", sa.Double()),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["guild_id"], ["servers.guild_id"], name="tables_servers", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name="tables_key"),
    )
    op.create_index("tables_by_server", "tables", ["guild_id"])
    op.create_index(
        "tables_open",
        "tables",
        ["channel_id"],
        unique=True,
        sqlite_where=sa.text("status IN ('lobby', 'playing')"),
        postgresql_where=sa.text("status IN ('lobby', 'playing')"),
    )
    op.create_table(
        "boards",
        sa.Column("table_id", ID, autoincrement=False, nullable=False),
        sa.Column("message_id", ID),
        sa.Column("tidy", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["table_id"], ["tables.id"], name="boards_tables", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("table_id", name="boards_key"),
    )
    op.create_table(
        "moves",
        sa.Column("table_id", ID, autoincrement=False, nullable=False),
        sa.Column("number", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("seat", sa.Integer(), nullable=False),
        sa.Column("move", sa.Text(), nullable=False),
        sa.Column("own", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["table_id"], ["tables.id"], name="moves_tables", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("table_id", "number", name="moves_key"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "results",
        sa.Column("guild_id", ID, autoincrement=False, nullable=False),
        sa.Column("number", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("seat", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("player", sa.Integer()),
        sa.Column("level", sa.Text()),
        sa.Column("place", sa.Integer(), nullable=False),
        sa.Column("forfeit", sa.Boolean(), nullable=False),
        sa.Column("scores", sa.JSON(), nullable=False),
        sa.Column("rating_before", sa.Integer()),
        sa.Column("rating_after", sa.Integer()),
        sa.Column("all_time_rating", sa.Integer()),
        sa.Column("provisional", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["guild_id", "number"],
            ["games.guild_id", "games.number"],
            name="results_games",
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("guild_id", "number", "seat", name="results_key"),
        sqlite_with_rowid=False,
    )
    op.create_index("results_by_player", "results", ["guild_id", "player", "number"])
    op.create_index(
        "results_rated",
        "results",
        ["guild_id", "player", "game", "number", "all_time_rating"],
        sqlite_where=sa.text("all_time_rating IS NOT NULL"),
        postgresql_where=sa.text("all_time_rating IS NOT NULL"),
    )
    op.create_table(
        "seats",
        sa.Column("table_id", ID, autoincrement=False, nullable=False),
        sa.Column("seat", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("user_id", ID),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("level", sa.Text()),
        sa.Column("host", sa.Boolean(), nullable=False),
        sa.Column("presence", sa.Text(), nullable=False),
        sa.Column("missed", sa.Integer(), nullable=False),
        sa.Column("left_turn", sa.Integer()),
        sa.Column("votes_to_end", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(
            ["table_id"], ["tables.id"], name="seats_tables", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("table_id", "seat", name="seats_key"),
        sqlite_with_rowid=False,
    )
    op.create_index("seats_by_user", "seats", ["user_id"])
