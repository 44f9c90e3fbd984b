"""The steward's games of each scenario, among which a player's is ranked."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "yardsticks",
        sa.Column("rules", sa.String, primary_key=True),
        sa.Column("body", sa.LargeBinary, nullable=False),
    )
