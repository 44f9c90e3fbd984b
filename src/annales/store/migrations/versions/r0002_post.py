"""Campaigns by mail."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _game(**options: bool) -> sa.Column[str]:
    reference = sa.ForeignKey("games.id", ondelete="CASCADE")
    return sa.Column("game", sa.String, reference, **options)  # type: ignore[arg-type]


def upgrade() -> None:
    op.create_table(
        "alarms", _game(primary_key=True), sa.Column("due", sa.Double, nullable=False, index=True)
    )
    op.create_table(
        "addresses",
        _game(primary_key=True),
        sa.Column("address", sa.String, primary_key=True, index=True),
    )
    op.create_table(
        "journal",
        _game(primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("body", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "outbox",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer, "sqlite"), primary_key=True),
        _game(nullable=False, index=True),
        sa.Column("body", sa.LargeBinary, nullable=False),
        sa.Column("fate", sa.String, nullable=False),
        *(sa.Column(name, sa.Double, nullable=False) for name in ("created", "due")),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("error", sa.String),
    )
    # Made apart, since a table's own indexes come in any order, and a site's build must repeat.
    op.create_index("ix_outbox_fate_due", "outbox", ["fate", "due"])
    op.create_table(
        "inbox",
        sa.Column("id", sa.String, primary_key=True),
        _game(index=True),
        sa.Column("received", sa.Double, nullable=False),
        *(sa.Column(name, sa.String, nullable=False) for name in ("sender", "subject", "text")),
        sa.Column("problem", sa.String),
    )
