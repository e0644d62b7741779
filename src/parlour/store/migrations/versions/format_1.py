"""The first format."""

from alembic import op
from sqlalchemy import BigInteger, Column, ForeignKey, Integer, Text, UniqueConstraint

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
