"""Games, their history and named saves."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _game() -> sa.Column[str]:
    return sa.Column("game", sa.String, sa.ForeignKey("games.id", ondelete="CASCADE"))


def _blob(name: str) -> sa.Column[bytes]:
    return sa.Column(name, sa.LargeBinary, nullable=False)


def upgrade() -> None:
    op.create_table("scenarios", sa.Column("digest", sa.String, primary_key=True), _blob("body"))
    op.create_table(
        "games",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("kind", sa.String, nullable=False, index=True),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("scenario", sa.String, sa.ForeignKey("scenarios.digest"), nullable=False),
        sa.Column("step", sa.Integer, nullable=False),
        sa.Column("played", sa.Float, nullable=False),
        _blob("summary"),
        _blob("state"),
    )
    op.create_table(
        "steps",
        _game(),
        sa.Column("turn", sa.Integer),
        sa.Column("step", sa.Integer),
        _blob("body"),
        sa.PrimaryKeyConstraint("game", "turn", "step"),
    )
    op.create_table(
        "snapshots",
        _game(),
        sa.Column("turn", sa.Integer),
        _blob("body"),
        sa.PrimaryKeyConstraint("game", "turn"),
    )
    op.create_table(
        "saves",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("saved", sa.Float, nullable=False),
        _blob("summary"),
        _blob("body"),
    )
