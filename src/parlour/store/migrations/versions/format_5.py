"""Editions of the dictionary, a table's own words, classes, practice and each player's record."""

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.add_column("dictionaries", sa.Column("rulings", sa.Text))
    _rank_any_daily()
    _keep_drills()
    _keep_records()
    _record_earlier_goes()
    op.create_table(
        "settings",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )


def _rank_any_daily() -> None:
    """A go's figures were a crossword's. They become its result, and one number to rank it by."""
    op.add_column("goes", sa.Column("result", sa.Text))
    op.add_column("goes", sa.Column("shortfall", sa.Integer))
    won, ranked = sa.column("won", sa.Boolean), sa.column("ranked", sa.Boolean)
    cracked, guesses, millis = (
        sa.column(name, sa.Integer) for name in ("cracked", "guesses", "millis")
    )
    result: sa.ColumnElement[str] = sa.case((won, '{"won":true'), else_='{"won":false')
    for figure in cracked, guesses, millis:
        result += f',"{figure.name}":' + sa.cast(figure, sa.Text)
    shortfall = guesses + sa.case((won, 0), else_=1_000_000 - 1000 * cracked)
    finished = (
        sa.table("goes", sa.column("result"), sa.column("shortfall"))
        .update()
        .where(won.is_not(None))
    )
    op.execute(finished.values(result=result + "}", shortfall=sa.case((ranked, shortfall))))
    with op.batch_alter_table("goes") as goes:
        goes.drop_index("ix_goes_day_kind")
        goes.drop_column("cracked")
        goes.drop_column("guesses")
        for key in ["day", "kind", "shortfall", "millis", "began_at"], ["shortfall", "began_at"]:
            goes.create_index(f"ix_goes_{'_'.join(key)}", key)


def _keep_drills() -> None:
    op.create_table(
        "drills",
        sa.Column("room", sa.Text),
        sa.Column("device", sa.Text, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("began_at", sa.BigInteger, nullable=False),
        sa.Column("played_at", sa.BigInteger, nullable=False),
        sa.Column("rounds", sa.Integer, nullable=False),
        sa.Column("points", sa.Integer, nullable=False),
        sa.Column("maximum", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("room", name="pk_drills"),
    )
    op.create_index("ix_drills_device", "drills", ["device"])
    op.create_table(
        "misses",
        sa.Column("device", sa.Text),
        sa.Column("kind", sa.Text),
        sa.Column("word", sa.Text),
        sa.Column("due", sa.Date, nullable=False),
        sa.Column("times", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("device", "kind", "word", name="pk_misses"),
    )


def _keep_records() -> None:
    op.add_column(
        "goes", sa.Column("inherited", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.create_table(
        "resting_names",
        sa.Column("mark", sa.Text),
        sa.Column("day", sa.Date, nullable=False),
        sa.PrimaryKeyConstraint("mark", name="pk_resting_names"),
    )
    op.create_table(
        "holds",
        sa.Column("room", sa.Text),
        sa.Column("key", sa.Text),
        sa.Column("device", sa.Text),
        sa.Column("player", sa.Text, nullable=False),
        sa.Column("since", sa.Integer, nullable=False),
        sa.Column("left_in", sa.Integer),
        sa.PrimaryKeyConstraint("room", "key", name="pk_holds"),
    )
    op.create_table(
        "appearances",
        sa.Column("device", sa.Text),
        sa.Column("room", sa.Text),
        sa.Column("number", sa.Integer),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("replay", sa.Text, nullable=False),
        sa.Column("ended_at", sa.BigInteger, nullable=False),
        sa.Column("night", sa.Text),
        sa.Column("players", sa.Integer, nullable=False),
        sa.Column("alone", sa.Boolean, nullable=False),
        sa.Column("placings", sa.Text, nullable=False),
        sa.Column("feats", sa.Text, nullable=False),
        sa.Column("daily", sa.Text),
        sa.Column("day", sa.Date),
        sa.Column("result", sa.Text),
        sa.PrimaryKeyConstraint("device", "room", "number", name="pk_appearances"),
    )
    op.create_table(
        "join_requests",
        sa.Column("code", sa.Text),
        sa.Column("device", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("holder", sa.Text, nullable=False),
        sa.Column("asked_at", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("code", name="pk_join_requests"),
        sa.UniqueConstraint("device", name="uq_join_requests_device"),
    )
    for table, column in ("names", "device"), ("holds", "device"), ("appearances", "room"):
        op.create_index(f"ix_{table}_{column}", table, [column])


def _record_earlier_goes() -> None:
    """Earlier matches at a table cannot follow: nothing was kept of whose device played them."""
    op.execute(
        """
        INSERT INTO appearances (
            device, room, number, game, replay, ended_at, players, alone, placings, feats,
            daily, day, result
        )
        SELECT
            device, goes.room, number, game, replay, ended_at, 1, TRUE, placings, feats,
            kind, day, result
        FROM goes JOIN results ON results.room = goes.room
        WHERE result IS NOT NULL
        """
    )
