"""The schema as it stands. Every change to it needs a migration, and a new REVISION."""

from sqlalchemy import (
    Column,
    Float,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
)

REVISION = "0001"

metadata = MetaData()

scenarios = Table(
    "scenarios",
    metadata,
    Column("digest", String, primary_key=True),  # of the body: games share identical copies
    Column("body", LargeBinary, nullable=False),
)

games = Table(
    "games",
    metadata,
    Column("id", String, primary_key=True),
    Column("kind", String, nullable=False, index=True),
    Column("format", Integer, nullable=False),
    Column("scenario", ForeignKey("scenarios.digest"), nullable=False),
    Column("step", Integer, nullable=False),
    Column("played", Float, nullable=False),
    Column("summary", LargeBinary, nullable=False),  # all that a list of games needs
    Column("state", LargeBinary, nullable=False),
)

steps = Table(
    "steps",
    metadata,
    Column("game", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("turn", Integer, primary_key=True),  # in the key, so that recent history is cheap
    Column("step", Integer, primary_key=True),
    Column("body", LargeBinary, nullable=False),
)

snapshots = Table(
    "snapshots",
    metadata,
    Column("game", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    Column("turn", Integer, primary_key=True),
    Column("body", LargeBinary, nullable=False),
)

saves = Table(
    "saves",
    metadata,
    Column("id", String, primary_key=True),
    Column("kind", String, nullable=False),
    Column("saved", Float, nullable=False),
    Column("summary", LargeBinary, nullable=False),
    Column("body", LargeBinary, nullable=False),
)
