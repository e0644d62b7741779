"""The schema. Change it only together with a migration. Every time is in Unix milliseconds."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Date,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    false,
)

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)

rooms = Table(
    "rooms",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code", Text, unique=True),  # Null once it has been freed.
    Column("game", Text, nullable=False),  # Of its first match.
    Column("seq", Integer, nullable=False),  # Of the newest entry.
    Column("match_seq", Integer, nullable=False, server_default="1"),  # Of the newest opening.
    Column("wake_at", BigInteger, index=True),
    Column("expires_at", BigInteger),  # When the code is freed; null for never.
)

entries = Table(
    "entries",
    metadata,
    Column("room", Text, ForeignKey("rooms.id"), primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("at", BigInteger, nullable=False),
    Column("command", Text),  # Who sent which command id; null for what happened by itself.
    Column("events", Text, nullable=False),  # A JSON array.
    UniqueConstraint("room", "command"),
)

drafts = Table(
    "drafts",
    metadata,
    Column("room", Text, ForeignKey("rooms.id"), nullable=False),
    Column("at", BigInteger, nullable=False),  # Of the first draft in the batch.
    Column("batch", Text, nullable=False),  # A JSON array.
    Index(None, "room", "at"),
)

replays = Table(
    "replays",
    metadata,
    Column("id", Text, primary_key=True),
    Column("room", Text, ForeignKey("rooms.id"), nullable=False, index=True),
    Column("match_seq", Integer, nullable=False, server_default="1"),  # Where to read from.
    Column("seq", Integer, nullable=False),  # Of the entry that ended the game.
    Column("ended_at", BigInteger, nullable=False, index=True),
)

results = Table(
    "results",
    metadata,
    Column("room", Text, primary_key=True),  # No foreign keys: a result outlives log and replay.
    Column("number", Integer, primary_key=True),
    Column("game", Text, nullable=False),
    Column("replay", Text, nullable=False),
    Column("ended_at", BigInteger, nullable=False),
    Column("placings", Text, nullable=False),  # A JSON array.
    Column("feats", Text, nullable=False, server_default="[]"),  # Another.
    Column("card", Text, nullable=False, server_default="null"),  # JSON: the night points.
)

nights = Table(
    "nights",
    metadata,
    Column("id", Text, primary_key=True),  # Unguessable, since it opens every replay of the room's.
    Column("room", Text, nullable=False),
    Column("renamed", Text, nullable=False),  # JSON: the names that the host has changed.
)

event_types = Table(
    "event_types",
    metadata,
    Column("game", Text, primary_key=True),
    Column("tag", Text, primary_key=True),
)

nodes = Table(
    "nodes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("beat_at", BigInteger, nullable=False),
)

outages = Table(
    "outages",
    metadata,
    Column("began_at", BigInteger, primary_key=True, autoincrement=False),
    Column("ended_at", BigInteger, nullable=False),
)

dictionaries = Table(
    "dictionaries",
    metadata,
    Column("id", Integer, primary_key=True),  # New games use the highest.
    Column("name", Text),  # Null, as are the words, for a return to the standard dictionary.
    Column("words", Text),  # One a line. Null if this row only adds rulings to the one before.
    Column("rulings", Text),  # JSON: the words that were allowed, banned, or neither any more.
)

installation = Table(
    "installation",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),  # There is one row.
    Column("secret", Text, nullable=False),
)

puzzles = Table(
    "puzzles",
    metadata,
    Column("day", Date, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("puzzle", Text, nullable=False),  # JSON.
)

names = Table(
    "names",
    metadata,
    Column("name", Text, primary_key=True),  # Its key, which ignores case.
    Column("device", Text, nullable=False, index=True),  # A digest, here and below.
)

resting_names = Table(
    "resting_names",
    metadata,
    Column("mark", Text, primary_key=True),  # A digest of the day and an erased name's key.
    Column("day", Date, nullable=False),
)

first_goes = Table(
    "first_goes",
    metadata,
    Column("device", Text, primary_key=True),
    Column("day", Date, primary_key=True),
    Column("kind", Text, primary_key=True),
)

goes = Table(
    "goes",
    metadata,
    Column("room", Text, ForeignKey("rooms.id"), primary_key=True),
    Column("device", Text, nullable=False),
    Column("name", Text, nullable=False),  # As it is shown.
    Column("day", Date, nullable=False),
    Column("kind", Text, nullable=False),
    Column("ranked", Boolean, nullable=False),
    Column("began_at", BigInteger, nullable=False),
    Column("won", Boolean),  # Null, as are the next three, until the go is over.
    Column("millis", BigInteger),
    Column("result", Text),  # JSON, of the daily's own type.
    Column("shortfall", Integer),  # What it ranks by. Null unless it is on a leaderboard.
    Column("inherited", Boolean, nullable=False, server_default=false()),  # From another device.
    Index(None, "day", "kind", "shortfall", "millis", "began_at"),
    Index(None, "shortfall", "began_at"),
    Index(None, "device", "day"),
)

drills = Table(
    "drills",
    metadata,
    Column("room", Text, primary_key=True),  # No foreign key: a drill's figures outlive its log.
    Column("device", Text, nullable=False, index=True),
    Column("kind", Text, nullable=False),
    Column("began_at", BigInteger, nullable=False),
    Column("played_at", BigInteger, nullable=False),  # Of its latest reveal, or else its beginning.
    Column("rounds", Integer, nullable=False),
    Column("points", Integer, nullable=False),
    Column("maximum", Integer, nullable=False),
)

misses = Table(
    "misses",
    metadata,
    Column("device", Text, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("word", Text, primary_key=True),
    Column("due", Date, nullable=False),  # The first day on which it may return.
    Column("times", Integer, nullable=False),  # How often it has been missed.
)

holds = Table(
    "holds",
    metadata,
    Column("room", Text, primary_key=True),
    Column("key", Text, primary_key=True),  # One of a seat's.
    Column("device", Text, index=True),  # Null if it has not said.
    Column("player", Text, nullable=False),
    Column("since", Integer, nullable=False),  # The first match that it was there to begin.
    Column("left_in", Integer),  # The match in the course of which its player left.
)

appearances = Table(
    "appearances",
    metadata,
    Column("device", Text, primary_key=True),
    Column("room", Text, primary_key=True, index=True),
    Column("number", Integer, primary_key=True),
    Column("game", Text, nullable=False),
    Column("replay", Text, nullable=False),
    Column("ended_at", BigInteger, nullable=False),
    Column("night", Text),
    Column("players", Integer, nullable=False),  # How many were placed.
    Column("alone", Boolean, nullable=False),  # Whether nobody else had ever been in the room.
    Column("placings", Text, nullable=False),  # A JSON array: its own, or none if it gave up.
    Column("feats", Text, nullable=False),  # Another, of its own.
    Column("daily", Text),  # The kind of a go. Null, as are the next two, for a table's match.
    Column("day", Date),
    Column("result", Text),
)

join_requests = Table(
    "join_requests",
    metadata,
    Column("code", Text, primary_key=True),
    Column("device", Text, nullable=False, unique=True),  # The one that asks.
    Column("name", Text, nullable=False),  # As it was typed.
    Column("holder", Text, nullable=False),  # The device that had the name then.
    Column("asked_at", BigInteger, nullable=False),
)

settings = Table(
    "settings",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)
