"""A night has a page, and a result has the feats from which its awards are drawn."""

from alembic import op
from sqlalchemy import Column, Text

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.add_column("results", Column("feats", Text, nullable=False, server_default="[]"))
    op.create_table(
        "nights", Column("id", Text, primary_key=True), Column("room", Text, nullable=False)
    )
