"""Whether a server has had its welcome card."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.add_column(
        "servers", sa.Column("welcomed", sa.Boolean(), nullable=False, server_default=sa.false())
    )
