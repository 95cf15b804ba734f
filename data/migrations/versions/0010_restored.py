"""Whether a game was under way in a backup that has been restored."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column(
        "tables", sa.Column("restored", sa.Boolean(), nullable=False, server_default=sa.false())
    )
