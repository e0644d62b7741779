"""The first format."""

from alembic import op
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Date,
    ForeignKey,
    Integer,
    Text,
    UniqueConstraint,
)

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "rooms",
        Column("id", Text, primary_key=True),
        Column("code", Text, unique=True),
        Column("game", Text, nullable=False),
        Column("seq", Integer, nullable=False),
        Column("wake_at", BigInteger, index=True),
        Column("expires_at", BigInteger),
    )
    op.create_table(
        "entries",
        Column("room", Text, ForeignKey("rooms.id"), primary_key=True),
        Column("seq", Integer, primary_key=True),
        Column("at", BigInteger, nullable=False),
        Column("command", Text),
        Column("events", Text, nullable=False),
        UniqueConstraint("room", "command"),
    )
    op.create_table(
        "drafts",
        Column("room", Text, ForeignKey("rooms.id"), nullable=False),
        Column("at", BigInteger, nullable=False),
        Column("batch", Text, nullable=False),
    )
    op.create_index("ix_drafts_room_at", "drafts", ["room", "at"])
    op.create_table(
        "replays",
        Column("id", Text, primary_key=True),
        Column("room", Text, ForeignKey("rooms.id"), nullable=False, index=True),
        Column("seq", Integer, nullable=False),
        Column("ended_at", BigInteger, nullable=False, index=True),
    )
    op.create_table(
        "nodes",
        Column("id", Text, primary_key=True),
        Column("beat_at", BigInteger, nullable=False),
    )
    op.create_table(
        "outages",
        Column("began_at", BigInteger, primary_key=True, autoincrement=False),
        Column("ended_at", BigInteger, nullable=False),
    )
    op.create_table(
        "dictionaries",
        Column("id", Integer, primary_key=True),
        Column("name", Text),
        Column("words", Text),
    )
    op.create_table(
        "installation",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("secret", Text, nullable=False),
    )
    op.create_table(
        "puzzles",
        Column("day", Date, primary_key=True),
        Column("kind", Text, primary_key=True),
        Column("puzzle", Text, nullable=False),
    )
    op.create_table(
        "names",
        Column("name", Text, primary_key=True),
        Column("device", Text, nullable=False),
    )
    op.create_table(
        "first_goes",
        Column("device", Text, primary_key=True),
        Column("day", Date, primary_key=True),
        Column("kind", Text, primary_key=True),
    )
    op.create_table(
        "goes",
        Column("room", Text, ForeignKey("rooms.id"), primary_key=True),
        Column("device", Text, nullable=False),
        Column("name", Text, nullable=False),
        Column("day", Date, nullable=False),
        Column("kind", Text, nullable=False),
        Column("ranked", Boolean, nullable=False),
        Column("began_at", BigInteger, nullable=False),
        Column("won", Boolean),
        Column("cracked", Integer),
        Column("guesses", Integer),
        Column("millis", BigInteger),
    )
    op.create_index("ix_goes_day_kind", "goes", ["day", "kind"])
    op.create_index("ix_goes_device_day", "goes", ["device", "day"])
