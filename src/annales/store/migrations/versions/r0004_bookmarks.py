"""How far the mailbox has been read, and who last held the seats of a deleted campaign."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    bookmarks = op.create_table(
        "bookmarks",
        sa.Column("imports", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("body", sa.LargeBinary),
    )
    op.bulk_insert(bookmarks, [{"imports": 0}])
    op.create_table(
        "last_seats",
        sa.Column("game", sa.String, primary_key=True),
        sa.Column("body", sa.LargeBinary, nullable=False),
    )
