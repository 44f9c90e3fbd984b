"""The schema as it stands. Every change to it needs a migration, and a new REVISION."""

from sqlalchemy import (
    BigInteger,
    Column,
    Dialect,
    Double,
    Float,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    TypeDecorator,
)

REVISION = "0005"

metadata = MetaData()


class Text(TypeDecorator[str]):
    """Text from outside may hold a NUL or half a surrogate pair, which a database can refuse."""

    impl = String
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value and value.encode(errors="replace").replace(b"\0", b"?").decode()


scenarios = Table(
    "scenarios",
    metadata,
    Column("digest", Text, primary_key=True),  # of the body: games share identical copies
    Column("body", LargeBinary, nullable=False),
)

games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("kind", Text, nullable=False, index=True),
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
    Column("id", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("saved", Float, nullable=False),
    Column("summary", LargeBinary, nullable=False),
    Column("body", LargeBinary, nullable=False),
)

library = Table(
    "library",
    metadata,
    Column("id", Text, primary_key=True),
    Column("format", Integer, nullable=False),
    Column("uploaded", Double, nullable=False),
    Column("summary", LargeBinary, nullable=False),
    Column("body", LargeBinary, nullable=False),  # the scenario's tables, as they were uploaded
)


def _game(*, key: bool = False, optional: bool = False) -> Column[str]:
    reference = ForeignKey("games.id", ondelete="CASCADE")
    return Column("game", Text, reference, primary_key=key, nullable=optional, index=not key)


alarms = Table(
    "alarms", metadata, _game(key=True), Column("due", Double, nullable=False, index=True)
)

addresses = Table(
    "addresses", metadata, _game(key=True), Column("address", Text, primary_key=True, index=True)
)

journal = Table(
    "journal",
    metadata,
    _game(key=True),
    Column("number", Integer, primary_key=True),
    Column("body", LargeBinary, nullable=False),
)

outbox = Table(
    "outbox",
    metadata,
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    _game(),
    Column("body", LargeBinary, nullable=False),
    Column("fate", Text, nullable=False),
    Column("created", Double, nullable=False),
    Column("due", Double, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("error", Text),
    Index("ix_outbox_fate_due", "fate", "due"),
)

inbox = Table(
    "inbox",
    metadata,
    Column("id", Text, primary_key=True),
    _game(optional=True),
    Column("received", Double, nullable=False),
    Column("sender", Text, nullable=False),
    Column("subject", Text, nullable=False),
    Column("problem", Text),
    Column("text", Text, nullable=False),
)

bookmarks = Table(  # one row
    "bookmarks",
    metadata,
    Column("imports", Integer, primary_key=True, autoincrement=False),  # each clears the body
    Column("body", LargeBinary),
)

last_seats = Table(  # it outlives its game, so that an old file cannot revive a voided link
    "last_seats",
    metadata,
    Column("game", Text, primary_key=True),
    Column("body", LargeBinary, nullable=False),
)

yardsticks = Table(  # how the steward's games of a scenario ended; they can always be played again
    "yardsticks",
    metadata,
    Column("rules", Text, primary_key=True),
    Column("body", LargeBinary, nullable=False),
)
