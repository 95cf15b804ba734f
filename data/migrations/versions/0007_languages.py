"""The language of a server, and of a table's host."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("servers", sa.Column("language", sa.Text()))
    op.add_column("tables", sa.Column("language", sa.Text()))
