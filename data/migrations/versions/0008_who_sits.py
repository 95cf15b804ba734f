"""Invitations, removals, late-comers, series and agreed pauses."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def _flag(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())


def _count(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.Integer(), nullable=False, server_default="0")


def upgrade() -> None:
    op.add_column("tables", _flag("invited_only"))
    op.add_column("tables", _flag("follows_pace"))
    op.add_column("tables", _count("earlier_games"))
    op.add_column("tables", sa.Column("ballots", sa.Text()))
    op.add_column("tables", sa.Column("pause", sa.Double()))
    op.add_column("tables", _count("pauses"))
    op.add_column("seats", _flag("invited"))
    op.add_column("seats", _count("timeouts"))
    op.add_column("seats", _flag("removed"))
    op.add_column("seats", sa.Column("took_over", sa.Text()))
    op.add_column("seats", _count("wins"))
    op.execute("UPDATE seats SET timeouts = missed WHERE missed > 0")
    op.create_table(
        "guests",
        sa.Column("table_id", ID, nullable=False, autoincrement=False),
        sa.Column("number", sa.Integer(), nullable=False, autoincrement=False),
        sa.Column("user_id", ID, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("role", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("table_id", "number", name="guests_key"),
        sa.ForeignKeyConstraint(
            ["table_id"], ["tables.id"], name="guests_tables", ondelete="CASCADE"
        ),
        sqlite_with_rowid=False,
    )
    op.create_index("guests_by_user", "guests", ["user_id"])
