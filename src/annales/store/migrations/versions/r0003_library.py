"""The library of uploaded scenarios."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "library",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("uploaded", sa.Double, nullable=False),
        *(sa.Column(name, sa.LargeBinary, nullable=False) for name in ("summary", "body")),
    )
