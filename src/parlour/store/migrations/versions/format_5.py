"""Editions of the dictionary, a table's own words, classes, practice and each player's record."""

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.add_column("dictionaries", sa.Column("rulings", sa.Text))
