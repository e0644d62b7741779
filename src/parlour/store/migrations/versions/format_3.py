"""A night has a page, and a result has its night points and the feats that earn awards."""

from alembic import op
from sqlalchemy import Column, Text

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.add_column("results", Column("feats", Text, nullable=False, server_default="[]"))
    op.add_column("results", Column("card", Text, nullable=False, server_default="null"))
    op.create_table(
        "nights",
        Column("id", Text, primary_key=True),
        Column("room", Text, nullable=False),
        Column("renamed", Text, nullable=False),
    )
